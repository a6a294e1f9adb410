// The expert's best few moves: outlined on the orchard, with a chip for each and a reason above it.

import { call } from "../../base/backend.js";
import { announce } from "../../base/commentary.js";
import { button, fill, h } from "../../base/dom.js";
import { useStylesheet } from "../../base/stylesheet.js";
import { listed, signed, t, tenths } from "../../base/words.js";
import { consult, moveName, OUTLINES } from "./coach.js";
import { reasonText, standingTrees } from "./reasons.js";

/** @import { Comparison, Hints as Advice, OrchardScene } from "../../base/wire.js" */
/** @import { Turn } from "../../table/types.js" */

/** @type {(comparison: Comparison) => boolean} */
const asGood = ({ standing }) => standing === "best" || standing === "equal";

/** How one hint stands to the others, and why.
 * @type {(comparisons: Comparison[], n: number) => string} */
function hintText(comparisons, n) {
  const { standing, behind, reason } = comparisons[n];
  const why = reason ? [reasonText(reason)] : [];
  if (!asGood(comparisons[n]))
    return [t(`hint.${standing}`, { rank: n + 1, behind: tenths(behind) }), ...why].join(" ");
  const equals = comparisons.filter(asGood).map((_, place) => String(place + 1));
  if (equals.length === 1)
    return comparisons[1] ? hintText(comparisons, 1) : t("hint.only", { rank: 1 });
  const beats = reason ? [t("hint.beats", { rank: n + 1 })] : [];
  return [t("hint.equals", { ranks: listed(equals) }), ...beats, ...why].join(" ");
}

export class Hints {
  /** @type {Advice} */
  #advice = { hints: [], comparisons: [] };
  /** The turn that they were given for. @type {Turn | null} */
  #turn = null;
  #chosen = 0;
  /** @type {(step: string) => void} */
  #choose = () => {};
  #chips = h("div", { class: "hint-chips cluster" });
  #why = h("p", {});
  /** It takes its own room, so that it hides no tree and no badge. */
  #strip = h("div", { class: "hints cluster", hidden: true }, this.#chips, this.#why);

  /** @param {import("../../table/stage.js").Stage} stage @param {(text: string) => void} caption */
  constructor(stage, caption) {
    this.caption = caption;
    stage.element.before(this.#strip);
  }

  /** @param {import("../../table/controller.js").Controller} controller
   * @param {() => Turn | null} current @param {() => void} redraw */
  button(controller, current, redraw) {
    const ask = async () => {
      const [turn, { connection, table }] = [current(), controller];
      const { mayMark } = controller.display.game;
      if (!turn || (mayMark && !(await mayMark(table, "hint")))) return;
      const { signal } = connection;
      const hints = () => call("hints", { table_id: table.id, version: table.version }, { signal });
      const styled = useStylesheet("games/orchard/hints.css");
      const answer = await consult(hints, signal, this.caption).catch((error) => {
        if (current() === turn) throw error;
      });
      if (answer) controller.noteAssisted();
      await styled;
      if (!answer || current() !== turn) return;
      [this.#advice, this.#turn] = [answer, turn];
      const chips = answer.hints.map((_, n) => this.#chip(n));
      fill(this.#chips, chips);
      const shown = t(answer.fitted_to_box ? "hint.fitted" : "hint.shown");
      this.caption(shown);
      announce(shown);
      this.#explain(0);
      redraw();
      chips[0].focus();
    };
    return button(t("hint.ask"), ask, { icon: "bulb", bare: true });
  }

  /** @param {number} n */
  #chip(n) {
    const [{ step, expected }, { standing, behind }] = [
      this.#advice.hints[n],
      this.#advice.comparisons[n],
    ];
    const figure =
      standing === "best"
        ? t("hint.best", { expected: tenths(expected) })
        : standing === "equal"
          ? t("hint.same")
          : signed(-behind);
    const values = { rank: n + 1, figure, expected: tenths(expected), move: moveName(step) };
    const chip = h(
      "button",
      {
        type: "button",
        class: "button",
        "data-piece": `hint-${n}`,
        "aria-label": t("hint.label", values),
        onclick: () => {
          this.#explain(n);
          this.#choose(step);
        },
      },
      h("span", { class: "badge" }, String(n + 1)),
      figure,
    );
    chip.style.setProperty("--outline", OUTLINES[n].colour);
    return chip;
  }

  /** @param {number} n */
  #explain(n) {
    this.#chosen = n;
    this.#why.textContent = hintText(this.#advice.comparisons, n);
    announce(this.#why.textContent);
    for (const [place, chip] of [...this.#chips.children].entries())
      chip.ariaCurrent = String(place === n);
  }

  /** @param {Turn | null} turn */
  shown(turn) {
    return turn && turn === this.#turn ? this.#advice.hints : [];
  }

  /** @param {Turn | null} turn @returns {import("./plot.js").Outline[]} */
  outlines(turn) {
    return this.shown(turn).map(({ step }, n) => ({ step, ...OUTLINES[n], badge: n + 1 }));
  }

  /** The trees to ring. @param {Turn | null} turn @param {OrchardScene} scene */
  marked(turn, scene) {
    if (!this.shown(turn).length) return [];
    const comparison = this.#advice.comparisons[this.#chosen];
    if (asGood(comparison)) return comparison.reason?.trees ?? [];
    return standingTrees(comparison.reason, scene);
  }

  /** @param {Turn | null} turn @param {(step: string) => void} choose */
  draw(turn, choose) {
    this.#choose = choose;
    this.#strip.hidden = !this.shown(turn).length;
  }
}
