// The remembered children, as the page knows them.

import { SQUIRRELS } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { recall, remember } from "../base/storage.js";

/** @import { Child } from "../base/wire.js" */

/** The games that seat children, and the helps that each offers. @type {Record<string, string[]>} */
export const HELPS = { "little-orchard": ["helper", "sorted"], acorns: ["tips"] };

/** @type {(child: Child) => string} */
export const squirrelOf = ({ character }) =>
  SQUIRRELS.includes(character) ? character : SQUIRRELS[0];

/** The site keeps a copy, to draw before Python has started. It holds no names.
 * @type {(signal?: AbortSignal) => Promise<Child[]>} */
export async function listChildren(signal) {
  const { children } = await call("list_children", {}, { signal });
  const nameless = children.map((child) => ({ ...child, name: "", label: "" }));
  if (isSite && JSON.stringify(nameless) !== JSON.stringify(lastSeen()))
    remember("children", nameless);
  return children;
}

/** @type {() => Child[]} */
const lastSeen = () => recall("children", []);

/** Those to draw at once, and the true list, which on the site comes later.
 * @type {(signal: AbortSignal) => Promise<{now: Child[], later: Promise<Child[]>}>} */
export async function knownChildren(signal) {
  const now = lastSeen();
  // A screen is whole without them, and Play says what is wrong.
  const later = listChildren(signal).catch(() => now);
  return { now: isSite ? now : await later, later };
}
