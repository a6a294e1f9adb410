// This device's ticket to each room, race and class, and the one way to join. It keeps no name.

import { call } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";

/** `invitation` is the token that the code gives. The others were made here, each for one member.
 * A member shows the `device` of the token that holds them. It is empty until one is known to.
 * @typedef {{invitation: string, tokens: {token: string, device: string}[]}} Ticket */
/** A lesson is a class whose tables share devices.
 * @typedef {{id: string, is_class: boolean, is_lesson?: boolean}} Invited */

/** @type {(id: string) => Ticket} */
export const ticketOf = (id) => ({ invitation: "", tokens: [], ...recall(`lobby.${id}`, {}) });

/** The lobby that the home page offers the way back to. @type {() => Invited | null} */
export const lastLobby = () => recall("lobby", null);

/** @type {(lobby: Invited) => string} */
export const guestsAddress = ({ id, is_class, is_lesson }) =>
  `#/${is_lesson ? "table" : is_class ? "pupil" : "room"}/${id}`;

/** @type {(lobby: Invited, invitation: string) => void} */
export function keepInvitation({ id, is_class, is_lesson }, invitation) {
  remember(`lobby.${id}`, { ...ticketOf(id), invitation });
  remember("lobby", { id, is_class, is_lesson });
}

/** @param {string} id */
export function stopOffering(id) {
  if (lastLobby()?.id === id) remember("lobby", null);
}

/** The token with which this device holds a member, if it does.
 * @type {(id: string, member: {device: string}) => string | undefined} */
export const tokenFor = (id, { device }) =>
  ticketOf(id).tokens.find((each) => device && each.device === device)?.token;

/** @type {(id: string, token: string, device: string) => void} */
function keepToken(id, token, device) {
  const ticket = ticketOf(id);
  const known = ticket.tokens.find((each) => each.token === token);
  if (known) known.device ||= device;
  else ticket.tokens.push({ token, device });
  remember(`lobby.${id}`, ticket);
}

/** Whether a token is found to hold a member. @type {(id: string, token: string) => Promise<boolean>} */
async function identify(id, token) {
  try {
    keepToken(id, token, (await call("own_member", { lobby_id: id }, { token })).device);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** @type {(id: string) => string[]} */
const unproven = (id) => ticketOf(id).tokens.flatMap(({ token, device }) => (device ? [] : token));

/** Find the members of tokens whose answers never came. Whether there were any. @param {string} id */
export const recoverMembers = async (id) =>
  (await Promise.all(unproven(id).map((token) => identify(id, token)))).includes(true);

const newToken = () =>
  [...crypto.getRandomValues(new Uint32Array(6))].map((n) => String(n).padStart(10, "0")).join("");

/** The token is kept before it is sent, so a lost answer or a second try makes no second member.
 * @param {string} id
 * @param {(token: string) => Promise<unknown>} ask
 * @param {string} [token] Given by a device that may hold only one member. */
export async function join(id, ask, token = unproven(id)[0] ?? newToken()) {
  keepToken(id, token, "");
  const [asked] = await Promise.allSettled([ask(token)]);
  if (!(await identify(id, token)) && asked.status === "rejected") throw asked.reason;
}
