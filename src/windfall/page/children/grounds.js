// One stretch of a garden: its lawn, fence, path and pond, and the spot where each thing belongs.
// Places are in hundredths of the stretch, so they hold on a screen of any shape.

import { CREAM, INK, line, moved, oval, shape, svg, times, wash } from "../art/pen.js";
import { lit } from "../art/scenery.js";
import { h, picture } from "../base/dom.js";

/** The middle of its feet, across and down, and its size if it stood halfway down the lawn.
 * @type {Record<string, [number, number, number]>} */
const SPOTS = {
  sun: [89, 17, 13],
  butterfly: [33, 19, 8.5],
  rainbow: [57, 27, 24],
  bee: [78, 27, 8],
  bird: [45, 36, 8.5],
  oak: [19, 50, 33],
  birdhouse: [67, 49, 14],
  tree: [86, 51, 21],
  toadstool: [35, 56, 8],
  caterpillar: [19, 61, 7],
  pinwheel: [73, 65, 11],
  can: [91, 67, 9],
  bluebells: [32, 71, 9.5],
  daisy: [9, 73, 10.5],
  squirrel: [50, 77, 16],
  tulip: [21, 76, 9.5],
  duck: [73, 83, 10],
  frog: [88, 88, 7],
  ladybird: [27, 89, 5.5],
  seed: [25, 76, 10],
  strawberry: [10, 93, 6.5],
  snail: [45, 96, 6],
};

const STONES = [
  [55, 48, 1.5],
  [54, 54, 1.9],
  [51, 61, 2.2],
  [52, 83, 3],
  [50, 91, 3.3],
];

const GROUND = svg(
  100,
  100,
  wash("M0 33Q22 22 48 32Q76 23 100 31V50H0Z", lit("far-hill", "#c2e0a4")) +
    wash("M0 38Q50 34 100 38V100H0Z", lit("near-hill", "#b3d880")) +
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

/** @type {(element: HTMLElement, place: number[]) => HTMLElement} */
function stand(element, [x, y, size]) {
  const nearness = 0.78 + (0.45 * Math.max(0, y - 45)) / 50;
  for (const [name, value] of Object.entries({ x, y, size: size * nearness }))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @type {(things: [spot: string, element: HTMLElement][]) => HTMLElement} */
export const stretch = (things) =>
  h(
    "div",
    { class: "stretch" },
    picture(GROUND, "ground"),
    picture(FENCE, "fence"),
    TUFTS.map((place) => stand(picture(TUFT, "tuft"), [...place, 2.6])),
    things.map(([spot, element]) => stand(element, SPOTS[spot])),
  );
