// A finished game, turn by turn beside the expert's.

import { line, oval } from "../../art/pen.js";
import { call } from "../../shared/backend.js";
import { gameFacts } from "../../shared/catalogue.js";
import { lineChart } from "../../shared/chart.js";
import { button, h, picture } from "../../shared/dom.js";
import { actions, figure, go, panel, showPage } from "../../shared/page.js";
import { t, tenths } from "../../shared/words.js";
import { consult, moveName } from "./coach.js";
import { orchardPicture, placementOf, trial } from "./plot.js";

/** @import { Choice, ReviewedTurn } from "../../shared/wire.js" */
/** @import { Faces } from "./plot.js" */

/** @type {(faces: Faces, turn: ReviewedTurn, choice: Choice, whose: string) => HTMLElement} */
function diagram(faces, { scene, previews }, { step, expected }, whose) {
  const [verb, row, column] = step.split(/[ ,]/);
  const ring =
    verb === "die"
      ? line(oval(Number(column) * 100 + 50, Number(row) * 100 + 50, 56), "#1551a8", 12)
      : "";
  const over =
    verb === "place" ? trial(faces, placementOf(step), previews[step], scene.trees) : ring;
  return h(
    "figure",
    {},
    h(
      "div",
      { role: "img", "aria-label": moveName(step) },
      picture(orchardPicture(faces, scene, over, verb === "place" ? placementOf(step) : undefined)),
    ),
    h("figcaption", {}, t("review.caption", { whose, expected: tenths(expected) })),
  );
}

/** @type {(id: string, faces: Faces, turn: ReviewedTurn, number: number) => HTMLElement} */
function turnPanel(id, faces, turn, number) {
  const { played, expert, lost, mistake } = turn;
  const retry = async () =>
    go(`#/play/${(await call("retry", { table_id: id, steps: turn.number })).id}`);
  const element = panel(
    t("review.turn", { number }),
    h(
      "p",
      {},
      t(`review.${mistake ? "mistake" : lost < 0.05 ? "same" : "close"}`, { lost: tenths(lost) }),
    ),
    h(
      "div",
      { class: "beside" },
      diagram(faces, turn, played, t("review.you")),
      expert.step !== played.step && diagram(faces, turn, expert, t("review.expert")),
    ),
    actions(button(t("review.retry"), retry, { icon: "again" })),
  );
  element.classList.toggle("mistake", mistake);
  return element;
}

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  const [id, { signal }] = [visit.path[0], visit];
  const frame = { back: `#/play/${id}` };
  const status = h("p", { role: "status" });
  showPage(visit, t("review.title"), [panel("", status)], frame);
  const { score, turns } = await consult(
    () => call("review", { table_id: id }, { signal }),
    signal,
    (text) => status.replaceChildren(text),
  );
  const faces = (await gameFacts("orchard")).pieces.cards;
  const best = h("span", {}, "…");
  const bestLine = button(t("review.line"), `#/solve/${id}`, { icon: "play" });
  const lost = turns.reduce((sum, turn) => sum + turn.lost, 0);
  const series = [
    { name: t("review.you"), values: turns.map(({ played }) => played.expected) },
    { name: t("review.expert"), values: turns.map(({ expert }) => expert.expected) },
  ];
  const summary = panel(
    "",
    h(
      "div",
      { class: "figures-row" },
      figure(t("review.score"), String(score)),
      figure(t("review.lost"), tenths(lost)),
      figure(t("review.best"), best),
    ),
    lineChart(t("review.chart"), series, {
      across: t("review.chart.across"),
      up: t("review.chart.up"),
      first: 1,
      fromZero: false,
    }),
    h("p", { class: "small" }, t("review.fair")),
    actions(bestLine),
  );
  showPage(
    visit,
    t("review.title"),
    [
      summary,
      h(
        "div",
        { class: "turns" },
        turns.map((turn, n) => turnPanel(id, faces, turn, n + 1)),
      ),
    ],
    frame,
  );
  call("best_line", { table_id: id }, { signal }).then(({ score, proved }) => {
    best.replaceChildren(score === null ? "?" : `${score}${proved ? "" : "+"}`);
    bestLine.hidden = score === null;
  });
}
