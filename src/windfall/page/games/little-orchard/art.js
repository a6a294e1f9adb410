// Flowers, cherries, the die and the basket.

import {
  around,
  blush,
  CREAM,
  eye,
  GOLD,
  inset,
  LEAF,
  limb,
  line,
  memoized,
  mirrored,
  mouth,
  moved,
  oval,
  puff,
  shadow,
  shape,
  slab,
  svg,
  times,
  wash,
} from "../../art/pen.js";
import { broadTree } from "../../art/scenery.js";
import { raven, sleeper } from "./animals.js";

/** @import { Mood } from "../../art/pen.js" */

const SUN_RAYS =
  around(10, shape("M-8-25L0-41L8-25Z", "#f7931e")) + shape(oval(0, 0, 26), "#ffdb4a");
const SPARKLE = shape("M0-11Q2-2 11 0Q2 2 0 11Q-2 2-11 0Q-2-2 0-11Z", GOLD);

export const COLOURS = ["red", "yellow", "blue", "white", "violet"];

/** Each colour is also a kind of flower: tulip, star, bell, daisy and pansy.
 * @type {Record<string, string>} */
const FLOWERS = {
  red:
    limb("M0 10V36", LEAF, 3) +
    mirrored(0, shape("M0 36Q-22 36-27 16Q-6 18 0 36Z", LEAF)) +
    shape("M-12-20L0-37L12-20V0H-12Z", "#b92a2c") +
    shape("M-25-30Q-8-28 0-13Q8-28 25-30C30 2 16 16 0 16C-16 16-30 2-25-30Z", "#e23d3a") +
    line("M-18-16q-1 14 6 21", "#ff9c8f", 3),
  yellow:
    around(
      5,
      shape("M0 0C-20-12-11-26 0-39C11-26 20-12 0 0Z", "#ffd52e") + line("M0-14v-11", "#e3a20f"),
    ) + shape(oval(0, 0, 9), "#f39a1e"),
  blue:
    limb("M0-24Q0-38 16-36", LEAF, 3) +
    limb("M0 18v12", GOLD, 2) +
    shape(oval(0, 32, 4.5), GOLD) +
    shape(
      "M0-27C26-27 16 4 33 19Q20 27 12 17Q0 32-12 17Q-20 27-33 19C-16 4-26-27 0-27Z",
      "#3a80d9",
    ) +
    line("M-9-16q-4 10-4 22", "#a8d0ff", 3),
  white: around(12, shape(oval(0, -23, 6.2, 14), "#fff")) + shape(oval(0, 0, 11), GOLD),
  violet:
    moved(
      "rotate(45)",
      around(
        4,
        shape("M0 0C-30-16-19-43 0-32C19-43 30-16 0 0Z", "#8e52c6") +
          line("M0-9v-10", "#e0c4fa", 3),
      ),
    ) + shape(oval(0, 0, 6), CREAM),
  sun: SUN_RAYS + mirrored(0, eye("calm", -9, -5, 3.6)) + mouth("happy", 0, 5, 8),
};

/** @type {Record<string, string>} */
const TINTS = {
  red: "#ffdcd3",
  yellow: "#fff3bf",
  blue: "#d5e9ff",
  white: "#cfe3d2",
  violet: "#eddcfa",
};

/** A pair of cherries, about 44 square, hanging from the origin. */
const CHERRIES =
  line("M0 0Q-9 10-10 24M0 0Q8 10 11 26", "#3f6b2a", 2.6) +
  shape("M0 0Q10-10 21-2Q10 6 0 0Z", "#9bd06a") +
  shape(oval(-11, 31, 10.5), "#d62839") +
  shape(oval(11, 33, 10.5), "#e63946") +
  line("M-17 29q1-4 5-4M5 31q1-4 5-4", "#ffc2c2", 2.2);

export const cherries = () => svg(56, 56, moved("translate(28 9)", CHERRIES));

/** @type {(fill: string, body: string) => string} */
const card = (fill, body) =>
  svg(
    100,
    100,
    wash(slab(3, 6, 94, 93, 15), "#2c4a1a", 0.25) +
      shape(slab(3, 2, 94, 93, 15), "#fffdf5") +
      wash(slab(8, 7, 84, 83, 11), fill) +
      body,
  );

/** @type {(colour: string, back: string) => string} */
function backPicture(colour, back) {
  if (back === "cherry") return cherries();
  return back === "raven" ? raven("happy") : sleeper(COLOURS.indexOf(colour));
}

/** A card with its flower up. The helper adds a small picture of what it hides.
 * @type {(colour: string, reminder?: string) => string} */
export const flowerCard = memoized((colour, reminder) =>
  card(
    TINTS[colour],
    moved("translate(50 49) scale(.95)", FLOWERS[colour]) +
      (reminder
        ? shape(oval(73, 72, 24), "#fffdf5") + inset(backPicture(colour, reminder), 52, 51, 42)
        : ""),
  ),
);

/** @type {(colour: string, back: string) => string} */
export const turnedCard = memoized((colour, back) =>
  card(back === "sleeper" ? "#cfd6f2" : "#fff0c9", inset(backPicture(colour, back), 7, 6, 86)),
);

/** @type {(mood: Mood, x: number, y: number, size: number) => string} */
const smile = (mood, x, y, size) =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    mirrored(0, eye(mood, -10, -4, 3.6) + blush(-17, 4)) + mouth(mood, 0, 3, 5),
  );

/** A die that waits to be rolled has all five flowers round a smile.
 * @type {(mood: Mood) => string} */
const garland = (mood) =>
  COLOURS.map((colour, n) =>
    moved(`rotate(${n * 72}) translate(0 -32) rotate(${n * -72}) scale(.34)`, FLOWERS[colour]),
  ).join("") + smile(mood, 0, 1, 0.9);

/** A wooden die. `face` is a colour, the sun, or "ready". It sparkles when happy.
 * @type {(face: string, mood?: Mood) => string} */
export const die = memoized((face, mood = "calm") =>
  svg(
    100,
    100,
    shadow(50, 94, 42) +
      shape(
        "M8 30Q8 20 14 15L22 7Q25 4 32 4H84Q95 4 95 15V68Q95 74 91 78L83 88L20 84Z",
        "#e8cf9f",
      ) +
      line("M30 9.500h22M60 9.500h14M90 26v16M90 50v14M82 18l8-9", "#c9a568", 1.6) +
      shape(slab(6, 15, 79, 78, 15), "#fffaf0") +
      (face === "ready" ? "" : wash(oval(45.5, 54, 34), TINTS[face] ?? "#d8f0fb")) +
      moved("translate(45.500 55) scale(.78)", FLOWERS[face] ?? garland(mood)) +
      (mood === "happy"
        ? moved("translate(13 14)", SPARKLE) + moved("translate(87 84)", SPARKLE)
        : ""),
  ),
);

/** A thought bubble with a colour's flower in it, or its sleeper.
 * @type {(colour: string, sleeping?: boolean) => string} */
export const thought = memoized((colour, sleeping = false) =>
  svg(
    100,
    100,
    shape(oval(24, 94, 4), "#fff") +
      shape(oval(33, 84, 7), "#fff") +
      shape(puff(50, 42, 42, 35, 11), sleeping ? "#e6eafb" : "#fff") +
      (sleeping
        ? inset(sleeper(COLOURS.indexOf(colour)), 15, 3, 70)
        : moved("translate(50 42) scale(.75)", FLOWERS[colour])),
  ),
);

/** @type {(mood: Mood) => string} */
export const smilingSun = (mood) =>
  svg(100, 100, moved("translate(50 50) scale(1.15)", SUN_RAYS) + smile(mood, 50, 50, 1.2));

export const CHERRY_SPOTS = [
  [46, 62],
  [82, 26],
  [100, 80],
  [128, 34],
  [154, 66],
];

/** What a sleeper is tucked in with. It covers the lower part of a card. */
export const QUILT = svg(
  100,
  100,
  shape("M9 74Q50 64 91 74V80Q91 91 80 91H20Q9 91 9 80Z", "#e8564f") +
    times(5, (n) => wash(oval(20 + n * 15, n % 2 ? 85 : 81, 2.6), CREAM)).join("") +
    limb("M11 73Q50 63 89 73", CREAM, 4),
);

/** @type {(pairs: number, leaf?: string) => string} */
export const cherryTree = memoized((pairs, leaf) =>
  broadTree(
    CHERRY_SPOTS.slice(0, pairs)
      .map(([x, y]) => moved(`translate(${x} ${y}) scale(.82)`, CHERRIES))
      .join(""),
    leaf,
  ),
);

/** @type {(pairs: number, mood?: Mood) => string} */
export const basket = memoized((pairs, mood = "calm") =>
  svg(
    100,
    100,
    shadow(50, 94, 38) +
      limb("M16 56C14-6 86-6 84 56", "#c98d4b", 4) +
      moved(
        "translate(24 22) rotate(-40)",
        mirrored(0, shape("M0 0Q-14-12-14 0T0 0Z", "#5b9be6")) + shape(oval(0, 0, 3), "#a8d0ff"),
      ) +
      times(pairs, (n) =>
        moved(`translate(${[30, 70, 50, 39, 62][n]} ${n < 3 ? 26 : 14}) scale(.66)`, CHERRIES),
      )
        .reverse()
        .join("") +
      shape("M12 58H88L80 88Q78 94 70 94H30Q22 94 20 88Z", "#e0a95f") +
      line("M17 73h8M20 81h7M23 89h10M75 73h8M73 81h7M67 89h10", "#a66c2f") +
      smile(mood, 50, 79, 0.95) +
      shape(`M8 56q0-3 4-3H88q4 0 4 3v5${"q-7 9-14 0".repeat(6)}Z`, "#e8564f") +
      times(6, (n) => wash(oval(15 + n * 14, 59, 2.2), CREAM)).join(""),
  ),
);

/** A path of `hops` stones with the raven on stone `start`, for choosing the difficulty.
 * @type {(hops: number, start: number) => string} */
export function pathPicture(hops, start) {
  const span = Math.min(150, 30 + hops * 9);
  /** @type {(n: number) => [number, number]} */
  const spot = (n) => [172 - span + (span * n) / hops, 88 + (hops > 6 ? 9 : 2) * Math.sin(n * 0.9)];
  const stones = times(hops + 1, (n) => shape(oval(...spot(n), 5, 3.6), CREAM)).join("");
  const [x, y] = spot(start);
  return svg(
    230,
    110,
    wash(slab(0, 66, 230, 44, 18), "#b3d880") +
      stones +
      inset(cherryTree(5), 140, 0, 92) +
      inset(raven(), x - 25, y - 46, 50),
  );
}
