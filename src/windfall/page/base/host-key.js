// How the host key reaches this browser: in the address, pasted, or in return for a pairing code.

import { mended } from "./address.js";
import { call, hostKey } from "./backend.js";
import { Refusal } from "./refusal.js";
import { remember } from "./storage.js";

/** @type {(link: string) => string} */
const keyIn = (link) => decodeURIComponent(mended(link).match(/^#host=([^\s?]+)/)?.[1] ?? "");

export function takeKeyFromAddress() {
  if (!location.hash.startsWith("#host=")) return;
  const key = keyIn(location.hash);
  if (key) remember("host", key);
  history.replaceState(history.state, "", "#/"); // Keep the key out of bookmarks and screenshots.
}

/** @type {(token: string) => Promise<boolean>} */
async function isHostKey(token) {
  if (!/^[!-~]+$/.test(token)) return false; // No header could carry it.
  try {
    await call("check_host", {}, { token });
    return true;
  } catch (error) {
    if (error instanceof Refusal && [401, 403].includes(error.status)) return false;
    throw error;
  }
}

/** Whether this device's key, if it has one, is still the host's. */
export const isHost = () => isHostKey(hostKey());

const PAIRING_CODE = /^([a-z][\s-]*){8}$/i;

/** Become a host, by the host's link, its key or a pairing code. False if it is none of them.
 * @type {(entered: string) => Promise<boolean>} */
export async function pairWith(entered) {
  let key = keyIn(entered) || entered;
  if (!(await isHostKey(key))) {
    if (!PAIRING_CODE.test(entered)) return false;
    key = keyIn((await call("use_pairing_code", { code: entered })).link);
  }
  remember("host", key);
  return true;
}
