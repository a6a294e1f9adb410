// Hills, sky and trees: the world that all three games share.

import {
  BARK,
  LEAF,
  line,
  memoized,
  moved,
  oval,
  puff,
  shadow,
  shape,
  svg,
  times,
  wash,
} from "./pen.js";
import { dayOf, falling, SEASONS, SKY_SIGHTS } from "./seasons.js";

/** @import { Day } from "./seasons.js" */

/** A scatter that is the same on every drawing. @type {(n: number) => number} */
const scatter = (n) => (((Math.sin(n * 127.1) * 43758.5) % 1) + 1) % 1;

/** The evening theme sets these. A picture that is taken out of the page stays in daylight.
 * @type {(name: string, daylight: string) => string} */
export const lit = (name, daylight) => `var(--${name}, ${daylight})`;

const CLOUD = wash(
  "M-46 12C-62 12-60-8-44-7C-42-24-18-28-10-15C0-32 30-26 30-8C50-14 58 12 40 12Z",
  lit("cloud", "#fff"),
  0.85,
);
/** @type {(crown: string) => string} */
const farTree = (crown) =>
  wash("M-2 0h4v-16h-4Z", lit("far-trees", "#86a566")) +
  wash(puff(0, -24, 12, 12, 7), lit("far-trees", crown));

/** Sky and meadow, with the hills at `horizon`.
 * @type {(width: number, height: number, horizon: number, day?: Day) => string} */
export function meadow(width, height, horizon, day = dayOf(0)) {
  const { hills, trees, strewn } = SEASONS[day.season];
  const sight = SKY_SIGHTS[day.weather];
  const unit = Math.min(1.6, Math.max(0.6, Math.min(width, height) / 600));
  /** @type {(count: number, draw: (n: number) => string, y: (n: number) => number) => string} */
  const spread = (count, draw, y) =>
    times(Math.ceil(count), (n) => {
      const x = ((n + scatter(n + count)) * width) / Math.ceil(count);
      const size = unit * (0.7 + 0.5 * scatter(n + 5));
      return moved(
        `translate(${x.toFixed()} ${y(n).toFixed()}) scale(${size.toFixed(2)})`,
        draw(n),
      );
    }).join("");
  /** @type {(top: number, swell: number, fill: string) => string} */
  const hill = (top, swell, fill) =>
    wash(
      `M0 ${top}Q${width / 4} ${top - swell} ${width / 2} ${top}T${width} ${top}V${height}H0Z`,
      fill,
    );
  /** @type {(n: number) => string} */
  const growth = (n) => (strewn && n % 2 ? strewn : plant(n));
  /** @type {(n: number) => string} */
  const plant = (n) =>
    n % 4 || day.season === "winter"
      ? line("M-6 0l-3-8M0 0v-11M6 0l3-8", lit("tufts", "#8dbf5e"), 2.5)
      : wash(puff(0, 0, 4, 4, 5), lit("daisies", "#fffbea")) + wash(oval(0, 0, 2), "#f5c542");
  return svg(
    width,
    height,
    wash(`M0 0H${width}V${height}H0Z`, lit("sky", "#cdeaf3")) +
      wash(
        oval(width / 2, horizon, width * 0.9, horizon * 0.55),
        lit("afterglow", "#eaf5e8"),
        0.7,
      ) +
      (sight
        ? moved(`translate(${width * 0.42} ${horizon}) scale(${Math.min(horizon / 100, 2)})`, sight)
        : "") +
      spread(
        width / (260 * unit),
        () => CLOUD + falling(day),
        (n) => horizon * (0.2 + 0.35 * scatter(n + 2)),
      ) +
      hill(horizon - 22 * unit, 50 * unit, lit("far-hill", hills[0])) +
      spread(
        width / (110 * unit),
        () => farTree(trees),
        () => horizon + 6 * unit,
      ) +
      hill(horizon, -26 * unit, lit("near-hill", hills[1])) +
      hill(horizon + (height - horizon) * 0.55, 50 * unit, lit("meadow", "#a8d174")) +
      spread(
        width / (26 * unit),
        growth,
        (n) => horizon + (height - horizon) * (0.1 + 0.9 * scatter(n + 9)),
      ),
    'preserveAspectRatio="xMidYMax slice"',
  );
}

/** A broad tree, 200 square. `hanging` is drawn on its crown.
 * @type {(hanging?: string, leaf?: string) => string} */
export const broadTree = (hanging = "", leaf = LEAF) =>
  svg(
    200,
    200,
    shadow(100, 191, 58) +
      shape(
        "M70 192C86 182 88 160 85 120H115C112 160 114 182 132 192Q112 196 104 191Q88 197 70 192Z",
        BARK,
      ) +
      line("M95 150q-2 14 0 26M106 160q0 10 4 20", "#7a4a28") +
      shape(puff(100, 80, 82, 57, 15), leaf) +
      wash(puff(88, 56, 54, 30, 9), "#fff", 0.14) +
      line(
        "M34 96q7 9 16 5M146 106q9 3 15-6M88 122q9 7 18 0M120 34q8-4 14 3M44 56q2-9 11-9",
        "#3f7a34",
        2.4,
      ) +
      hanging,
  );

/** The meadow behind a table.
 * @type {(box: {w: number, h: number}, horizon: number, day?: Day) => string} */
export const backdrop = memoized(({ w, h }, horizon, day) => meadow(w, h, horizon, day));
