// What a class found in a round, for the projector. It has no name, and no one child's figures.

import { acorn, bear, monkey, squirrel } from "../../art/woodland.js";
import { lineChart } from "../../base/chart.js";
import { dataGrid, h, picture } from "../../base/dom.js";
import { panel } from "../../base/page.js";
import { t } from "../../base/words.js";
import { STAGES } from "./art.js";
import { pictured, scene } from "./lesson-pictures.js";

/** @import { RoundFigures, RoundReport } from "../../base/wire.js" */

/** Draws the control with which a teacher counts the hands for one picture.
 * @typedef {(choice: string, words: string) => HTMLElement} Counter */

/** @typedef {{name: string, figures: RoundFigures}} Column */

/** The round before and this one, if they have finished tables. @type {(report: RoundReport) => Column[]} */
const columns = ({ round, figures, finished, figures_before, finished_before }) =>
  [
    { number: round - 1, count: finished_before, figures: figures_before },
    { number: round, count: finished, figures },
  ]
    .filter(({ count }) => count)
    .map(({ figures, ...values }) => ({ name: t("lesson.report.line", values), figures }));

/** @type {(part: number, whole: number) => HTMLElement} */
function bar(part, whole) {
  const element = h("span", { class: "share-bar" });
  element.style.setProperty("--share", String(part / Math.max(1, whole)));
  return element;
}

/** @type {(rounds: Column[]) => HTMLElement} */
function chart(rounds) {
  const series = rounds.map(({ name, figures }) => ({ name, values: figures.savings }));
  const axes = { across: t("debrief.chart.across"), up: "" };
  return panel("", lineChart(t("lesson.report.chart"), series, axes));
}

/** @type {(rounds: Column[], advanced: boolean) => HTMLElement} */
function totals(rounds, advanced) {
  /** @type {[Exclude<keyof RoundFigures, "savings">, string, string, boolean][]} */
  const all = [
    ["saved", acorn(), "debrief.count.saved", true],
    ["eaten", STAGES.eat, "debrief.count.eaten", true],
    ["shared", STAGES.share, "debrief.count.shared", true],
    ["given", bear("happy"), "debrief.count.given", advanced],
    ["lost", monkey(), "debrief.count.lost", advanced],
    ["began", squirrel("oliver", "happy"), "teacher.fair", false],
    ["kept", STAGES.save, "lesson.report.kept", true],
  ];
  const shown = all
    .map(([what, art, key, always]) => {
      return { art, key, always, counts: rounds.map(({ figures }) => figures[what]) };
    })
    .filter(({ always, counts }) => always || counts.some(Boolean));
  const most = Math.max(...shown.flatMap(({ counts }) => counts));
  const rows = shown.map(({ art, key, counts }) => [
    h("p", {}, picture(art), t(key)),
    ...counts.map((count) => h("p", {}, h("strong", {}, String(count)), bar(count, most))),
  ]);
  const title = t("lesson.report.totals");
  return h(
    "section",
    { class: "panel totals" },
    dataGrid(title, [title, ...rounds.map(({ name }) => name)], rows),
    rounds.some(({ figures }) => figures.began || figures.lost) &&
      h("p", { class: "small" }, t("lesson.report.jars")),
  );
}

/** @type {(report: RoundReport, counter?: Counter) => HTMLElement} */
function answers({ question: { name, choices }, answers, pupils }, counter) {
  const answered = Object.values(answers).reduce((sum, count) => sum + count, 0);
  const bars = choices.map((choice) => {
    const [art, words] = pictured(name, choice);
    const count = counter?.(choice, words) ?? h("strong", {}, String(answers[choice]));
    const share = bar(answers[choice], counter ? answered : pupils);
    return h("li", { key: choice }, art, h("p", {}, words, share), count);
  });
  return panel(
    "",
    h("h2", {}, scene(name), t(`lesson.question.${name}`)),
    h("ul", { class: "class-answers" }, bars),
    counter
      ? h("p", { class: "centred small screen-only" }, t("lesson.hands"))
      : h(
          "p",
          { class: "centred" },
          t("lesson.report.answered", { answers: answered, all: pupils }),
        ),
  );
}

/** It needs report.css, and a page of the kind `projected`.
 * @type {(report: RoundReport, counter?: Counter) => HTMLElement} */
export function findings(report, counter) {
  const [rounds, { finished, figures, advanced, talking_points }] = [columns(report), report];
  const points = talking_points.map(({ topic, count }) =>
    h("li", { class: "panel" }, t(`lesson.ask.${topic}`, { count })),
  );
  const waiting = counter
    ? t("lesson.report.untyped", { number: report.round })
    : t("lesson.report.waiting");
  return h(
    "div",
    { class: "findings" },
    figures.savings.length > 0 && chart(rounds),
    finished ? totals(rounds, advanced) : panel("", h("p", { class: "centred" }, waiting)),
    answers(report, counter),
    finished > 0 && h("ol", { class: "talking-points", "aria-label": t("debrief.talk") }, points),
  );
}
