// The paths on offer, from the easiest to the hardest.

import { icon } from "../../art/icons.js";
import { inset, svg, times } from "../../art/pen.js";
import { pathPicture } from "./art.js";

/** @typedef {{path: number, head_start: number}} Level */

/** @satisfies {Record<string, Level>} */
export const LEVELS = {
  long: { path: 20, head_start: 0 },
  middling: { path: 10, head_start: 0 },
  usual: { path: 6, head_start: 0 },
  brave: { path: 6, head_start: 2 },
};

/** @type {(level: Level) => number} */
const hopsToGo = ({ path, head_start }) => path - head_start;

/** The next harder path after a win and the next easier after a loss, if there is one.
 * @type {(played: Level, won: boolean) => Level | undefined} */
export function nextLevel(played, won) {
  const levels = Object.values(LEVELS);
  return won
    ? levels.find((level) => hopsToGo(level) < hopsToGo(played))
    : levels.reverse().find((level) => hopsToGo(level) > hopsToGo(played));
}

/** Its path, under one star for the easiest and one more for each step up.
 * @type {(level: Level) => string} */
export function levelPicture(level) {
  const rank = Object.values(LEVELS).filter((each) => hopsToGo(each) >= hopsToGo(level)).length;
  const stars = times(rank, (n) => inset(icon("star"), 4 + n * 32, 2, 34)).join("");
  return svg(230, 110, inset(pathPicture(level.path, level.head_start), 0, 0, 230, 110) + stars);
}
