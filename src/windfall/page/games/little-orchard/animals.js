// The raven and the five sleepers.

import {
  blush,
  CREAM,
  eye,
  GOLD,
  INK,
  limb,
  line,
  memoized,
  mirrored,
  moved,
  oval,
  shadow,
  shape,
  svg,
  wash,
} from "../../art/pen.js";

/** @import { Mood } from "../../art/pen.js" */

const STOLEN_CHERRIES =
  line("M108 43q-8 6-8 16M108 43q4 8 3 18", "#3f6b2a", 2.2) +
  shape(oval(99, 64, 7), "#d62839") +
  shape(oval(112, 67, 7), "#e63946");

/** The raven faces right. It caws when happy, and may have cherries in its beak.
 * @type {(mood?: Mood, laden?: boolean) => string} */
export const raven = memoized((mood = "calm", laden = false) => {
  const [coat, sheen, cawing] = ["#3d4160", "#62698f", mood === "happy"];
  return svg(
    120,
    120,
    shadow(56, 114, 30) +
      limb("M48 94v17m-6 1h14M64 94v17m-5 1h15", "#f0a030", 2) +
      shape("M34 70L4 72L12 80L5 88L16 90L14 98L42 92Z", coat) +
      shape(
        "M60 18L53 6L64 11L66 2L72 12C90 12 96 30 92 46C94 80 80 99 55 99C32 99 22 80 32 64C38 55 45 52 45 40C45 28 51 21 60 18Z",
        coat,
      ) +
      wash("M84 62C84 82 74 94 58 95C70 86 73 74 73 64Z", sheen) +
      shape(
        cawing
          ? "M58 70C50 52 30 38 10 38L16 48L9 52L20 60L16 66C30 80 50 82 58 70Z"
          : "M62 64C48 56 30 66 22 84L34 83L33 90C54 92 68 78 62 64Z",
        sheen,
      ) +
      shape("M45 49Q68 62 92 49L92 57Q68 70 42 56Z", "#e8564f") +
      (laden ? STOLEN_CHERRIES : "") +
      (cawing
        ? shape("M88 37L112 50Q96 54 86 46Z", "#e8952a") +
          shape("M86 27Q102 18 118 22Q106 36 86 40Z", GOLD)
        : shape("M86 29Q108 26 118 43Q102 48 86 45Z", GOLD) + line("M89 39q12 3 24 3", INK, 1.4)) +
      shape(oval(73, 32, 10, 11), "#fff") +
      eye(mood === "sad" ? "asleep" : "calm", 75, 33, 4.6) +
      blush(62, 45),
  );
});

/** The mark on the raven's first stone. @type {(x: number, y: number, radius: number) => string} */
export const footprints = (x, y, radius) =>
  moved(
    `translate(${x} ${y}) scale(${radius / 20})`,
    line("M-13-3h11M-7-3l4-4M-7-3l4 4M2 3h11M8 3l4-4M8 3l4 4", "#c9822a", 1.8),
  );

const NEST =
  shape("M8 92Q60 80 112 92Q110 112 60 112Q10 112 8 92Z", "#8fbf62") +
  line("M22 99l10 4M46 103l12 1M74 104l12-3M94 100l8-4", "#5e9440");
const SNORE = line("M82 22h9l-9 10h9M98 8h13L98 22h13", "#4d5a9e", 3);

/** @type {(mood: Mood) => string} */
const hedgehog = (mood) =>
  shape(
    "M34 94L14 92L19 83L8 75L19 70L13 57L26 57L25 43L37 48L42 35L51 44L61 34L66 46L79 41L79 54L90 56L70 94Z",
    "#8a5a3a",
  ) +
  line("M30 70l6 4M42 56l4 6M58 52l1 7M30 84l7 1M48 74l5 4", "#d8b083") +
  shape("M56 82C56 62 78 56 90 70Q98 79 110 80C106 96 58 104 56 82Z", "#f6d7ab") +
  shape(oval(66, 66, 5.5), "#f6d7ab") +
  wash(oval(109, 81, 4.5), INK) +
  eye(mood, 84, 78) +
  blush(76, 87);

/** @type {(mood: Mood) => string} */
const fox = (mood) =>
  shape(oval(68, 72, 40, 27), "#ec7f35") +
  mirrored(42, shape("M18 62L15 32L37 47Z", "#ec7f35") + wash("M21 52L20 40L29 47Z", INK)) +
  shape("M42 44C58 44 66 56 72 70Q56 86 42 88Q28 86 12 70C18 56 26 44 42 44Z", "#f28f45") +
  mirrored(42, wash("M14 70Q32 64 42 86Q28 84 14 70Z", CREAM) + eye(mood, 31, 66)) +
  wash(oval(42, 84, 4.2, 3.4), INK) +
  shape("M107 72C114 104 66 110 42 98C60 82 90 92 107 72Z", "#ec7f35") +
  shape("M42 98Q52 90 64 89L60 95L67 97L62 103Q50 102 42 98Z", CREAM);

/** @type {(mood: Mood) => string} */
const rabbit = (mood) =>
  shape(oval(102, 80, 10), "#fff") +
  shape(oval(68, 77, 35, 23), "#e9dfd3") +
  shape("M36 58C34 30 54 16 62 22C68 30 56 50 46 60Z", "#e9dfd3") +
  shape("M42 62C52 42 82 38 86 48C86 58 62 66 48 68Z", "#f5ede3") +
  wash("M52 61C60 49 77 46 79 50C76 56 64 60 52 61Z", "#f7b9b4") +
  shape(oval(35, 77, 24, 20), "#f5ede3") +
  mirrored(33, eye(mood, 23, 75) + blush(18, 84, 4)) +
  wash(oval(33, 82, 3, 2.2), "#d9697a") +
  line("M29 87q4 2 4-3q0 5 4 3") +
  shape(oval(60, 97, 10, 4.5), "#f5ede3");

/** @type {(mood: Mood) => string} */
const mouse = (mood) =>
  limb("M98 84C118 80 114 58 102 62", "#f2aaa6", 2) +
  shape(oval(70, 77, 32, 22), "#b4aeb8") +
  shape("M58 58C76 48 102 60 102 84Q102 98 60 99Q68 78 58 58Z", "#e8564f") +
  wash(oval(76, 68, 3.4) + oval(90, 80, 3.4) + oval(75, 88, 3.4), CREAM) +
  shape(oval(29, 55, 13), "#b4aeb8") +
  shape("M9 86C18 62 56 52 62 78C64 100 26 100 9 86Z", "#c9c4cc") +
  shape(oval(54, 55, 15), "#c9c4cc") +
  wash(oval(54, 55, 9), "#f7b9b4") +
  shape(oval(9, 85, 3.6), "#ef8f96") +
  eye(mood, 32, 79) +
  blush(43, 87) +
  line("M20 88l-7 9M24 89l-2 10", INK, 1.2);

/** @type {(mood: Mood) => string} */
const owl = (mood) =>
  shape(
    "M26 30L44 38Q56 34 68 38L86 30C86 42 88 50 90 66C92 92 76 100 56 100C36 100 20 92 22 66C24 50 26 42 26 30Z",
    "#a9764a",
  ) +
  wash(oval(56, 84, 19, 14), "#f2d9ae") +
  line("M45 82q3 4 6 0M61 82q3 4 6 0M53 90q3 4 6 0", "#a9764a") +
  mirrored(
    56,
    shape(oval(43, 56, 13), CREAM) +
      eye(mood, 43, 56, 5.5) +
      shape("M22 66Q38 72 33 93Q20 86 22 66Z", "#855732") +
      shape(oval(46, 100, 6, 3), GOLD),
  ) +
  shape("M51 62Q56 58 61 62L56 72Z", GOLD);

const SLEEPERS = [hedgehog, fox, rabbit, mouse, owl];

/** @type {(which: number, mood?: Mood) => string} */
export const sleeper = (which, mood = "asleep") =>
  svg(120, 120, NEST + SLEEPERS[which](mood) + (mood === "asleep" ? SNORE : ""));
