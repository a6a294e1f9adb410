// Bertha Peartree, and what she brings to the end of a game.

import {
  blush,
  CREAM,
  eye,
  GOLD,
  INK,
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
import { cherries } from "./art.js";

const SKIN = "#f3c49b";
const PEAR = "#b9cf4a";
export const BRIGHTS = ["#e8564f", "#ffd52e", "#5b9be6", "#fffdf5", "#a673d6"];

const WATERING_CAN =
  limb("M138 138q9-16 20 0M162 156l20-14", "#7db7d8", 3) +
  shape(slab(133, 136, 32, 28, 6), "#7db7d8") +
  shape(oval(184, 141, 4, 7), "#d5e9ff") +
  line("M191 148l2 6M186 155l1 6M194 161l1 6", "#5b9be6", 2.5);

/** A gardener as round as a pear, with its stalk and leaf on her hat. She waves when happy.
 * @type {(mood: import("../../art/pen.js").Mood, watering?: boolean) => string} */
export const bertha = memoized((mood, watering = false) => {
  /** @type {(raised: boolean) => string} */
  const arm = (raised) =>
    raised
      ? limb("M76 100Q52 96 42 72", PEAR, 11) + shape(oval(40, 65, 8), SKIN)
      : limb("M76 100Q58 104 54 120", PEAR, 11) + shape(oval(53, 126, 8), SKIN);
  const waving = mood === "happy";
  return svg(
    200,
    200,
    shadow(100, 193, 52) +
      mirrored(100, shape("M78 172H94V194H68Q66 184 78 182Z", "#d6453d")) +
      arm(waving) +
      moved("translate(200 0) scale(-1 1)", arm(waving && !watering)) +
      shape(
        "M82 84C70 96 76 110 60 128C40 154 58 182 100 182S160 154 140 128C124 110 130 96 118 84Z",
        PEAR,
      ) +
      shape("M87 104H113L115 124C140 146 130 172 100 172S60 146 85 124Z", CREAM) +
      (watering ? WATERING_CAN : "") +
      line("M87 104l-4-13M113 104l4-13", INK, 2) +
      shape("M85 140h30v10q0 13-15 13t-15-13Z", "#ffdcd3") +
      inset(cherries(), 88, 139, 24) +
      mirrored(100, shape(puff(71, 66, 9, 14, 7), "#ece7e4")) +
      shape(oval(100, 64, 28, 27), SKIN) +
      shape("M72 58Q74 36 100 36T128 58Q110 58 100 46Q90 58 72 58Z", "#ece7e4") +
      mirrored(
        100,
        eye(mood, 89, 65, 3.4) + line(oval(89, 65, 8.5), "#a5533a", 1.8) + blush(81, 77, 5),
      ) +
      line("M97 64q3-2 6 0", "#a5533a", 1.8) +
      line("M98 73q2 2.500 4 0", "#b9794f") +
      mouth("happy", 100, 78, waving ? 7 : 5) +
      limb("M100 18q0-8 4-13", "#9a6238", 1.5) +
      shape("M103 10Q114-2 128 6Q116 18 103 10Z", LEAF) +
      shape("M52 44Q100 22 148 44Q146 52 128 46Q100 38 72 46Q54 52 52 44Z", "#f2cf76") +
      shape("M77 36C76 10 124 10 123 36Q100 30 77 36Z", "#f2cf76") +
      shape("M77 36l1-7Q100 22 122 29l1 7Q100 30 77 36Z", "#e8564f"),
  );
});

export const CAKE_TIERS = 3;

/** The party table, with so many tiers of cherry cake left. @type {(tiers: number) => string} */
export const cake = memoized((tiers) => {
  /** @type {(n: number) => string} */
  const tier = (n) => {
    const [half, top] = [44 - n * 12, 82 - n * 22];
    const icing = `M${80 - half} ${top + 9}v-4q0-5 5-5h${2 * half - 10}q5 0 5 5v4${`q${-half / 4} 9 ${-half / 2} 0`.repeat(4)}Z`;
    return (
      shape(slab(80 - half, top, 2 * half, 22, 5), n % 2 ? "#f7a8b4" : "#e0a95f") +
      shape(icing, "#fffdf5")
    );
  };
  return svg(
    160,
    160,
    shadow(80, 153, 66) +
      mirrored(80, limb("M34 130l-4 22", "#9a6238", 5)) +
      shape(`M18 106H142L150 132${"q-10 11-20 0".repeat(7)}Z`, "#e8564f") +
      times(7, (n) => wash(oval(23 + n * 19, 121 + (n % 2) * 6, 3.4), CREAM)).join("") +
      shape(oval(80, 106, 54, 6), "#fff") +
      times(tiers, tier).join("") +
      inset(cherries(), 61, 70 - tiers * 22, 38),
  );
});

/** @type {(colour: string) => string} */
export const balloon = memoized((colour) =>
  svg(
    100,
    100,
    line("M50 62q-8 10 0 19t0 18", INK, 1.4) +
      shape("M50 58l-5 8h10Z", colour) +
      shape("M50 3C84 3 80 50 50 60C20 50 16 3 50 3Z", colour) +
      line("M35 24q1-10 10-13", "#fff", 3.5),
  ),
);

export const BURST = svg(
  100,
  100,
  times(10, (n) =>
    moved(`rotate(${n * 36} 50 36)`, wash(slab(47, 2 + (n % 2) * 9, 6, 13, 3), BRIGHTS[n % 5])),
  ).join(""),
);

export const HEART = svg(40, 40, shape("M20 36C-6 18 8-4 20 11C32-4 46 18 20 36Z", "#f0707c"));

export const SAPLING_STAGES = 4;

/** A new cherry tree: a shoot, then leaves, blossom and fruit. @type {(stage: number) => string} */
export const sapling = memoized((stage) => {
  const spots = [
    [32, 36],
    [52, 20],
    [68, 40],
  ];
  /** @type {(spot: number[]) => string} */
  const bearing = ([x, y]) =>
    stage === 2
      ? shape(puff(x, y, 6, 6, 5), "#ffdfe8") + wash(oval(x, y, 2.4), GOLD)
      : inset(cherries(), x - 13, y - 12, 26);
  const plant = stage
    ? limb("M50 88V50", "#9a6238", 4) +
      shape(stage > 1 ? puff(50, 35, 34, 25, 10) : puff(50, 48, 20, 16, 8), LEAF) +
      (stage > 1 ? spots.map(bearing).join("") : "")
    : limb("M50 88V64", LEAF, 2) + mirrored(50, shape("M50 68Q30 70 26 50Q48 48 50 68Z", LEAF));
  return svg(100, 100, plant + shape("M24 96Q50 72 76 96Z", "#a9764a"));
});

/** Flags on a string, right across the sky. @type {(width: number, height: number) => string} */
export const bunting = memoized((width, height) => {
  const flags = Math.max(7, Math.round(width / (height * 0.55)));
  /** @type {(along: number) => number} */
  const sag = (along) => 3 + height * 1.9 * along * (1 - along);
  /** @type {(n: number) => string} */
  const flag = (n) => {
    const [left, tip, right] = [0.1, 0.5, 0.9].map((side) => (n + side) / flags);
    return shape(
      `M${left * width} ${sag(left)}L${tip * width} ${sag(tip) + height * 0.45}L${right * width} ${sag(right)}Z`,
      BRIGHTS[n % BRIGHTS.length],
    );
  };
  const string = line(`M0 3Q${width / 2} ${3 + height * 0.95} ${width} 3`);
  return svg(width, height, string + times(flags, flag).join(""));
});
