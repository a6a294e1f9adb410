// The projector's page after a round. It is sent no name, and no one child's figures.

import { bear, monkey } from "../art/woodland.js";
import { call, hostKey } from "../base/backend.js";
import { lineChart } from "../base/chart.js";
import { button, h, picture, saveFile } from "../base/dom.js";
import { page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { STAGES } from "../games/acorns/art.js";
import { pictured, scene } from "../games/acorns/lesson-pictures.js";
import { Following } from "../lobby/following.js";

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

/** @type {(class_id: string, report: RoundReport, lost: boolean) => HTMLElement[]} */
function reportPage(class_id, report, lost) {
  const { round, finished, tables: all } = report;
  const some = finished < all && t("lesson.report.some", { finished, all });
  const csv = async () => saveFile(await call("export_class", { class_id }));
  const body = h("div", { class: "findings" }, parts(report));
  return page(t("lesson.report.title", { number: round }), [body], {
    back: `#/class/${class_id}`,
    kind: "class-report",
    tools: [
      h("p", { role: "status" }, lost ? t("lesson.report.lost") : some),
      button(t("lesson.report.sheets"), `#/class-sheets/${class_id}/${round}`),
      button(t("lesson.report.csv"), csv),
    ],
  });
}

/** `#/class-report/ID/ROUND`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, round] = visit.path;
  const args = { class_id: id, round_number: Number(round) };
  const lobby = new Following(visit, { id, feed: "watch_report", args, tokens: () => [hostKey()] });
  const [isOpen] = await Promise.all([lobby.connect(), useStylesheet("classes/report.css")]);
  if (isOpen) lobby.show((report) => reportPage(id, report, lobby.lost));
}
