// The access tokens that this device holds to a class. It keeps no name.

import { recall, remember } from "../base/storage.js";

/** `invitation` is what the class's code gives, and `own` is the pupil's.
 * @type {(class_id: string) => {invitation: string, own: string}} */
export const heldTokens = (class_id) => ({
  invitation: "",
  own: "",
  ...recall(`class.${class_id}`, {}),
});

/** @type {(class_id: string, invitation: string) => void} */
export function keepInvitation(class_id, invitation) {
  remember(`class.${class_id}`, { ...heldTokens(class_id), invitation });
  remember("class", class_id);
}

/** It is kept before it is first sent, so a join that is asked for twice makes one pupil.
 * @param {string} class_id */
export function ownToken(class_id) {
  const held = heldTokens(class_id);
  held.own ||= crypto.getRandomValues(new Uint32Array(6)).join("-");
  remember(`class.${class_id}`, held);
  return held.own;
}

/** The home page stops offering the way back. @param {string} class_id */
export function forgetClass(class_id) {
  if (recall("class", "") === class_id) remember("class", "");
}
