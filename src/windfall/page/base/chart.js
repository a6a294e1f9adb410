// A line chart. Each line has its own dash and marker, so that it reads in print and in grey.

import { line, moved, numeral, oval, slab, svg, times, wash } from "../art/pen.js";
import { h, picture } from "./dom.js";
import { inSeries } from "./words.js";

const INK = "var(--ink)";
const STYLES = [
  { colour: "var(--series-1)", dash: "", marker: oval(0, 0, 4.5) },
  { colour: "var(--series-2)", dash: "9 6", marker: "M-4-4h8v8h-8Z" },
  { colour: "var(--series-3)", dash: "2 6", marker: "M0-6L6 4H-6Z" },
  { colour: "var(--series-4)", dash: "12 5 2 5", marker: "M0-6L6 0L0 6L-6 0Z" },
];
const [HEIGHT, LEFT, BOTTOM, MARGIN] = [250, 38, 28, 12];

/** @type {(series: number, points: number[][]) => string} */
function stroke(series, points) {
  const { colour, dash } = STYLES[series % STYLES.length];
  // Each time the styles come round again, the markers move on by one.
  const { marker } = STYLES[(series + Math.floor(series / STYLES.length)) % STYLES.length];
  const markers =
    points.length > 60
      ? []
      : points.map(([x, y]) => moved(`translate(${x} ${y})`, wash(marker, colour)));
  return `<g stroke-dasharray="${dash}">${line(`M${points.join("L")}`, colour, 2.5)}</g>${markers.join("")}`;
}

/** @type {(span: number, most: number) => number} */
const roundStep = (span, most) =>
  [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => span / step <= most) ?? span;

/** @param {string} caption
 * @param {{name: string, values: number[]}[]} series
 * @param {{across: string, up: string, first?: number, fromZero?: boolean}} axes
 *   `across` and `up` are their labels, and `first` numbers the first value. */
export function lineChart(caption, series, { across, up, first = 0, fromZero = true }) {
  const width = Math.min(560, innerWidth); // Drawn narrower on a phone, so its numbers stay legible.
  const values = series.flatMap((each) => each.values).concat(fromZero ? [0] : []);
  const step = roundStep(Math.max(...values) - Math.min(...values), 5);
  const low = Math.floor((Math.min(...values) - Number(!fromZero)) / step) * step;
  const high = Math.max(
    low + step,
    Math.ceil((Math.max(...values) + Number(!fromZero)) / step) * step,
  );
  const last = Math.max(1, ...series.map((each) => each.values.length - 1));
  /** @type {(n: number) => number} */
  const x = (n) => LEFT + ((width - LEFT - MARGIN) * n) / last;
  /** @type {(value: number) => number} */
  const y = (value) => MARGIN + ((HEIGHT - BOTTOM - MARGIN) * (high - value)) / (high - low);
  const grid = times((high - low) / step + 1, (n) => low + n * step).map(
    (value) =>
      line(`M${LEFT} ${y(value)}H${x(last)}`, "var(--edge)", 0.6) +
      numeral(value, 16, y(value), 14, INK),
  );
  // A forced dark mode darkens the page behind the chart, but not its numbers.
  const paper = wash(slab(0, 0, width, HEIGHT, 8), "var(--paper)");
  const stride = roundStep(last, 10);
  const ticks = times(Math.floor(last / stride) + 1, (n) =>
    numeral(first + n * stride, x(n * stride), HEIGHT - 9, 14, INK),
  );
  const lines = series.map((each, n) =>
    stroke(
      n,
      each.values.map((value, at) => [x(at), y(value)]),
    ),
  );
  const legend = series.map(({ name }, n) =>
    h(
      "li",
      {},
      picture(
        svg(
          48,
          16,
          stroke(n, [
            [6, 8],
            [42, 8],
          ]),
        ),
      ),
      name,
    ),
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
      picture(svg(width, HEIGHT, [paper, ...grid, ...ticks, ...lines].join(""))),
    ),
    h("p", { class: "axis across" }, across),
    h("ul", { class: "legend cluster" }, legend),
  );
}
