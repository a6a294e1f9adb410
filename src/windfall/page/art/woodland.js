// The squirrels and their friends.

import {
  around,
  BARK,
  blush,
  CREAM,
  eye,
  GOLD,
  INK,
  limb,
  line,
  memoized,
  mirrored,
  mouth,
  moved,
  oval,
  shadow,
  shape,
  slab,
  svg,
  wash,
} from "./pen.js";

/** @typedef {import("./pen.js").Mood} Mood */

/** An acorn about 24 by 32, centred on the origin. */
export const ACORN =
  shape("M-10-3C-12 9-5 14 0 17C5 14 12 9 10-3Z", "#e6a654") +
  line("M-6 2q0 5 3 8", "#fbdca4", 2.2) +
  limb("M0-11q0-3 3-4", "#7a4a28", 1) +
  shape("M-13-1C-14-14 14-14 13-1Q0 3-13-1Z", "#8d5730") +
  line("M-7-7l4 5M-1-9l5 7M5-8l4 5", "#c08b58", 1.2);

export const acorn = () => svg(36, 38, moved("translate(18 19)", ACORN));

const DAISY = around(7, shape(oval(0, -6, 2.8, 4.4), "#fff")) + shape(oval(0, 0, 3.4), GOLD);

/** Each squirrel has something to wear, so that none is told by its fur alone. */
const COATS = {
  amelia: {
    fur: "#e2703a",
    light: "#f7b27c",
    wears: moved(
      "translate(66 24) rotate(22)",
      mirrored(0, shape("M0 0L-13-8Q-17 0-13 8Z", "#e8476f")) + shape(oval(0, 0, 3.6), "#f78aa5"),
    ),
  },
  emily: {
    fur: "#eab04e",
    light: "#fbe0a0",
    wears:
      moved("translate(31 27)", DAISY) +
      mirrored(49, shape("M49 72Q44 82 34 78Q30 73 33 68Z", "#9468c4")),
  },
  jack: {
    fur: "#9aa3ad",
    light: "#d5dae0",
    wears:
      shape("M32 29C32 10 66 10 66 29Z", "#3f9160") +
      shape("M31 29Q56 23 78 31Q56 37 31 29Z", "#2f7049") +
      shape(oval(49, 14, 2.5), GOLD),
  },
  oliver: {
    fur: "#96603c",
    light: "#cf9f73",
    wears:
      shape("M60 73l9-2 5 19-10 3Z", "#3f86c9") +
      shape("M29 66Q49 76 69 66L70 73Q49 85 28 73Z", "#3f86c9") +
      line("M38 72v4M49 74v4M60 72v4M65 86l6-2", CREAM, 2.4),
  },
  grandpa: {
    fur: "#bdb2a6",
    light: "#f1ece4",
    wears:
      mirrored(
        49,
        shape("M49 55C44 52 38 57 31 55C33 65 45 65 49 59Z", "#fff") +
          line(oval(37, 45, 8), "#8a5a1c", 2.2) +
          shape("M28 34q7-8 15-1q-7-1-15 1Z", "#fff"),
      ) +
      line("M45 45q4-3 8 0", "#8a5a1c", 2.2) +
      limb("M14 112V82q0-8 8-7", BARK, 3),
  },
};

export const SQUIRRELS = ["amelia", "emily", "jack", "oliver"];

const WIND_UP_KEY = moved(
  "translate(27 88) rotate(-12)",
  limb("M0 0h-12", GOLD, 3) +
    shape("M-12 0C-10-16-26-16-23-3L-21 0L-23 3C-26 16-10 16-12 0Z", GOLD) +
    wash(oval(-18, -7, 2) + oval(-18, 7, 2), INK),
);

/** A squirrel. One that a bot plays is a clockwork toy, with a key in its side.
 * @type {(name: string, mood?: Mood, clockwork?: boolean) => string} */
export const squirrel = memoized((name, mood = "calm", clockwork = false) => {
  const { fur, light, wears } = COATS[/** @type {keyof typeof COATS} */ (name)];
  const cheering = mood === "happy";
  return svg(
    120,
    120,
    shadow(58, 113, 42) +
      shape(
        "M64 108C98 114 118 94 114 68C112 56 106 50 111 38C117 22 104 5 87 9C71 13 67 31 77 41C86 50 84 64 72 78Z",
        fur,
      ) +
      line("M80 99C100 96 104 78 99 63C96 52 92 47 96 37C99 28 92 21 86 26", light, 6) +
      (clockwork ? WIND_UP_KEY : "") +
      (cheering ? mirrored(49, limb("M33 80Q20 76 15 64", fur, 7)) : "") +
      shape("M27 103C22 84 31 64 49 64C67 64 76 84 71 103C68 113 30 113 27 103Z", fur) +
      wash(oval(49, 92, 13, 16), CREAM) +
      mirrored(
        49,
        shape(oval(35, 110, 10, 4.6), light) +
          shape("M26 37C19 27 20 15 23 4L28 10L30 7C37 14 42 20 43 27Z", fur) +
          wash("M28 31C25 25 25 20 27 15C32 19 35 23 36 27Z", "#f7b9a8"),
      ) +
      shape(
        "M49 22C66 22 75 33 76 45L81 50L77 52L79 56C73 68 61 72 49 72C37 72 25 68 19 56L21 52L17 50L22 45C23 33 32 22 49 22Z",
        fur,
      ) +
      wash(
        "M49 48C56 48 57 54 66 55C72 62 60 71 49 71C38 71 26 62 32 55C41 54 42 48 49 48Z",
        CREAM,
      ) +
      mirrored(49, eye(mood, 37, 45) + blush(28, 55)) +
      (mood === "calm"
        ? `<path d="${slab(46, 60, 6, 6, 1.5)}" fill="#fff" stroke-width="1.3"/>`
        : "") +
      mouth(mood, 49, 59) +
      wash("M44.500 52Q49 50 53.500 52Q53 57 49 57.500Q45 57 44.500 52Z", INK) +
      (cheering
        ? ""
        : moved("translate(49 91) scale(.62)", ACORN) +
          mirrored(49, limb("M31 82Q33 90 39 91", fur, 5.5))) +
      wears,
  );
});

/** @type {(mood?: Mood) => string} */
export function bear(mood = "calm") {
  const [fur, light] = ["#a9713f", "#edcb9b"];
  return svg(
    120,
    120,
    shadow(60, 113, 42) +
      mirrored(60, limb("M36 78Q22 78 14 66", fur, 13) + wash(oval(14, 66, 4), light)) +
      shape("M28 100C24 74 38 60 60 60C82 60 96 74 92 100C88 116 32 116 28 100Z", fur) +
      wash(oval(60, 92, 19, 17), light) +
      line("M52 88l3 4M60 86v5M68 88l-3 4", "#c99a62") +
      mirrored(60, shape("M60 72L44 64Q40 73 46 81Z", "#4f9a8a")) +
      mirrored(
        60,
        shape(oval(34, 107, 12, 8), fur) +
          wash(oval(33, 107, 6, 4), light) +
          shape(oval(35, 17, 11), fur) +
          wash(oval(35, 17, 6), light),
      ) +
      shape(oval(60, 42, 33, 29), fur) +
      wash(oval(60, 53, 16, 13), light) +
      mirrored(60, eye(mood, 46, 38) + blush(37, 49)) +
      mouth(mood, 60, 55, 7) +
      wash("M53 45Q60 42 67 45Q66 52 60 53Q54 52 53 45Z", INK),
  );
}

/** @type {(mood?: Mood) => string} */
export function monkey(mood = "happy") {
  const [fur, skin] = ["#7d4f35", "#f6cfa2"];
  return svg(
    120,
    120,
    shadow(60, 113, 38) +
      limb("M76 102C104 110 114 86 104 78C96 73 91 84 98 87", fur, 5) +
      limb("M44 78Q24 86 17 68", fur, 7) +
      limb("M76 76Q104 56 80 16", fur, 7) +
      shape(oval(60, 89, 20, 22), fur) +
      wash(oval(60, 92, 12, 14), skin) +
      mirrored(
        60,
        shape(oval(44, 110, 11, 5), skin) +
          shape(oval(29, 43, 10), fur) +
          wash(oval(29, 43, 5.5), skin),
      ) +
      shape("M54 17l-3-9 8 5 3-9 3 9 6-3-3 8Z", fur) +
      shape(oval(60, 42, 28, 27), fur) +
      wash(
        "M60 31C50 19 34 30 41 46C32 60 46 68 60 68C74 68 88 60 79 46C86 30 70 19 60 31Z",
        skin,
      ) +
      eye("wow", 50, 39) +
      eye(mood, 70, 39) +
      mirrored(60, wash(oval(57.5, 48, 1.3), INK) + blush(42, 53, 4)) +
      mouth(mood, 60, 53, 9) +
      shape("M14 42C3 54 6 74 24 80C17 68 15 56 19 43Z", "#ffdf4d") +
      shape(oval(16, 68, 5), skin) +
      shape(oval(78, 15, 5.5), skin),
  );
}
