// The best possible line, for a typed deal or a finished game, to step through.
// With `stopped` in the address nothing is searched, and the best that was found is shown.

import { call } from "../base/backend.js";
import { button, field, fill, h } from "../base/dom.js";
import { LONGEST_DEAL_TEXT } from "../base/limits.js";
import { actions, figure, go, page, panel } from "../base/page.js";
import { englishDetail, Refusal } from "../base/refusal.js";
import { childOf } from "../base/signals.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { locale, t } from "../base/words.js";
import { consult } from "../games/orchard/coach.js";
import { openDisplay } from "../table/display.js";
import { addControls } from "../table/replay.js";
import { entered } from "./player-page.js";

/** @import { Progress } from "../base/backend.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { BestLine } from "../base/wire.js" */

const HOME = "#/new/orchard";

/** This screen's address for the same game or deal, with more in its query.
 * @type {(visit: Visit, more?: Record<string, string>) => string} */
function addressOf({ path: [id], query }, more = {}) {
  const search = new URLSearchParams(id ? more : { deal: query.get("deal") ?? "", ...more });
  return `#/solve${id ? `/${id}` : ""}?${search}`;
}

/** @type {(typed: string) => string} */
const formAddress = (typed) => `#/solve?${new URLSearchParams({ typed })}`;

/** @type {(visit: Visit) => string} */
const backFrom = ({ path: [id], query }) =>
  id ? `#/review/${id}` : formAddress(query.get("deal") ?? "");

/** @type {(found: BestLine) => string} */
const resultText = ({ score, proved }) =>
  score === null ? t("solve.nothing") : t(proved ? "solve.proved" : "solve.unproved", { score });

/** @type {(visit: Visit, search: boolean, onProgress?: (progress: Progress) => void) => Promise<BestLine>} */
const ask = ({ path: [id], query, signal }, search, onProgress) =>
  id
    ? call("best_line", { table_id: id, search }, { signal, onProgress })
    : call("solve", { deal: query.get("deal") ?? "", search }, { signal, onProgress });

/** @type {(visit: Visit, back: string, body: () => import("../base/dom.js").Child[]) => () => unknown} */
const showPanels = ({ root, signal }, back, body) =>
  view(root, () => page(t("solve.title"), body(), { back }), signal);

/** @type {(visit: Visit, typed: string, problem?: Refusal) => HTMLElement} */
function dealForm(visit, typed, problem) {
  const box = { name: "deal", required: true, maxlength: LONGEST_DEAL_TEXT, rows: 2 };
  function solve() {
    const deal = entered(visit, "deal");
    if (!deal) return;
    history.replaceState(history.state, "", formAddress(deal)); // Back finds the cards.
    go(`#/solve?${new URLSearchParams({ deal })}`);
  }
  return panel(
    "",
    field(t("solve.deal"), h("textarea", { ...box, placeholder: "4 7 8 3 14 18 2 10 9" }, typed)),
    h("p", { class: "small" }, t("solve.marks")),
    problem && h("p", { role: "alert" }, problem.message),
    englishDetail(problem),
    actions(button(t("solve.go"), solve, { kind: "go" })),
  );
}

/** Leaving this address ends the request, and with it the search. @param {Visit} visit */
function search(visit) {
  /** @type {{status?: string} & Partial<Progress>} */
  const soFar = {};
  const stop = () => location.replace(addressOf(visit, { stopped: "" }));
  const draw = () => [
    h("p", { role: "status" }, soFar.status),
    h("progress", { "aria-hidden": "true" }),
    // Outside the status, or a screen reader would read out ten of these a second.
    h(
      "div",
      { class: "figures-row" },
      figure(t("solve.best"), String(soFar.best ?? "–")),
      figure(t("solve.positions"), (soFar.positions ?? 0).toLocaleString(locale)),
    ),
    actions(button(t("solve.stop"), stop)),
  ];
  const life = childOf(visit.signal); // A board takes the page's place.
  const panels = () => [panel("", draw())];
  const redraw = showPanels({ ...visit, signal: life.signal }, backFrom(visit), panels);
  /** @param {typeof soFar} news */
  const note = (news) => {
    Object.assign(soFar, news);
    redraw();
  };
  const asking = () => ask(visit, true, note);
  const found = consult(asking, visit.signal, (status) => note({ status }), t("solve.searching"));
  return found.finally(() => life.abort());
}

/** @type {(visit: Visit, found: BestLine) => void} */
function showStopped(visit, found) {
  const [id] = visit.path;
  showPanels(visit, id ? backFrom(visit) : HOME, () => [
    !id && dealForm(visit, visit.query.get("deal") ?? ""),
    panel(
      "",
      h("p", { role: "status" }, h("strong", {}, resultText(found))),
      actions(
        found.line &&
          button(t("solve.line"), addressOf(visit, { stopped: "line" }), { icon: "play" }),
        id && button(t("solve.again"), () => location.replace(addressOf(visit)), { icon: "seek" }),
      ),
    ),
  ]);
}

/** @type {(scene: import("../table/types.js").Scene) => boolean} */
const isToPlace = (scene) => "phase" in scene && scene.phase === "place";

/** @type {(visit: Visit, found: BestLine, back: string) => Promise<void>} */
async function showLine(visit, found, back) {
  if (!found.line)
    return void showPanels(visit, back, () => [panel("", h("p", {}, t("solve.unseen")))]);
  const display = await openDisplay(visit, found.line, false);
  fill(display.left, button(t("back"), back, { icon: "back", bare: true }));
  fill(display.right, h("strong", { class: "banner" }, resultText(found)));
  const frames = found.line.frames ?? [];
  // The first frames only deal the cards, on an empty field.
  addControls(display, frames, null, { from: frames.findIndex(({ scene }) => isToPlace(scene)) });
}

/** @param {Visit} visit */
export async function show(visit) {
  await useStylesheet("orchard/pages.css");
  const { path, query } = visit;
  const deal = query.get("deal");
  if (!path[0] && !deal)
    return void showPanels(visit, HOME, () => [dealForm(visit, query.get("typed") ?? "")]);
  try {
    if (!query.has("stopped")) return await showLine(visit, await search(visit), backFrom(visit));
    const found = await ask(visit, false);
    if (query.get("stopped") !== "line" || !found.line) return showStopped(visit, found);
    await showLine(visit, found, addressOf(visit, { stopped: "" }));
  } catch (error) {
    if (!(deal && error instanceof Refusal && error.status === 422)) throw error;
    showPanels(visit, HOME, () => [dealForm(visit, deal, error)]);
  }
}
