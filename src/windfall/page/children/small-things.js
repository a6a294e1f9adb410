// A garden's gifts and treats. Each is drawn 120 square, standing on y = 110.

import {
  around,
  BARK,
  blush,
  CREAM,
  eye,
  GOLD,
  INK,
  LEAF,
  limb,
  line,
  mirrored,
  mouth,
  moved,
  oval,
  puff,
  shape,
  slab,
  svg,
  times,
  wash,
} from "../art/pen.js";

/** @typedef {import("../art/pen.js").Mood} Mood */
/** @typedef {"sway" | "hop" | "fly" | "squash"} Manner */
/** How it answers a poke, its size halfway down the lawn, and its drawing.
 * @typedef {[Manner, number, (colour: string, mood: Mood) => string]} Kind */

export const WATER = "#9fd8ee";

/** @type {(mood: Mood, x: number, y: number, size?: number) => string} */
export const face = (mood, x, y, size = 1) =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    mirrored(0, eye(mood, -7, -2, 2.8) + blush(-12, 4, 3.4)) + mouth(mood, 0, 4, 4),
  );

/** @type {(colour: string, ...spots: number[][]) => string} */
export const dots = (colour, ...spots) =>
  spots.map(([x, y, r]) => wash(oval(x, y, r), colour)).join("");

const STEM =
  limb("M60 108V60", LEAF, 3) +
  mirrored(60, shape("M59 102C40 102 33 90 32 78C48 78 58 88 59 102Z", LEAF));
const POST = limb("M60 108V64", BARK, 5);

/** @type {Record<string, Kind>} */
export const SMALL = {
  daisy: [
    "sway",
    11.5,
    (colour, mood) =>
      STEM +
      moved("translate(60 42)", around(10, shape(oval(0, -25, 8.5, 12), colour))) +
      shape(oval(60, 42, 19), CREAM) +
      face(mood, 60, 42),
  ],
  snail: [
    "squash",
    8.5,
    (colour, mood) =>
      line("M86 56l-5-16M98 56l5-16") +
      shape(oval(81, 38, 3.5), colour) +
      shape(oval(103, 38, 3.5), colour) +
      shape("M8 108Q30 94 74 94V70a18 18 0 0 1 36 0V88q0 20-22 20Z", "#f6dfae") +
      shape(oval(45, 72, 30), colour) +
      line("M45 72a5 5 0 0 1 10 0a11 11 0 0 1-22 0a16 16 0 0 1 33-3") +
      face(mood, 92, 72, 0.9),
  ],
  toadstool: [
    "squash",
    9,
    (colour, mood) =>
      shape("M42 60C34 104 38 109 60 109S86 104 78 60Z", CREAM) +
      shape("M12 60C12 4 108 4 108 60Q60 76 12 60Z", colour) +
      dots("#fff", [36, 46, 7], [60, 31, 6], [84, 47, 8], [59, 55, 5]) +
      face(mood, 60, 86),
  ],
  butterfly: [
    "fly",
    9.5,
    (colour, mood) =>
      mirrored(
        60,
        shape("M58 62C18 56 14 96 36 96Q54 94 58 62Z", GOLD) +
          shape("M58 58C40 4 2 18 9 46Q18 70 58 58Z", colour) +
          dots("#fff", [29, 42, 8], [38, 81, 4.5]) +
          line("M56 28q-2-12-10-15"),
      ) +
      shape(oval(60, 68, 6.5, 22), BARK) +
      shape(oval(60, 40, 15), CREAM) +
      face(mood, 60, 40, 0.8),
  ],
  tree: [
    "sway",
    22,
    (colour, mood) =>
      shape("M46 109Q54 98 52 70H68Q66 98 74 109Z", BARK) +
      shape(puff(60, 45, 44, 33, 11), LEAF) +
      [
        [28, 44],
        [44, 24],
        [74, 23],
        [92, 44],
        [81, 65],
        [38, 65],
      ]
        .map(([x, y]) => shape(oval(x, y, 6.5), colour))
        .join("") +
      face(mood, 60, 46, 1.1),
  ],
  bird: [
    "hop",
    9.5,
    (colour, mood) =>
      line("M50 96v13h-6M68 96v13h6", INK, 2.5) +
      line("M60 32q-8-12-13-9M60 32q2-14 9-14", INK, 2.5) +
      mirrored(
        60,
        shape(
          mood === "happy" ? "M34 70Q4 66 6 40Q28 42 36 58Z" : "M32 56Q10 70 16 88Q32 86 38 76Z",
          colour,
        ),
      ) +
      shape(oval(60, 65, 32, 34), colour) +
      wash(oval(60, 81, 20, 16), CREAM) +
      mirrored(60, eye(mood, 48, 54, 3.6) + blush(40, 63)) +
      shape("M53 60q7-5 14 0l-7 10Z", GOLD),
  ],
  tulip: [
    "sway",
    10.5,
    (colour, mood) =>
      STEM +
      shape("M32 16L48 28L60 10L72 28L88 16C96 80 24 80 32 16Z", colour) +
      face(mood, 60, 44),
  ],
  frog: [
    "hop",
    8.5,
    (colour, mood) =>
      shape(oval(60, 100, 55, 14), WATER) +
      shape(oval(60, 98, 38, 8), "#4f9a4a") +
      mirrored(60, shape(oval(35, 88, 12, 10), "#8fce5a") + shape(oval(44, 46, 12), "#8fce5a")) +
      shape(oval(60, 72, 30, 26), "#8fce5a") +
      wash(oval(60, 87, 16, 9), CREAM) +
      mirrored(60, wash(oval(44, 46, 8), "#fff") + eye(mood, 44, 46) + blush(40, 67)) +
      mouth(mood, 60, 63, 9) +
      moved(
        "translate(100 92)",
        around(6, shape(oval(0, -7, 4, 6), colour)) + shape(oval(0, 0, 3.5), GOLD),
      ),
  ],
  pinwheel: [
    "sway",
    12,
    (colour, mood) =>
      POST +
      moved(
        `translate(60 46) rotate(${mood === "happy" ? 55 : 10})`,
        around(4, shape("M0 0V-41Q28-30 20-8Z", colour) + shape("M0 0V-41L-13-14Z", CREAM)),
      ) +
      shape(oval(60, 46, 6), GOLD),
  ],
  ladybird: [
    "hop",
    8.5,
    (colour, mood) =>
      line("M28 98l-5 11M46 98v11M64 98l4 11M88 66q-2-14-8-17M98 66q4-13 11-15", INK, 2.5) +
      shape("M10 99C6 34 90 34 86 99Z", colour) +
      dots(INK, [30, 76, 6], [50, 63, 5.5], [52, 86, 6.5], [22, 91, 3.5], [68, 72, 4]) +
      shape(oval(92, 83, 20), CREAM) +
      face(mood, 92, 83),
  ],
  strawberry: [
    "squash",
    8.5,
    (colour, mood) =>
      shape("M60 109C14 88 14 34 60 38C106 34 106 88 60 109Z", "#e8504f") +
      dots(CREAM, [36, 58, 2], [84, 58, 2], [44, 86, 2], [76, 86, 2], [60, 97, 2]) +
      shape("M30 40Q44 26 60 32Q76 26 90 40L74 42L70 52L60 44L50 52L46 42Z", LEAF) +
      moved(
        "translate(60 24)",
        around(5, shape(oval(0, -8, 5, 6), colour)) + shape(oval(0, 0, 4), GOLD),
      ) +
      face(mood, 60, 68, 1.1),
  ],
  birdhouse: [
    "sway",
    15,
    (colour, mood) =>
      POST +
      shape("M33 38L60 14L87 38L82 78H38Z", colour) +
      limb("M26 42L60 11L94 42", BARK, 5) +
      shape(oval(60, 52, 15), "#5b3a22") +
      (mood === "happy"
        ? shape(oval(60, 53, 13), GOLD) +
          mirrored(60, eye(mood, 54, 50, 2.6)) +
          shape("M56 55h8l-4 6Z", "#ee6a4d")
        : mirrored(60, wash(oval(55, 52, 4), "#fff") + wash(oval(55, 53, 2), INK))),
  ],
  bee: [
    "fly",
    9,
    (colour, mood) =>
      limb("M60 108v-8", LEAF, 2) +
      moved(
        "translate(60 96)",
        around(6, shape(oval(0, -8, 4.5, 6), colour)) + shape(oval(0, 0, 4), GOLD),
      ) +
      shape(oval(44, 22, 11, 16), "#eaf7fd") +
      shape(oval(62, 20, 11, 16), "#eaf7fd") +
      shape("M24 47L11 53L24 59Z", INK) +
      shape(oval(60, 53, 38, 25), GOLD) +
      line("M39 36q-6 17 0 34M54 32q-6 21 0 42", INK, 7) +
      face(mood, 78, 52),
  ],
  bluebells: [
    "sway",
    10.5,
    (colour, mood) =>
      limb("M58 108C52 60 56 14 84 16M56 52Q44 30 28 40", LEAF, 3) +
      shape("M59 107Q62 80 88 76Q84 102 59 107Z", LEAF) +
      [
        [85, 17],
        [28, 41],
      ]
        .map(([x, y]) =>
          moved(
            `translate(${x} ${y})`,
            shape(oval(0, 38, 4), GOLD) +
              shape(
                "M-22 36C-14 26-22 0 0 0S14 26 22 36Q14 40 8 34Q0 41-8 34Q-14 40-22 36Z",
                colour,
              ) +
              face(mood, 0, 18, 0.75),
          ),
        )
        .join(""),
  ],
  caterpillar: [
    "squash",
    8.5,
    (colour, mood) =>
      times(4, (n) => {
        const [x, y] = [20 + n * 19, 92 - (n % 2) * (mood === "happy" ? 16 : 6)];
        return (
          line(`M${x} ${y}v17h4`, INK, 2.5) + shape(oval(x, y, 13), n % 2 ? "#8fce5a" : colour)
        );
      }).join("") +
      line("M85 48l-5-14M99 48l5-14") +
      shape(oval(80, 32, 3.5), colour) +
      shape(oval(104, 32, 3.5), colour) +
      shape(oval(92, 65, 21), "#8fce5a") +
      face(mood, 92, 65),
  ],
  can: [
    "squash",
    10,
    (colour, mood) =>
      limb("M30 62C4 56 4 98 30 96", colour, 4) +
      limb("M76 94L100 62", colour, 6) +
      shape("M92 54L110 68L114 52L104 46Z", GOLD) +
      shape(slab(28, 50, 54, 59, 9), colour) +
      shape(oval(55, 51, 24, 5), WATER) +
      face(mood, 55, 80, 1.1) +
      (mood === "happy"
        ? dots("#58b4dc", [104, 34, 3.5], [114, 38, 3], [94, 30, 3], [110, 22, 3])
        : ""),
  ],
  duck: [
    "hop",
    11,
    (colour, mood) =>
      shape(oval(60, 99, 55, 15), WATER) +
      shape("M16 62Q36 76 60 68L90 70C100 110 16 116 16 62Z", "#fffdf6") +
      shape("M36 80Q52 72 64 80Q54 98 36 80Z", CREAM) +
      shape("M92 48Q112 48 110 55Q102 62 90 58Z", "#f9a233") +
      shape(oval(76, 51, 19), "#fffdf6") +
      eye(mood, 82, 48, 3.2) +
      blush(78, 58) +
      shape("M63 34Q62 14 76 16Q88 16 86 33Z", colour) +
      limb("M57 36L92 33", colour, 2),
  ],
  rainbow: [
    "fly",
    25,
    (colour, mood) =>
      [colour, GOLD, "#8fce5a"]
        .map((band, n) =>
          limb(`M${20 + n * 10} 88a${40 - n * 10} ${56 - n * 10} 0 0 1 ${80 - n * 20} 0`, band, 7),
        )
        .join("") + mirrored(60, shape(puff(30, 91, 22, 14, 7), "#fff") + face(mood, 30, 90, 0.8)),
  ],
  sunflower: [
    "sway",
    15,
    (colour, mood) =>
      limb("M60 92V56", LEAF, 3) +
      mirrored(60, shape("M59 86C44 88 36 80 33 70C48 68 57 74 59 86Z", LEAF)) +
      moved("translate(60 36)", around(13, shape("M-6-16Q-8-27 0-34Q8-27 6-16Z", GOLD))) +
      shape(oval(60, 36, 19), "#d99a5b") +
      face(mood, 60, 35) +
      shape("M44 94H76L72 110H48Z", colour) +
      shape(slab(41, 88, 38, 8, 3), colour),
  ],
  hedgehog: [
    "squash",
    11,
    (colour, mood) =>
      shape(oval(38, 106, 8, 4) + oval(72, 106, 8, 4), "#e9c088") +
      shape(
        "M16 102L4 90L15 84L7 68L21 68L19 51L34 55L37 39L50 48L59 35L67 49L81 43L82 58L94 60L84 102Z",
        "#8d5730",
      ) +
      line("M28 82l-6-4M40 68l-4-6M56 62v-7M46 88l-6-3M34 96l-7-1", "#d9a876", 2.5) +
      shape("M62 84C62 60 96 56 102 78L112 84Q108 104 82 104Q62 104 62 84Z", "#f6dfae") +
      shape(oval(112, 83, 4), INK) +
      shape(oval(69, 66, 6), "#f6dfae") +
      face(mood, 85, 83) +
      shape(oval(48, 38, 11, 10), colour) +
      shape("M48 29Q50 18 60 20Q58 29 48 29Z", LEAF),
  ],
  rabbit: [
    "hop",
    13,
    (colour, mood) =>
      shape(puff(88, 98, 8, 8, 6), "#fff") +
      shape(oval(60, 88, 24, 21), "#f1e6da") +
      wash(oval(60, 94, 13), "#fff") +
      mirrored(
        60,
        moved(
          `rotate(${mood === "happy" ? -24 : -8} 52 42)`,
          shape(oval(50, 22, 8, 20), "#f1e6da") + wash(oval(50, 23, 3.5, 14), "#f7b9a8"),
        ) + shape(oval(43, 106, 12, 5), "#fff"),
      ) +
      shape(oval(60, 56, 25, 20), "#f1e6da") +
      face(mood, 60, 56, 1.2) +
      wash(oval(60, 58, 2.6, 2), "#e8707f") +
      mirrored(60, shape("M60 78L46 71Q43 78 46 85Z", colour)) +
      shape(oval(60, 78, 3.5), colour),
  ],
  carrot: [
    "squash",
    10,
    (colour, mood) =>
      [-32, 32, 0]
        .map((turn) => moved(`rotate(${turn} 60 46)`, shape(puff(60, 25, 7, 18, 7), LEAF)))
        .join("") +
      shape("M36 58C36 38 84 38 84 58Q82 84 72 106H48Q38 84 36 58Z", "#f58a33") +
      line("M41 80h9M78 86h-9M46 93h8", "#c9631c") +
      face(mood, 60, 64, 1.1) +
      mirrored(60, shape("M60 43L47 36Q44 43 47 49Z", colour)) +
      shape("M24 110Q36 97 60 100Q84 97 96 110Z", BARK),
  ],
  owl: [
    "hop",
    12,
    (colour, mood) =>
      shape(slab(18, 96, 84, 14, 7), BARK) +
      shape(oval(95, 103, 6, 7), "#e9c088") +
      shape("M32 16L48 26Q60 23 72 26L88 16C100 70 90 96 60 96S20 70 32 16Z", colour) +
      wash(oval(60, 77, 18, 17), CREAM) +
      line("M50 72q3 4 6 0M64 72q3 4 6 0M57 82q3 4 6 0", BARK) +
      mirrored(
        60,
        shape(
          mood === "happy" ? "M30 70Q6 64 6 42Q24 44 31 56Z" : "M29 54Q16 74 30 88Q42 74 29 54Z",
          colour,
        ) +
          shape(oval(47, 45, 13), "#fff") +
          eye(mood, 48, 45, 5.5) +
          shape(oval(49, 97, 6, 3.5), GOLD),
      ) +
      shape("M55 53q5-4 10 0l-5 9Z", GOLD),
  ],
  cloud: [
    "fly",
    14,
    (colour, mood) =>
      times(5, (n) =>
        moved(
          `translate(${26 + n * 17} ${82 + ((n + Number(mood === "happy")) % 2) * 14})`,
          shape("M0-7C8 4 5 9 0 9S-8 4 0-7Z", n % 2 ? colour : WATER),
        ),
      ).join("") +
      shape(puff(60, 44, 44, 23, 9), "#fff") +
      face(mood, 60, 45, 1.3),
  ],
  ball: [
    "hop",
    9,
    (colour, mood) =>
      shape(oval(60, 72, 37), colour) +
      shape("M60 35C26 52 26 92 60 109C94 92 94 52 60 35Z", CREAM) +
      shape(oval(60, 38, 8, 4), GOLD) +
      line("M28 66q1-8 5-13", "#fff", 3) +
      face(mood, 60, 72, 1.2),
  ],
  boat: [
    "sway",
    13,
    (colour, mood) =>
      shape(oval(60, 101, 56, 12), WATER) +
      line("M58 78V8") +
      shape("M58 8L76 13L58 19Z", "#ee6a4d") +
      shape("M63 22Q92 40 98 70H63Z", "#fffdf6") +
      shape("M53 30Q34 46 26 70H53Z", GOLD) +
      dots(colour, [72, 46, 4], [82, 60, 5], [70, 62, 3]) +
      shape("M14 76H106Q100 104 80 104H40Q20 104 14 76Z", colour) +
      face(mood, 60, 88),
  ],
  kite: [
    "fly",
    14,
    (colour, mood) =>
      line("M62 78Q70 94 52 98T22 112") +
      [
        [63, 91],
        [44, 100],
        [27, 108],
      ]
        .map(([x, y]) => shape(`M${x - 6} ${y - 5}v10l12-10v10Z`, GOLD))
        .join("") +
      shape("M62 4L96 34L62 80L28 34Z", colour) +
      shape("M62 4L96 34H62ZM62 80L28 34H62Z", GOLD) +
      shape(oval(62, 36, 16), CREAM) +
      face(mood, 62, 35, 0.85),
  ],
  drum: [
    "squash",
    11,
    (colour, mood) =>
      shape("M22 58V98C22 114 98 114 98 98V58Z", colour) +
      line("M23 68l7 33l8-27M97 68l-7 33l-8-27", CREAM, 2.5) +
      shape(oval(60, 58, 38, 12), CREAM) +
      mirrored(
        60,
        moved(
          `rotate(${mood === "happy" ? -26 : 0} 16 26)`,
          limb("M16 26L46 48", BARK, 2) + shape(oval(48, 49, 6), GOLD),
        ),
      ) +
      face(mood, 60, 87, 1.1),
  ],
  cake: [
    "squash",
    11,
    (colour, mood) =>
      shape(oval(60, 103, 50, 8), "#fff") +
      shape(slab(22, 54, 76, 48, 9), "#f2cf94") +
      shape(
        "M20 62Q20 48 34 48H86Q100 48 100 62C100 76 86 76 84 66C80 76 70 74 68 66C64 74 56 74 52 66C50 74 40 76 36 66C34 76 20 76 20 62Z",
        colour,
      ) +
      shape(oval(35, 45, 6) + oval(85, 45, 6), "#d8403a") +
      shape(slab(56, 28, 8, 24, 2), "#fff") +
      shape(`M60 ${mood === "happy" ? 4 : 10}C70 22 66 26 60 26S50 22 60 10Z`, GOLD) +
      face(mood, 60, 85, 1.1),
  ],
};

/** What waits in a garden where nothing has grown yet. @type {(mood: Mood) => string} */
export const seed = (mood) =>
  svg(
    120,
    120,
    limb("M60 62V48", LEAF, 2) +
      mirrored(60, shape("M60 48Q42 50 40 34Q58 32 60 48Z", LEAF)) +
      shape(oval(60, 80, 21), "#e9c088") +
      face(mood === "happy" ? mood : "asleep", 60, 77) +
      shape("M16 110Q28 90 60 93Q92 90 104 110Z", BARK),
  );
