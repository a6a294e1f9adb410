// The analysis board: a finished game turn by turn, beside the expert's and the best possible.

import { call } from "../base/backend.js";
import { button, fill, h } from "../base/dom.js";
import { listenForKeys, shortcutOf } from "../base/keys.js";
import { panel, showPage } from "../base/page.js";
import { kept } from "../base/patch.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { signed, t, tenths } from "../base/words.js";
import { consult } from "../games/orchard/coach.js";
import { Analysis, addressOf, LINES, placeIn } from "./analysis.js";
import { standingOf, viewOf } from "./analysis-views.js";
import { openPosition } from "./position.js";

/** @import { Place } from "./analysis.js" */
/** @import { Context } from "./analysis-views.js" */

/** Bars are scaled to the largest, but a small loss must not look like a great one. */
const LEAST_SCALE = 3;

/** A bar for each turn: what it lost in the player's game, and what it scored in another line.
 * @type {(context: Context) => HTMLElement[]} */
function turnBars({ analysis, line, place, move }) {
  const bars = line.turns.map(({ gain }, n) => {
    const [number, judged] = [n + 1, place.line === "game" && analysis.review.turns[n]];
    if (!judged)
      return {
        size: gain,
        kind: "gain",
        label: t("review.bar.gain", { number, gain: signed(gain) }),
      };
    const kind = standingOf(judged);
    const label = t(`review.bar.${kind}`, { number, lost: tenths(judged.lost) });
    return { size: judged.lost, kind, label };
  });
  const scale = Math.max(LEAST_SCALE, ...bars.map(({ size }) => size));
  return bars.map(({ size, kind, label }, n) => {
    const bar = h(
      "button",
      {
        type: "button",
        class: `quick ${kind}`,
        title: label,
        "aria-label": label,
        "aria-current": n + 1 === place.turn && "step",
        onclick: () => move({ turn: n + 1, learning: false }),
      },
      String(n + 1),
    );
    bar.style.setProperty("--share", String(Math.max(0, size) / scale));
    return bar;
  });
}

/** @type {(context: Context) => (HTMLElement | false)[]} */
const lineTabs = ({ analysis, place, move }) =>
  LINES.map((name) => {
    if (name !== "game" && analysis.lines.best === null) return false;
    const score = analysis.lines[name]?.end.score;
    const label =
      score === undefined ? t(`review.line.${name}`) : t(`review.line.${name}.scored`, { score });
    const open = () => void move({ line: name, turn: name === "game" ? 0 : 1, learning: false });
    return button(label, open, { pressed: name === place.line });
  });

/** The nearest place that exists, since an address may say anything, with all that it shows.
 * @type {(analysis: Analysis, place: Place) => Promise<Omit<Context, "move">>} */
async function reach(analysis, wanted) {
  const line = await analysis.line(wanted.line);
  if (!line) return reach(analysis, placeIn(new URLSearchParams()));
  const turn = Math.max(wanted.line === "game" ? 0 : 1, Math.min(wanted.turn, line.turns.length));
  const learning = wanted.learning && analysis.mistakes.includes(turn);
  const place = { ...wanted, turn, learning };
  if (!turn) return { analysis, line, place };
  const steps = line.steps.slice(0, line.turns[turn - 1].number);
  const [open, tried] = await Promise.all([
    learning || place.shown === "asking" ? analysis.position(steps) : undefined,
    place.shown === "tried" ? analysis.judge(steps, place.step) : undefined,
  ]);
  return { analysis, line, place, open, tried };
}

/** @type {(context: Context, board: HTMLElement, busy: boolean, stepBy: (turns: number) => unknown) => HTMLElement} */
function analysisBoard(context, board, busy, stepBy) {
  const { analysis, line, place } = context;
  const { position, heading, words, buttons } = viewOf(context);
  /** @type {(label: string, icon: "back" | "next", turns: number, end: number) => HTMLElement} */
  const stepper = (label, icon, turns, end) => {
    const element = button(label, () => void stepBy(turns), { icon, bare: true, kind: "quick" });
    element.ariaDisabled = String(place.turn === end);
    return element;
  };
  const fitted = !place.turn && analysis.review.end.pieces && h("p", {}, t("hint.fitted"));
  const head = h(
    "header",
    {},
    button(t("back"), `#/play/${analysis.id}`, { icon: "back", bare: true }),
    h("h1", { class: "unseen", tabindex: -1 }, t("review.title")),
    h("div", { class: "analysis-lines" }, lineTabs(context)),
  );
  const side = h(
    "section",
    {},
    h(
      "div",
      { class: "analysis-words", role: "status", tabindex: 0 },
      h("h2", { tabindex: -1 }, heading),
      h("div", {}, words, fitted),
    ),
    h("div", { class: "analysis-choices" }, buttons),
    h(
      "div",
      { class: "analysis-turns" },
      stepper(t("review.previous"), "back", -1, place.line === "game" ? 0 : 1),
      h("div", { class: "analysis-turn-bars" }, turnBars(context)),
      stepper(t("review.next"), "next", 1, line.turns.length),
    ),
  );
  const marks = {
    class: `analysis ${position.onStep ? "asking" : ""}`,
    "aria-busy": busy && "true",
  };
  return h("div", marks, head, kept(board), side);
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, { root, signal }] = [visit.path[0], visit];
  const status = h("p", { role: "status" });
  showPage(visit, t("review.title"), [panel("", status)], { back: `#/play/${id}` });
  const asking = () => call("review", { table_id: id }, { signal });
  const [review] = await Promise.all([
    consult(asking, signal, (text) => status.replaceChildren(text)),
    useStylesheet("orchard/analysis.css"),
  ]);
  const analysis = new Analysis(id, review, signal);
  const summary = placeIn(new URLSearchParams());
  /** What is on the board, and the place that was last asked for. */
  let shown = { ...(await reach(analysis, summary)), move };
  let wanted = shown.place;
  const [screen, board] = [h("div"), h("div", { class: "analysis-board" })];
  const draw = () => analysisBoard(shown, board, wanted !== shown.place, stepBy);
  const redraw = view(screen, draw, signal);
  fill(root, screen);
  const table = await openPosition(board, signal, review.end);
  const showPosition = () => table.show({ ...viewOf(shown).position, slim: true });
  showPosition();

  /** @param {Place} place */
  async function goTo(place) {
    wanted = place;
    redraw();
    const reached = await reach(analysis, place).catch((error) => {
      if (wanted === place) wanted = shown.place;
      redraw();
      throw error;
    });
    if (wanted !== place || signal.aborted) return;
    [shown, wanted] = [{ ...reached, move }, reached.place];
    history.replaceState(history.state, "", addressOf(id, wanted));
    const hadFocus = screen.contains(document.activeElement);
    await redraw();
    showPosition();
    if (hadFocus && !screen.contains(document.activeElement)) screen.querySelector("h2")?.focus();
  }

  /** @param {Partial<Place>} change */
  function move(change) {
    return goTo({ ...wanted, shown: "played", step: "", ...change });
  }

  /** @param {number} turns */
  function stepBy(turns) {
    return move({ turn: wanted.turn + turns, learning: false });
  }

  const rightward = document.dir === "rtl" ? -1 : 1;
  /** @type {Record<string, () => unknown>} */
  const keys = {
    ArrowLeft: () => stepBy(-rightward),
    ArrowRight: () => stepBy(rightward),
    Home: () => stepBy(-Infinity),
    End: () => stepBy(Infinity),
    e: () => move({ shown: wanted.shown === "expert" ? "played" : "expert" }),
    t: () => move({ shown: "asking" }),
    Escape: () => move({ learning: false }),
  };
  listenForKeys(signal, (event) => {
    const name = shortcutOf(event);
    // While a move is asked for, the keys are the card's.
    const ours =
      Object.hasOwn(keys, name) && (name === "Escape" || !screen.querySelector(".analysis.asking"));
    if (ours) keys[name]();
    return ours;
  });

  // Not awaited: the board is ready meanwhile, and a failure is reported as a button's is.
  goTo(placeIn(visit.query)).finally(() => analysis.line("best").then(redraw));
}
