// One stretch of a garden: its lawn, fence, path and pond, and the spots where a thing may be put.
// Places are in hundredths of the stretch, so they hold on a screen of any shape.

import { CREAM, INK, line, moved, oval, shape, svg, times, wash } from "../art/pen.js";
import { lit } from "../art/scenery.js";
import { picture } from "../base/dom.js";

/** The middle of a thing's feet. @typedef {{stretch: number, x: number, y: number}} Place */

/** As in app/children/things.py. A stretch has as many spots on its lawn, so one is always free. */
export const TO_A_STRETCH = 18;

/** A thing of a greater size stands over its neighbours' spots. */
export const BROAD = 20;

/** @type {(y: number, ...xs: number[]) => {x: number, y: number}[]} */
const row = (y, ...xs) => xs.map((x) => ({ x, y }));
const ON_THE_LAWN = [
  ...row(57, 10, 29, 69, 87),
  ...row(52, 50),
  ...row(70, 12, 31, 69, 88),
  ...row(83, 11, 31, 69, 89),
  ...row(96, 10, 30, 50, 70, 90),
];
const IN_THE_SKY = row(33, 36, 56, 76);

/** In steps from one spot to the next. @type {(one: Place, other: Place) => number} */
export const apart = (one, other) =>
  one.stretch === other.stretch ? Math.hypot((one.x - other.x) / 20, (one.y - other.y) / 14) : 99;

/** Each thing fills the one spot that it is nearest, if it is near any.
 * @type {(stretch: number, taken: Place[], flies: boolean) => Place[]} */
export function freeSpots(stretch, taken, flies) {
  const spots = [...(flies ? IN_THE_SKY : []), ...ON_THE_LAWN].map((at) => ({ stretch, ...at }));
  const filled = taken.map((place) => {
    const near = spots.filter((spot) => apart(spot, place) < 0.75);
    return near.sort((one, other) => apart(one, place) - apart(other, place))[0];
  });
  return spots.filter((spot) => !filled.includes(spot));
}

/** Where a thing comes to rest that is let go so far across and down a stretch, from 0 to 1.
 * @type {(stretch: number, across: number, down: number, flies: boolean) => Place} */
export function landing(stretch, across, down, flies) {
  /** @type {(share: number, least: number, most: number) => number} */
  const within = (share, least, most) => Math.round(Math.min(most, Math.max(least, share * 100)));
  const x = within(stretch % 2 ? 1 - across : across, 7, 93);
  return { stretch, x, y: within(down, flies ? 18 : 47, 97) };
}

const STONES = [
  [55, 48, 1.5],
  [54, 54, 1.9],
  [51, 61, 2.2],
  [52, 83, 3],
  [50, 91, 3.3],
];

/** @type {(hills: string[]) => string} */
const ground = ([far, near]) =>
  svg(
    100,
    100,
    wash("M0 33Q22 22 48 32Q76 23 100 31V50H0Z", lit("far-hill", far)) +
      wash("M0 38Q50 34 100 38V100H0Z", lit("near-hill", near)) +
      wash("M0 62Q30 54 60 60T100 58V100H0Z", lit("meadow", "#a8d174")) +
      wash("M0 86Q30 78 60 90T100 92V100H0Z", lit("meadow", "#9cca69")) +
      wash("M53 42C54 52 42 58 44 72S42 90 36 100H60C63 88 58 80 56 70S60 52 58 42Z", "#ecd9a8") +
      STONES.map(([x, y, r]) => wash(oval(x, y, r, r * 0.5), CREAM)).join("") +
      wash(oval(20, 73.5, 18, 6), "#8a5a36") +
      wash(oval(20, 72.7, 17, 5), "#a9764a") +
      wash("M62 82C61 72 76 72 84 74S100 80 98 88S84 95 76 93S63 90 62 82Z", "#d9cdb0") +
      wash(
        "M63.5 82C63 74 76 73.5 84 75.5S98.5 81 96.5 87.5S84 93 76 91.5S64 89 63.5 82Z",
        "#9fd8ee",
      ) +
      line("M69 87q2 1 4 0t4 0M84 79q2 1 4 0t4 0", "#e4f6fc", 0.4) +
      wash(oval(80, 89, 2, 1) + oval(93, 83, 1.6, 0.9), "#6fae4c"),
    'preserveAspectRatio="none"',
  );

/** Longer than any stretch, and cut off at its far end. */
const FENCE = svg(
  1200,
  40,
  `<g stroke-width="1" stroke="${INK}">${shape("M-2 14H1202v5H-2ZM-2 28H1202v5H-2Z", "#ead7ae")}${times(
    67,
    (n) => shape(`M${3 + n * 18} 39V8l6-7l6 7V39Z`, "#fffaf0"),
  ).join("")}</g>`,
  'preserveAspectRatio="xMinYMax slice"',
);

const TUFT = svg(
  24,
  16,
  moved("translate(12 14)", line("M-6 0l-3-8M0 0v-11M6 0l3-8", lit("tufts", "#7fb452"), 2.5)),
);
const TUFTS = [
  [4, 82],
  [19, 97],
  [26, 61],
  [36, 82],
  [42, 50],
  [63, 57],
  [65, 97],
  [81, 59],
  [96, 98],
];
const STREWN = [
  [8, 58],
  [38, 66],
  [62, 68],
  [94, 62],
  [33, 95],
  [18, 89],
  [76, 54],
];

/** `size` is as it would be halfway down the lawn.
 * @type {(element: HTMLElement, place: {x: number, y: number}, size: number) => HTMLElement} */
export function stand(element, { x, y }, size) {
  const nearness = 0.78 + (0.45 * Math.max(0, y - 45)) / 50;
  for (const [name, value] of Object.entries({ x, y, size: size * nearness }))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {{hills: string[], strewn: string}} season */
export const grounds = ({ hills, strewn }) => [
  picture(ground(hills), "ground"),
  picture(FENCE, "fence"),
  ...TUFTS.map(([x, y]) => stand(picture(TUFT, "tuft"), { x, y }, 2.6)),
  ...STREWN.map(([x, y]) =>
    stand(
      picture(svg(60, 40, moved("translate(30 20) scale(1.1 0.6)", strewn)), "tuft"),
      { x, y },
      7,
    ),
  ),
];
