// Friends who drop in on some parties and not on others.

import {
  blush,
  CREAM,
  eye,
  GOLD,
  INK,
  limb,
  line,
  mirrored,
  mouth,
  oval,
  shadow,
  shape,
  svg,
  wash,
} from "../../art/pen.js";
import { bear, monkey } from "../../art/woodland.js";

/** @typedef {(mood: import("../../art/pen.js").Mood) => string} Visitor */

/** @type {(body: string) => string} */
const standing = (body) => svg(100, 100, shadow(50, 93, 36) + body);

/** @type {Visitor} */
const frog = (mood) =>
  standing(
    mirrored(50, shape(oval(22, 80, 14, 11), "#4f9e4a")) +
      shape(oval(50, 70, 25, 22), "#62b85a") +
      wash(oval(50, 76, 15, 14), "#e4f3c2") +
      shape(oval(50, 45, 33, 19), "#62b85a") +
      mirrored(50, shape(oval(33, 27, 11), "#fff") + eye(mood, 33, 27, 5) + blush(27, 48)) +
      mouth(mood, 50, 45, 10),
  );

/** @type {Visitor} */
const snail = (mood) =>
  standing(
    limb("M72 42l-4-18M84 42l5-18", "#f2d9ae", 2) +
      shape("M4 91Q30 78 64 76V52C64 32 94 32 94 52C94 80 90 92 70 92Z", "#f2d9ae") +
      shape(oval(38, 58, 28), "#c58ad8") +
      line("M38 58q8-2 6 8q-14 8-20-6q0-20 22-17q16 8 10 28", "#7d4a94", 3) +
      mirrored(79, eye(mood, 73, 51, 3)) +
      mouth(mood, 79, 59, 4),
  );

/** @type {Visitor} */
const duckling = (mood) =>
  standing(
    limb("M40 82v9h7M56 82v9h7", "#f0a030", 2) +
      shape("M10 50Q28 60 50 52C84 48 84 85 48 85Q12 85 10 50Z", "#ffdb4a") +
      shape("M28 64Q44 58 54 66Q44 82 28 64Z", GOLD) +
      shape("M78 30Q98 30 96 38Q90 45 77 42Z", "#f0a030") +
      shape(oval(62, 34, 20), "#ffdb4a") +
      eye(mood, 68, 30) +
      blush(62, 41),
  );

/** @type {Visitor} */
const ladybird = (mood) =>
  standing(
    line("M24 84l-3 8M40 84v8M56 84l3 8M74 54l-2-16M84 54l6-14", INK, 3) +
      shape("M6 84C4 30 74 30 74 84Z", "#e23d3a") +
      wash(oval(22, 72, 6) + oval(38, 56, 6) + oval(48, 75, 6), INK) +
      shape(oval(77, 69, 18), CREAM) +
      mirrored(77, eye(mood, 70, 66, 3)) +
      mouth(mood, 77, 74, 4),
  );

/** @type {Visitor[]} */
const VISITORS = [frog, bear, snail, duckling, monkey, ladybird];

/** The two who come on a day, by the places that they take among the five sleepers'.
 * @type {(day: import("../../art/seasons.js").Day) => Record<number, Visitor>} */
export function visitorsOn({ number }) {
  const [first, gap] = [number % 6, 1 + (Math.floor(number / 6) % 5)];
  return { [number % 5]: VISITORS[first], [(number + 2) % 5]: VISITORS[(first + gap) % 6] };
}
