// A line chart. Each line has its own dash and marker, so that it reads in print and in grey.

import { numeral, oval, times, wash } from "../art/pen.js";
import { h, picture } from "./dom.js";
import { inSeries } from "./words.js";

const INK = "var(--ink)";
const STYLES = [
  { colour: "var(--series-1)", dash: "", marker: oval(0, 0, 4.5) },
  { colour: "var(--series-2)", dash: "9 6", marker: "M-4-4h8v8h-8Z" },
  { colour: "var(--series-3)", dash: "2 6", marker: "M0-6L6 4H-6Z" },
  { colour: "var(--series-4)", dash: "12 5 2 5", marker: "M0-6L6 0L0 6L-6 0Z" },
];
/** The plot's edges, in hundredths of the picture. Only places scale with the picture, so that
 * its numbers and lines are as large as the page's text at any width, and no resize redraws it. */
const [LEFT, RIGHT, TOP, BOTTOM] = [10, 96, 6, 86];

/** @type {(points: number[][], colour: string, width: number, dash?: string) => string} */
const polyline = (points, colour, width, dash = "") =>
  `<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="M${points.join("L")}" fill="none" stroke="${colour}" stroke-width="${width}em" stroke-dasharray="${dash}" vector-effect="non-scaling-stroke"/></svg>`;

/** Something drawn about the origin, 16 units to the em. @type {(x: number, y: number, body: string) => string} */
const pinned = (x, y, body) =>
  `<svg x="${x}%" y="${y}%" width="1em" height="1em" viewBox="0 0 16 16" overflow="visible">${body}</svg>`;

/** @type {(body: string) => string} */
const stretching = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${body}</svg>`;

/** @type {(series: number, points: number[][]) => string} */
function stroke(series, points) {
  const { colour, dash } = STYLES[series % STYLES.length];
  // Each time the styles come round again, the markers move on by one.
  const { marker } = STYLES[(series + Math.floor(series / STYLES.length)) % STYLES.length];
  const markers =
    points.length > 60 ? [] : points.map(([x, y]) => pinned(x, y, wash(marker, colour)));
  return polyline(points, colour, 0.16, dash) + markers.join("");
}

/** @type {(span: number, most: number) => number} */
const roundStep = (span, most) =>
  [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => span / step <= most) ?? span;

/** @param {string} caption
 * @param {{name: string, values: number[]}[]} series
 * @param {{across: string, up: string, first?: number, fromZero?: boolean}} axes
 *   `across` and `up` are their labels, and `first` numbers the first value. */
export function lineChart(caption, series, { across, up, first = 0, fromZero = true }) {
  const values = series.flatMap((each) => each.values).concat(fromZero ? [0] : []);
  const step = roundStep(Math.max(...values) - Math.min(...values), 5);
  const low = Math.floor((Math.min(...values) - Number(!fromZero)) / step) * step;
  const high = Math.max(
    low + step,
    Math.ceil((Math.max(...values) + Number(!fromZero)) / step) * step,
  );
  const last = Math.max(1, ...series.map((each) => each.values.length - 1));
  /** @type {(n: number) => number} */
  const x = (n) => LEFT + ((RIGHT - LEFT) * n) / last;
  /** @type {(value: number) => number} */
  const y = (value) => TOP + ((BOTTOM - TOP) * (high - value)) / (high - low);
  const grid = times((high - low) / step + 1, (n) => low + n * step).map(
    (value) =>
      polyline(
        [LEFT, RIGHT].map((edge) => [edge, y(value)]),
        "var(--edge)",
        0.05,
      ) + pinned(LEFT / 2, y(value), numeral(value, 0, 0, 16, INK)),
  );
  // A forced dark mode darkens the page behind the chart, but not its numbers.
  const paper = '<rect width="100%" height="100%" rx="8" fill="var(--paper)"/>';
  const stride = roundStep(last, 7);
  const ticks = times(Math.floor(last / stride) + 1, (n) =>
    pinned(x(n * stride), BOTTOM, numeral(first + n * stride, 0, 18, 16, INK)),
  );
  const lines = series.map((each, n) =>
    stroke(
      n,
      each.values.map((value, at) => [x(at), y(value)]),
    ),
  );
  const sample = [12, 88].map((along) => [along, 50]);
  const legend = series.map(({ name }, n) =>
    h("li", {}, picture(stretching(stroke(n, sample))), name),
  );
  const spoken = series
    .map((each) => `${each.name}: ${inSeries(each.values.slice(-60).map(Math.round))}`)
    .join(". ");
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, caption),
    h("p", { class: "axis up" }, up),
    h(
      "div",
      { role: "img", "aria-label": spoken },
      picture(stretching([paper, ...grid, ...ticks, ...lines].join(""))),
    ),
    h("p", { class: "axis across" }, across),
    h("ul", { class: "legend cluster" }, legend),
  );
}
