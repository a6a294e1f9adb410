// Counting a show of hands for the picture question.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { MOST_HANDS } from "../base/limits.js";
import { t } from "../base/words.js";
import { findings } from "../games/acorns/report.js";

/** @import { Screen } from "../base/view.js" */

export class Hands {
  /** Counts that are shown already, so that a quick run of taps loses none.
   * @type {Map<string, number>} */
  #unstored = new Map();
  #storing = Promise.resolve();

  /** @param {string} lesson_id @param {number} round_number */
  constructor(lesson_id, round_number) {
    this.which = { lesson_id, round_number };
  }

  /** @param {string} choice @param {number} count @param {Screen} screen */
  #set(choice, count, screen) {
    this.#unstored.set(choice, Math.max(0, Math.min(Math.round(count) || 0, MOST_HANDS)));
    screen.redraw();
    this.#storing = this.#storing.then(() => this.#store(choice, screen)).catch(reportError);
  }

  /** @param {string} choice @param {Screen} screen */
  async #store(choice, { reload, redraw }) {
    const hands = this.#unstored.get(choice);
    if (hands === undefined) return;
    try {
      await call("count_hands", { ...this.which, choice, hands });
      await reload();
    } finally {
      if (this.#unstored.get(choice) === hands) this.#unstored.delete(choice);
      redraw();
    }
  }

  /** The report, with its answers to count.
   * @param {import("../base/wire.js").RoundReport} report @param {Screen} screen */
  draw(report, screen) {
    const answers = { ...report.answers, ...Object.fromEntries(this.#unstored) };
    return findings({ ...report, answers }, (choice, words) => {
      /** @type {(key: string, sign: string, more: number) => HTMLElement} */
      const step = (key, sign, more) => {
        const tap = () =>
          this.#set(choice, (this.#unstored.get(choice) ?? answers[choice]) + more, screen);
        const art = h("span", { "aria-hidden": "true" }, sign);
        return button(t(key, { choice: words }), tap, { art, bare: true, kind: "quick" });
      };
      const count = h("input", {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: MOST_HANDS,
        "aria-label": words,
        value: String(answers[choice]),
        onchange: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          this.#set(choice, target.valueAsNumber, screen),
      });
      const steps = [step("lesson.hands.fewer", "−", -1), step("lesson.hands.more", "+", 1)];
      return h("div", { class: "hands" }, steps[0], count, steps[1]);
    });
  }
}
