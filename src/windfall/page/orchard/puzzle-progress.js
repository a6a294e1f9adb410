// Which puzzle comes next. A puzzle's name is its address after `#/puzzle/`.

/** @import { Puzzles } from "../base/wire.js" */

/** @type {(standing: Puzzles["progress"][string] | undefined) => boolean} */
export const isSolved = (standing) => standing === "first" || standing === "later";

/** @type {(level: Puzzles["levels"][number]) => string[]} */
export const namesIn = ({ level, count }) =>
  Array.from({ length: count }, (_, n) => `${level}/${n + 1}`);

/** @type {(mistake: Puzzles["mistakes"][number]) => string} */
export const nameOf = ({ table_id, number }) => `mine/${table_id}/${number}`;

/** Going round from just after `current`, the first that is new, or else the first unsolved.
 * @type {(progress: Puzzles["progress"], names: string[], current?: string) => string | undefined} */
export function nextUnsolved(progress, names, current = "") {
  const after = names.indexOf(current) + 1;
  const order = [...names.slice(after), ...names.slice(0, after)].filter((n) => n !== current);
  return order.find((n) => !progress[n]) ?? order.find((n) => !isSolved(progress[n]));
}
