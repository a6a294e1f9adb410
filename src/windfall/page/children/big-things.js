// What a child may save up for. Each is drawn 200 square, standing on y = 186.

import {
  BARK,
  CREAM,
  GOLD,
  INK,
  LEAF,
  limb,
  line,
  mirrored,
  moved,
  oval,
  puff,
  shape,
  slab,
  times,
  wash,
} from "../art/pen.js";
import { ACORN } from "../art/woodland.js";
import { dots, face, SMALL, WATER } from "./small-things.js";

/** @import { Mood } from "../art/pen.js" */

const [PLANK, STONE, RED, BLUE] = ["#e9c088", "#e6ddcb", "#ee6a4d", "#7fb2f0"];

/** One of the small things, with its feet at a point.
 * @type {(kind: string, colour: string, mood: Mood, x: number, y: number, size: number) => string} */
const rider = (kind, colour, mood, x, y, size) =>
  moved(
    `translate(${x} ${y}) scale(${size}) translate(-60 -110)`,
    `<g stroke-width="${(1.6 / size).toFixed(1)}">${SMALL[kind][2](colour, mood)}</g>`,
  );

/** @type {(x: number, y: number, colour: string) => string} */
const flag = (x, y, colour) =>
  line(`M${x} ${y}v-17`) + shape(`M${x} ${y - 17}l17 5l-17 6Z`, colour);

/** @type {(x: number, r: number, colour: string) => string} */
const wheel = (x, r, colour) =>
  shape(oval(x, 184 - r, r), colour) +
  line(`M${x - r + 4} ${184 - r}h${2 * r - 8}M${x} ${188 - 2 * r}v${2 * r - 8}`, CREAM) +
  shape(oval(x, 184 - r, 3.5), GOLD);

/** @type {Record<string, import("./small-things.js").Kind>} */
export const BIG = {
  fountain: [
    "squash",
    22,
    (colour, mood) =>
      mirrored(
        100,
        limb(`M100 62C98 ${mood === "happy" ? "-8 34-8" : "8 44 10"} 36 136`, WATER, 4) +
          limb("M100 66C94 34 70 40 70 84", WATER, 3) +
          dots("#58b4dc", [26, 76, 3.5], [20, 104, 3], [42, 36, 3], [24, 124, 2.5]),
      ) +
      shape(oval(100, 142, 82, 16), WATER) +
      shape("M86 146Q94 122 90 104H110Q106 122 114 146Q100 152 86 146Z", STONE) +
      shape("M56 88Q62 114 100 114T144 88Z", colour) +
      shape(oval(100, 88, 44, 8), WATER) +
      moved("translate(100 68) scale(1.35)", ACORN) +
      dots(CREAM, [76, 103, 3], [100, 106, 3], [124, 103, 3]) +
      rider("bird", GOLD, mood, 140, 90, 0.3) +
      line("M46 144q6 3 12 0M134 146q6 3 12 0", "#fff") +
      shape("M18 142C18 164 182 164 182 142V166C182 194 18 194 18 166Z", STONE) +
      mirrored(100, shape(oval(36, 165, 6), colour) + shape(oval(60, 171, 6), colour)) +
      face(mood, 100, 170, 1.2),
  ],
  train: [
    "hop",
    23,
    (colour, mood) =>
      limb("M4 186H196", BARK, 2) +
      shape(puff(152, 56, 13, 9, 6), "#fff") +
      shape(puff(122, mood === "happy" ? 24 : 34, 18, 12, 7), "#fff") +
      rider("rabbit", RED, mood, 36, 150, 0.62) +
      line("M62 160H78", INK, 4) +
      shape(slab(6, 132, 60, 36, 6), GOLD) +
      line("M16 143H56M16 153H56", "#d99a2b") +
      shape("M150 116L144 80H172L166 116Z", RED) +
      shape(slab(141, 74, 34, 9, 3), GOLD) +
      shape(slab(112, 110, 72, 52, 16), colour) +
      line("M134 112v48", GOLD, 4) +
      shape(slab(76, 88, 48, 78, 5), colour) +
      shape(slab(70, 78, 60, 13, 6), RED) +
      shape(slab(85, 99, 30, 28, 6), "#eaf7fd") +
      rider("bird", GOLD, mood, 100, 129, 0.28) +
      shape("M174 160H184L197 180H174Z", RED) +
      shape(oval(167, 136, 23), CREAM) +
      face(mood, 167, 135, 1.25) +
      wheel(21, 11, BLUE) +
      wheel(51, 11, BLUE) +
      wheel(100, 21, RED) +
      wheel(136, 12, RED) +
      wheel(162, 12, RED),
  ],
  treehouse: [
    "sway",
    32,
    (colour, mood) =>
      shape(puff(100, 70, 82, 46, 15), LEAF) +
      wash(puff(84, 42, 54, 24, 9), "#fff", 0.14) +
      dots("#e8504f", [28, 60, 5], [46, 40, 5], [166, 50, 5], [174, 78, 5], [146, 36, 5]) +
      shape("M74 186C90 176 90 150 86 116H118C114 150 114 176 132 186Z", BARK) +
      shape("M94 186V170a9 9 0 0 1 18 0V186Z", GOLD) +
      line("M146 120V164M170 120V164") +
      shape(slab(140, 163, 36, 6, 3), RED) +
      rider("bird", BLUE, mood, 158, 164, 0.26) +
      shape("M60 64L100 34L140 64V114H60Z", PLANK) +
      line("M61 78H139M61 90H139M61 102H139", "#c99a62", 1.5) +
      flag(100, 26, GOLD) +
      shape("M46 68L100 24L154 68L144 74L100 40L56 74Z", colour) +
      shape(oval(100, 57, 7), "#eaf7fd") +
      shape("M68 114V90a12 12 0 0 1 24 0V114Z", colour) +
      dots(INK, [86, 101, 1.8]) +
      shape(slab(102, 76, 30, 27, 5), mood === "happy" ? "#ffe27a" : "#5b3a22") +
      rider("owl", "#c99a62", mood, 117, 106, 0.28) +
      shape(slab(34, 112, 144, 9, 4), "#c08b58") +
      times(5, (n) => limb(`M${50 - n * 2.4} ${130 + n * 11}h18`, PLANK, 1.5)).join("") +
      limb("M52 118L38 184M72 118L58 184", PLANK, 2),
  ],
  balloon: [
    "fly",
    27,
    (colour, mood) =>
      line("M80 122L80 162M120 122L120 162") +
      rider("rabbit", colour, mood, 100, 172, 0.42) +
      shape("M80 120C14 78 38 4 100 4S186 78 120 120Z", colour) +
      shape("M86 120C46 70 64 4 100 4S154 70 114 120Z", GOLD) +
      shape("M94 120C70 70 80 4 100 4S130 70 106 120Z", CREAM) +
      face(mood, 100, 52, 1.15) +
      line("M50 84Q100 106 150 84") +
      [56, 74, 93, 112, 130]
        .map((x, n) => {
          const y = 95 - 2 * (n - 2) ** 2;
          return shape(`M${x} ${y}h14l-7 12Z`, [RED, BLUE, "#8fce5a"][n % 3]);
        })
        .join("") +
      shape(slab(77, 117, 46, 8, 3), RED) +
      shape("M76 162H124L119 188H81Z", PLANK) +
      line("M80 171H120M82 180H118M90 163v24M100 163v24M110 163v24", "#c08b58", 1.5) +
      shape(slab(73, 158, 54, 7, 3), BARK) +
      mirrored(100, shape(oval(73, 174, 5, 7), CREAM)),
  ],
  carousel: [
    "squash",
    26,
    (colour, mood) =>
      shape("M14 168V176C14 194 186 194 186 176V168Z", colour) +
      shape(oval(100, 168, 86, 12), CREAM) +
      dots(
        GOLD,
        [30, 180, 2.5],
        [62, 183, 2.5],
        [100, 185, 2.5],
        [138, 183, 2.5],
        [170, 180, 2.5],
      ) +
      limb("M42 76V168M100 76V173M158 76V168", GOLD, 2.5) +
      rider("snail", BLUE, mood, 42, mood === "happy" ? 140 : 158, 0.5) +
      rider("rabbit", RED, mood, 100, mood === "happy" ? 166 : 152, 0.54) +
      rider("ladybird", RED, mood, 158, mood === "happy" ? 138 : 156, 0.5) +
      flag(100, 20, RED) +
      times(7, (n) => {
        const [x, fill] = [9 + n * 26, n % 2 ? CREAM : colour];
        return shape(`M100 20L${x} 70h26Z`, fill) + shape(`M${x} 70a13 15 0 0 0 26 0Z`, fill);
      }).join("") +
      times(8, (n) => shape(oval(9 + n * 26, 70, 3.5), GOLD)).join("") +
      shape(oval(100, 20, 5), GOLD),
  ],
};
