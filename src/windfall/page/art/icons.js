// Small pictures for buttons, in the same pen as everything else.

import { around, CREAM, GOLD, limb, line, moved, oval, shape, slab, svg, wash } from "./pen.js";

/** @type {(path: string) => string} */
const stroke = (path) => line(path, "currentColor", 4.5);
/** @type {(path: string) => string} */
const solid = (path) => wash(path, "currentColor") + stroke(path);

const SPEAKER = solid("M8 20h6l9-8v24l-9-8H8Z");
const HAND =
  shape(
    "M17 27V8a4 4 0 0 1 8 0v11q6-3 8 2q6-1 7 3q4 0 4 5c0 10-4 16-14 16c-9 0-11-4-20-15c-3-5 3-8 7-3Z",
    CREAM,
  ) + line("M25 19v7M33 21v6M39 24v5");

const ICONS = {
  play: solid("M17 11l20 13-20 13Z"),
  pause: solid("M15 12h3v24h-3ZM30 12h3v24h-3Z"),
  next: stroke("M19 11l13 13-13 13"),
  back: stroke("M29 11L16 24l13 13"),
  first: stroke("M34 12L22 24l12 12M13 12v24"),
  last: stroke("M14 12l12 12-12 12M35 12v24"),
  home: stroke("M7 24L24 9l17 15M12 21v18h9V29h6v10h9V21"),
  again: stroke("M38 27A14.500 14.500 0 1 1 33 13l4 4") + solid("M39 9v10H29Z"),
  undo: stroke("M14 19h15a9 9 0 0 1 0 19h-9") + solid("M16 12l-8 7 8 7Z"),
  globe:
    line(oval(24, 24, 17), "currentColor", 3.5) +
    line("M24 7c-10 9-10 25 0 34c10-9 10-25 0-34M9 18h30M9 30h30", "currentColor", 3),
  tick: stroke("M10 25l10 10 18-21"),
  cross: stroke("M14 14l20 20M34 14L14 34"),
  menu: stroke("M11 14h26M11 24h26M11 34h26"),
  sound: SPEAKER + stroke("M31 19q4 5 0 10M36 13q9 11 0 22"),
  muted: SPEAKER + stroke("M32 19l10 10M42 19L32 29"),
  speak: stroke(
    "M12 10h24q5 0 5 5v12q0 5-5 5H24l-9 8v-8h-3q-5 0-5-5V15q0-5 5-5ZM16 21h.1M24 21h.1M32 21h.1",
  ),
  book: stroke("M24 14Q16 8 7 11v24q9-3 17 3q8-6 17-3V11q-9-3-17 3v24"),
  clock: stroke(`${oval(24, 24, 16)}M24 15v10l6 4`),
  calendar: stroke(`${slab(8, 11, 32, 29, 5)}M8 20h32M17 7v6M31 7v6M17 30h.1M24 30h.1M31 30h.1`),
  share: stroke("M24 29V8M16 15l8-8 8 8M14 23h-4v17h28V23h-4"),
  cup:
    line("M14 12H6q0 12 10 13M34 12h8q0 12-10 13", "currentColor", 3) +
    shape("M21 28h6v8h6v6H15v-6h6Z", GOLD) +
    shape("M13 7h22v11a11 11 0 0 1-22 0Z", GOLD),
  seek: stroke(`${oval(21, 21, 11)}M30 30l9 9`),
  frame: stroke("M11 19v-8h8M29 11h8v8M37 29v8h-8M19 37h-8v-8"),
  hand: HAND,
  hide:
    moved("rotate(-14 24 40)", shape(slab(7, 8, 24, 33, 4), "#4f8f4a")) +
    shape(slab(14, 6, 27, 36, 4), "#4f8f4a") +
    line("M19 21q8.500 9 17 0M21 25l-2 4M27.500 27v4M34 25l2 4", CREAM, 2.6),
  devices: stroke(`${slab(5, 9, 26, 30, 4)}M31 19h8q4 0 4 4v12q0 4-4 4H27M18 33h.1`),
  barrow:
    shape(oval(19, 15, 6), "#d8403a") +
    shape(oval(29, 14, 6), "#f6d13f") +
    limb("M3 17l9 3M17 31l-2 10", "#9a6238", 1) +
    shape("M9 18H44L35 32H16Z", "#5f9459") +
    shape(oval(34, 36, 6.5), CREAM),
  child:
    shape(oval(24, 25, 17), "#f6cfa2") +
    shape("M7 24C4 2 44 2 41 24Q30 20 26 13Q20 22 7 24Z", "#8d5730") +
    line("M18 27v1M30 27v1", undefined, 3.5) +
    line("M19 34q5 4 10 0"),
  robot:
    line("M24 13V7") +
    shape(oval(24, 6, 3), "#e8564f") +
    shape(slab(3, 22, 42, 9, 3), GOLD) +
    shape(slab(8, 13, 32, 28, 8), "#b9d3e0") +
    line("M18 24v2M30 24v2", undefined, 4.5) +
    line("M18 34h12"),
  moon: shape("M26 6A18 18 0 1 0 42 30A15 15 0 0 1 26 6Z", GOLD) + line("M13 26q3 3 6 0"),
  star: shape("M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2Z", GOLD),
  bulb:
    moved("translate(24 21)", around(8, line("M0-17v-2", "currentColor", 2.5))) +
    limb("M21 38h6", CREAM, 5) +
    shape("M19 34C19 29 12 27 12 21a12 12 0 0 1 24 0c0 6-7 8-7 13Z", GOLD),
};

/** @typedef {keyof typeof ICONS} IconName */

/** These point along the line of writing, so they turn round with it. @type {IconName[]} */
export const POINTING = ["next", "back", "first", "last", "undo"];

/** @type {(name: IconName) => string} */
export const icon = (name) => svg(48, 48, ICONS[name]);
