// A pupil's worksheet, on one sheet of paper. The younger one needs no reading or writing.

import { moved, shape, svg, times } from "../art/pen.js";
import { bear, monkey, squirrel } from "../art/woodland.js";
import { dataGrid, h, picture } from "../base/dom.js";
import { panel } from "../base/page.js";
import { t } from "../base/words.js";
import { STAGES } from "../games/acorns/art.js";
import { pictured } from "../games/acorns/lesson-pictures.js";

/** @import { Child } from "../base/dom.js" */

const BLANK_ACORN =
  shape("M-11 0C-12 10-5 15 0 17C5 15 12 10 11 0Z", "#fff") +
  shape("M-13-1C-14-14 14-14 13-1Q0 3-13-1ZM0-11l2-5", "#fff");

/** Thirty to colour, in fives as the game counts them. */
function blankAcorns() {
  /** @type {(n: number) => string} */
  const place = (n) => {
    const [column, row] = [n % 15, Math.floor(n / 15)];
    return `translate(${16 + column * 32 + Math.floor(column / 5) * 18} ${20 + row * 40})`;
  };
  return picture(svg(516, 80, times(30, (n) => moved(place(n), BLANK_ACORN)).join("")), "blanks");
}

/** Words, and a line to write on. @type {(key: string, values?: Record<string, number>) => HTMLElement} */
const blank = (key, values) => h("p", { class: "blank" }, h("span", {}, t(key, values)));

/** @type {(count: number) => HTMLElement[]} */
const lines = (count) => times(count, () => h("p", { class: "blank" }));

/** @type {(art: string, key: string, ...body: (Child | Child[])[]) => HTMLElement} */
const task = (art, key, ...body) =>
  h("li", {}, h("h3", {}, picture(art), t(`lesson.task.${key}`)), ...body);

/** @type {(art: string, key: string) => HTMLElement} */
const drawing = (art, key) => task(art, key, h("div", { class: "frame" }));

function younger() {
  const choices = ["save", "eat", "share"].map((choice) => h("p", {}, pictured("found", choice)));
  return [
    task(
      STAGES.collect,
      "colour",
      [1, 2].map((number) =>
        h("p", { class: "to-colour" }, t("teacher.round", { number }), blankAcorns()),
      ),
    ),
    task(squirrel("amelia", "wow"), "circle", h("div", { class: "to-circle" }, choices)),
    drawing(STAGES.save, "draw.saving"),
    drawing(bear("happy"), "draw.helping"),
    drawing(monkey(), "draw.waste"),
  ];
}

function older() {
  const rounds = [1, 2].map((number) => blank("teacher.round", { number }));
  /** @type {(key: string, parts: string[]) => HTMLElement[]} */
  const blanks = (key, parts) => parts.map((part) => blank(`lesson.task.${key}.${part}`));
  return [
    task(
      STAGES.collect,
      "record",
      h("div", { class: "side-by-side" }, rounds),
      blanks("record", ["why"]),
      lines(1),
    ),
    task(STAGES.eat, "sum", blanks("sum", ["days", "again"])),
    task(
      STAGES.save,
      "goal",
      h("div", { class: "side-by-side" }, blanks("goal", ["what", "cost", "weekly", "weeks"])),
    ),
    task(bear("happy"), "helping", lines(2)),
    task(monkey(), "waste", lines(2)),
  ];
}

const WEEKS = 8;

function weeksToFillIn() {
  const heads = [t("lesson.chart.week"), ...times(WEEKS, (n) => String(n + 1))];
  const rows = ["added", "total"].map((row) => [
    t(`lesson.chart.${row}`),
    ...times(WEEKS, () => ""),
  ]);
  return dataGrid(t("lesson.chart"), heads, rows);
}

/** A strip to cut off and take home. @type {(ages: import("./choices.js").Ages) => HTMLElement} */
const savingsChart = (ages) =>
  h(
    "div",
    { class: "savings-chart" },
    h("h3", {}, picture(STAGES.save), t("lesson.chart")),
    ages === "older"
      ? [blank("lesson.chart.goal"), weeksToFillIn()]
      : [
          h("p", {}, t("lesson.chart.colour")),
          h(
            "div",
            { class: "to-colour" },
            blankAcorns(),
            h("p", { class: "frame small" }, t("lesson.chart.goal")),
          ),
        ],
  );

/** @type {(ages: import("./choices.js").Ages) => HTMLElement} */
export function worksheet(ages) {
  const sheet = panel(
    "",
    h(
      "header",
      {},
      picture(squirrel("emily", "happy")),
      h("h2", {}, t("acorns.title")),
      blank("children.name"),
    ),
    h("ol", { class: `tasks ${ages}` }, { younger, older }[ages]()),
    savingsChart(ages),
  );
  sheet.classList.add("paper", "worksheet");
  return sheet;
}
