// How far each player on this device has got with each puzzle.

import { recall, remember } from "../base/storage.js";

/** @import { Puzzles } from "../base/wire.js" */

/** Solved at the `first` try or `later`, or not yet: only `tried`, or its answer was `shown`.
 * @typedef {"first" | "later" | "tried" | "shown"} Standing */

const KEY = "puzzles";
const STANDINGS = ["first", "later", "tried", "shown"];

/** @returns {Map<string, Record<string, Standing>>} */
const everyone = () => new Map(Object.entries(recall(KEY, {}) ?? {}));

/** By each puzzle's name, which is its address after `#/puzzle/`.
 * @type {(player: string) => Map<string, Standing>} */
export function progress(player) {
  const kept = Object.entries(everyone().get(player) ?? {});
  return new Map(kept.filter(([, standing]) => STANDINGS.includes(standing)));
}

/** @type {(standing: Standing | undefined) => boolean} */
export const isSolved = (standing) => standing === "first" || standing === "later";

/** A puzzle that has been solved stays solved.
 * @type {(player: string, name: string, event: "solved" | "tried" | "shown") => void} */
export function note(player, name, event) {
  const theirs = progress(player);
  const before = theirs.get(name);
  if (isSolved(before)) return;
  theirs.set(name, event === "solved" ? (before ? "later" : "first") : event);
  remember(KEY, Object.fromEntries(everyone().set(player, Object.fromEntries(theirs))));
}

/** @param {string} player */
export function forgetProgress(player) {
  remember(KEY, Object.fromEntries([...everyone()].filter(([each]) => each !== player)));
}

/** @type {(level: Puzzles["levels"][number]) => string[]} */
export const namesIn = ({ level, count }) =>
  Array.from({ length: count }, (_, n) => `${level}/${n + 1}`);

/** @type {(mistake: Puzzles["mistakes"][number]) => string} */
export const nameOf = ({ table_id, number }) => `mine/${table_id}/${number}`;

/** Going round from just after `current`, the first that is new, or else the first unsolved.
 * @type {(player: string, names: string[], current?: string) => string | undefined} */
export function nextUnsolved(player, names, current = "") {
  const [theirs, after] = [progress(player), names.indexOf(current) + 1];
  const order = [...names.slice(after), ...names.slice(0, after)].filter((n) => n !== current);
  return order.find((n) => !theirs.has(n)) ?? order.find((n) => !isSolved(theirs.get(n)));
}
