// Reviewing the games that have no review yet, for the statistics and the puzzles.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { consult } from "../games/orchard/coach.js";

/** @import { Screen } from "../base/view.js" */

/** An offer to review them, which shows how far it has got. Leaving the page ends it. */
export class CatchingUp {
  /** @type {{stop: AbortController, total: number, left: number, status: string} | undefined} */
  #run;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#run?.stop.abort());
  }

  /** @param {number} total @param {Screen} screen */
  async #reviewAll(total, { redraw, reload }) {
    const run = { stop: new AbortController(), total, left: total, status: "" };
    const { signal } = run.stop;
    const panel = document.activeElement?.closest("section");
    /** @param {string} status */
    const tell = (status) => {
      run.status = status;
      redraw();
    };
    const next = () => call("review_next", {}, { signal });
    this.#run = run;
    try {
      for (let before = Infinity; run.left && run.left < before; ) {
        before = run.left;
        const doing = t("losses.reviewing", { count: before });
        run.left = (await consult(next, signal, tell, doing)).unreviewed;
      }
      await reload();
    } finally {
      this.#run = undefined;
      await redraw();
    }
    // The button has gone, and with it the focus.
    if (panel && document.activeElement === document.body) {
      panel.tabIndex = -1;
      panel.focus();
    }
  }

  /** @param {number} unreviewed @param {Screen} screen */
  draw(unreviewed, screen) {
    const run = this.#run;
    if (!run && !unreviewed) return null;
    // Not awaited, or the button would be too busy to become Stop.
    const start = () => void (this.#run ?? this.#reviewAll(unreviewed, screen));
    return h(
      "div",
      { class: "centred" },
      actions(
        run
          ? button(t("solve.stop"), () => run.stop.abort())
          : button(t("losses.review", { count: unreviewed }), start, { icon: "seek" }),
      ),
      h("p", { role: "status" }, run?.status),
      run && h("progress", { max: run.total, value: run.total - run.left, "aria-hidden": "true" }),
    );
  }
}
