// The analysis board: a finished game turn by turn, beside the expert's and the best possible.

import { call } from "../base/backend.js";
import { button, fill, h, refill } from "../base/dom.js";
import { listenForKeys, shortcutOf } from "../base/keys.js";
import { panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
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
    const tab = button(label, open);
    tab.ariaPressed = String(name === place.line);
    return tab;
  });

/** The nearest place that exists, since an address may say anything.
 * @type {(analysis: Analysis, place: Place) => Promise<Omit<Context, "move">>} */
async function reach(analysis, wanted) {
  const line = await analysis.line(wanted.line);
  if (!line) return reach(analysis, placeIn(new URLSearchParams()));
  const turn = Math.max(wanted.line === "game" ? 0 : 1, Math.min(wanted.turn, line.turns.length));
  const learning = wanted.learning && analysis.mistakes.includes(turn);
  return { analysis, line, place: { ...wanted, turn, learning } };
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, { root, signal }] = [visit.path[0], visit];
  const [title, back] = [t("review.title"), `#/play/${id}`];
  const status = h("p", { role: "status" });
  showPage(visit, title, [panel("", status)], { back });
  const styled = useStylesheet("orchard/analysis.css");
  const review = await consult(
    () => call("review", { table_id: id }, { signal }),
    signal,
    (text) => status.replaceChildren(text),
  );
  await styled;
  signal.throwIfAborted();
  const analysis = new Analysis(id, review, signal);

  const [tabs, bars, buttons, board] = ["lines", "turn-bars", "choices", "board"].map((kind) =>
    h("div", { class: `analysis-${kind}` }),
  );
  const heading = h("h2", { tabindex: -1 });
  const words = h("div", {});
  const said = h("div", { class: "analysis-words", role: "status", tabindex: 0 }, heading, words);
  const [previous, next] = [
    button(t("review.previous"), () => void stepBy(-1), {
      icon: "back",
      bare: true,
      kind: "quick",
    }),
    button(t("review.next"), () => void stepBy(1), { icon: "next", bare: true, kind: "quick" }),
  ];
  const screen = h(
    "div",
    { class: "analysis" },
    h(
      "header",
      {},
      button(t("back"), back, { icon: "back", bare: true }),
      h("h1", { class: "unseen", tabindex: -1 }, title),
      tabs,
    ),
    board,
    h("section", {}, said, buttons, h("div", { class: "analysis-turns" }, previous, bars, next)),
  );
  fill(root, screen);
  const table = await openPosition(board, signal, review.end);

  /** The place that was last asked for, and the one that is on the board. */
  let [wanted, shown] = [placeIn(visit.query), placeIn(new URLSearchParams())];

  /** @param {Place} place */
  async function present(place) {
    const context = { ...(await reach(analysis, place)), move };
    const view = await viewOf(context);
    if (wanted !== place || signal.aborted) return;
    wanted = shown = context.place;
    history.replaceState(history.state, "", addressOf(id, shown));
    const hadFocus = screen.contains(document.activeElement);
    screen.ariaBusy = null;
    screen.classList.toggle("asking", !!view.position.onStep);
    heading.textContent = view.heading;
    fill(words, view.words, !shown.turn && review.end.pieces && h("p", {}, t("hint.fitted")));
    refill(tabs, ...lineTabs(context));
    refill(buttons, ...view.buttons);
    refill(bars, ...turnBars(context));
    previous.ariaDisabled = String(shown.turn === (shown.line === "game" ? 0 : 1));
    next.ariaDisabled = String(shown.turn === context.line.turns.length);
    table.show({ ...view.position, slim: true });
    if (hadFocus && !screen.contains(document.activeElement)) heading.focus();
  }

  /** @param {Place} place */
  async function goTo(place) {
    wanted = place;
    screen.ariaBusy = "true";
    try {
      await present(place);
    } catch (error) {
      if (wanted === place) await goTo(shown === place ? placeIn(new URLSearchParams()) : shown);
      throw error;
    }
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
    const ours = Object.hasOwn(keys, name) && (name === "Escape" || !screen.matches(".asking"));
    if (ours) keys[name]();
    return ours;
  });

  const first = wanted;
  await goTo(shown);
  // Not awaited: the board is ready meanwhile, and a failure is reported as a button's is.
  goTo(first).finally(async () => {
    await analysis.line("best");
    // A move that is being tried must not be disturbed.
    if (wanted === shown && !shown.turn) return goTo(shown);
    refill(tabs, ...lineTabs({ ...(await reach(analysis, shown)), move }));
  });
}
