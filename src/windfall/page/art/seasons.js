// The season and the weather of a scene, and what each adds to it.

import { around, GOLD, line, mirrored, moved, oval, puff, shape, svg, wash } from "./pen.js";

/** @typedef {keyof typeof SEASONS} Season */
/** `number` is for varying anything else.
 * @typedef {{season: Season, weather: (typeof WEATHERS)[number], number: number}} Day */

export const BUTTERFLY = svg(
  60,
  60,
  mirrored(
    30,
    shape("M30 32C8 30 6 56 18 52Q28 48 30 32Z", "#f7a8b4") +
      shape("M30 32C20 0 0 8 4 22Q8 34 30 32Z", GOLD) +
      line("M30 22q-1-9-6-13"),
  ) + shape(oval(30, 33, 3, 12), "#9a6238"),
);

const BEE = svg(
  60,
  60,
  shape(oval(24, 17, 7, 11) + oval(35, 18, 6, 10), "#eaf6ff") +
    shape(oval(30, 36, 20, 13), GOLD) +
    line("M21 26v20M31 25v22", "#4a2c1a", 4.5) +
    wash(oval(42, 33, 2.2), "#2f1a10") +
    line("M40 40q3 2 6-1"),
);

/** @type {(colour: string) => string} */
export const looseLeaf = (colour) =>
  svg(30, 30, shape("M3 27Q0 4 27 3Q28 28 3 27Z", colour) + line("M3 27L18 12"));

const ARM = "M0 0v-24M-7-20l7 6l7-6";
const SNOWFLAKE = svg(
  60,
  60,
  moved("translate(30 30)", around(6, line(ARM, "#7fa9cf", 6)) + around(6, line(ARM, "#fff", 3))),
);

/** `hills` are the far one and the near one, `trees` the far trees, and `leaf` a near tree's crown.
 * What is `strewn` lies on the grass, and the `drifter` goes by in the air. */
export const SEASONS = {
  summer: {
    hills: ["#c2e0a4", "#b3d880"],
    trees: "#8fc178",
    leaf: "#6fae4c",
    strewn: "",
    drifter: BUTTERFLY,
  },
  autumn: {
    hills: ["#e6d9a0", "#d3d383"],
    trees: "#e59a4c",
    leaf: "#efb041",
    strewn: wash("M-9 2Q-6-9 7-7Q5 4-9 2Z", "#e0743f") + wash("M12 9Q20 1 27 9Q20 15 12 9Z", GOLD),
    drifter: looseLeaf("#e0743f"),
  },
  winter: {
    hills: ["#e3eef6", "#f4f9fc"],
    trees: "#b5cfd6",
    leaf: "#cfe6e0",
    strewn: wash(puff(0, 0, 26, 5, 7), "#fff", 0.7),
    drifter: SNOWFLAKE,
  },
  spring: {
    hills: ["#d0eab0", "#bfe38c"],
    trees: "#f6c3d2",
    leaf: "#9bd06a",
    strewn: wash(puff(0, 0, 5, 5, 5), "#f7a8c4") + wash(oval(0, 0, 2), "#fff"),
    drifter: BEE,
  },
};

const WEATHERS = /** @type {const} */ (["fair", "rainbow", "showers", "windy", "sunny"]);

/** A table's id gives every device the same day. Numbers in a row give a change of both season and
 * weather each time, and all twenty days before any comes again.
 * @type {(seed: string | number) => Day} */
export function dayOf(seed) {
  const number = typeof seed === "number" ? seed : Number.parseInt(seed.slice(0, 4), 16) || 0;
  const seasons = /** @type {Season[]} */ (Object.keys(SEASONS));
  return { season: seasons[number % 4], weather: WEATHERS[number % 5], number };
}

/** What hangs in the sky, behind the hills. Its origin is on the horizon, and it is 100 high.
 * @type {Partial<Record<Day["weather"], string>>} */
export const SKY_SIGHTS = {
  rainbow: ["#f4a09a", "#f9d584", "#b9e09a", "#9fc9f0", "#c9b0ea"]
    .map((colour, n) => line(`M${n * 7 - 130} 30a1 .92 0 0 1 ${260 - n * 14} 0`, colour, 7.5))
    .join(""),
  windy:
    line("M0-62Q-14-24-60 10", "#8a94a8", 1) +
    line("M0-52q14 12 26 4t24 2", "#e8564f", 2) +
    wash("M6-94L22-72L0-52L-12-78Z", "#e8564f") +
    wash("M6-94L4-75L22-72ZM0-52L4-75L-12-78Z", GOLD) +
    line("M-130-66h46q12-2 8-11M-112-56h52M70-74h44q12-2 8-11", "#fff", 2.5),
  sunny: moved(
    "translate(0 -62)",
    wash(oval(0, 0, 19), "#ffe27a") + around(12, line("M0-25v-7", "#ffe27a", 4)),
  ),
};

/** What falls from a cloud. @type {(day: Day) => string} */
export function falling({ season, weather }) {
  if (weather !== "showers") return "";
  return season === "winter"
    ? line("M-34 24h0M-12 34h0M8 22h0M30 32h0M-28 48h0M14 50h0", "#fff", 7)
    : line("M-32 20l-3 9M-12 28l-3 9M8 20l-3 9M28 28l-3 9M-26 42l-3 9M12 44l-3 9", "#7fb2e0", 3);
}
