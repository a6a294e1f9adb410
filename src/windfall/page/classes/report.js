// The projector's page after a round. It is sent no name, and no one child's figures.

import { bear, monkey } from "../art/woodland.js";
import { call, watch } from "../base/backend.js";
import { lineChart } from "../base/chart.js";
import { button, fill, h, picture, saveFile } from "../base/dom.js";
import { panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { STAGES } from "../games/acorns/art.js";
import { pictured, scene } from "../games/acorns/lesson-pictures.js";

/** @import { RoundReport } from "../base/wire.js" */

/** @type {(report: RoundReport) => HTMLElement} */
function chart({ round, figures, finished, savings_before, finished_before }) {
  const tables = [finished, finished_before];
  const series = [figures.savings, savings_before]
    .map((values, n) => ({
      name: t("lesson.report.line", { number: round - n, count: tables[n] }),
      values,
    }))
    .filter(({ values }) => values.length);
  const axes = { across: t("debrief.chart.across"), up: "" };
  return lineChart(t("lesson.report.chart"), series, axes);
}

/** @type {(report: RoundReport) => HTMLElement} */
function totals({ figures, advanced }) {
  /** @type {(art: string, key: string, count: number) => HTMLElement} */
  const total = (art, key, count) =>
    h("li", {}, picture(art), h("p", {}, h("strong", {}, String(count)), t(key)));
  return h(
    "ul",
    { class: "totals" },
    total(STAGES.save, "lesson.report.kept", figures.savings.at(-1) ?? 0),
    total(STAGES.eat, "debrief.count.eaten", figures.eaten),
    total(STAGES.share, "debrief.count.shared", figures.shared),
    advanced && total(bear("happy"), "debrief.count.given", figures.given),
    advanced && total(monkey(), "debrief.count.lost", figures.lost),
  );
}

/** @type {(report: RoundReport) => HTMLElement} */
function answers({ question: { name, choices }, answers, pupils }) {
  const bars = choices.map((choice) => {
    const bar = h("span", { class: "share-bar" });
    bar.style.setProperty("--share", String(answers[choice] / Math.max(1, pupils)));
    const [art, words] = pictured(name, choice);
    return h("li", {}, art, h("p", {}, words, bar), h("strong", {}, String(answers[choice])));
  });
  const answered = Object.values(answers).reduce((sum, count) => sum + count, 0);
  return panel(
    "",
    h("h2", {}, scene(name), t(`lesson.question.${name}`)),
    h("ul", { class: "class-answers" }, bars),
    h("p", { class: "centred" }, t("lesson.report.answered", { answers: answered, all: pupils })),
  );
}

/** @type {(report: RoundReport) => HTMLElement[]} */
function parts(report) {
  if (!report.finished)
    return [panel("", h("p", { class: "centred" }, t("lesson.report.waiting"))), answers(report)];
  const points = report.talking_points.map(({ topic, count }) =>
    h("li", { class: "panel" }, t(`lesson.ask.${topic}`, { count })),
  );
  return [
    panel("", chart(report)),
    answers(report),
    totals(report),
    h("ol", { class: "talking-points", "aria-label": t("debrief.talk") }, points),
  ];
}

/** `#/class-report/ID/ROUND`, and `/screen` after it when the projector opened it.
 * @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  const which = { class_id: visit.path[0], round_number: Number(visit.path[1]) };
  const [body, status] = [h("div", { class: "findings" }), h("p", { role: "status" })];
  /** @param {RoundReport} report */
  function draw(report) {
    const { finished, tables: all } = report;
    fill(status, finished < all && t("lesson.report.some", { finished, all }));
    fill(body, parts(report));
  }
  const [first] = await Promise.all([
    call("round_report", which, { signal }),
    useStylesheet("classes/report.css"),
  ]);
  draw(first);
  // The dashboard names idle children, so the projector must not go back to it.
  const back = `#/class/${which.class_id}${visit.path[2] === "screen" ? "/screen" : ""}`;
  const csv = async () => saveFile(await call("export_class", { class_id: which.class_id }));
  showPage(visit, t("lesson.report.title", { number: which.round_number }), [body], {
    back,
    kind: "class-report",
    tools: [
      status,
      button(t("lesson.report.sheets"), `#/class-sheets/${which.class_id}/${which.round_number}`),
      button(t("lesson.report.csv"), csv),
    ],
  });
  watch("watch_report", which, {
    signal,
    onNews: draw,
    onLost: (refused) =>
      refused ? location.replace("#/rooms") : fill(status, t("lesson.report.lost")),
  });
}
