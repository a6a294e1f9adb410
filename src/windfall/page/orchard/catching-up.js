// Reviewing the games that have no review yet, for the statistics and the puzzles.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { consult } from "../games/orchard/coach.js";

/** An offer to review them, which shows how far it has got. Leaving the page ends it.
 * @type {(unreviewed: number, signal: AbortSignal, onDone: () => unknown) => HTMLElement} */
export function catchingUp(unreviewed, signal, onDone) {
  const status = h("p", { role: "status" });
  const bar = h("progress", { max: unreviewed, value: 0, hidden: true, "aria-hidden": "true" });
  let stopping = new AbortController();
  signal.addEventListener("abort", () => stopping.abort());

  /** @param {boolean} busy */
  function setBusy(busy) {
    [start.hidden, stop.hidden, bar.hidden] = [busy, !busy, !busy];
    (busy ? stop : start).focus();
  }
  /** @param {AbortSignal} signal */
  async function reviewAll(signal) {
    for (let [left, before] = [unreviewed, Infinity]; left && left < before; ) {
      const answer = await consult(
        () => call("review_next", {}, { signal }),
        signal,
        (text) => status.replaceChildren(text),
        t("losses.reviewing", { count: left }),
      );
      [left, before] = [answer.unreviewed, left];
      bar.value = unreviewed - left;
    }
  }
  async function run() {
    stopping = new AbortController();
    setBusy(true);
    try {
      await reviewAll(stopping.signal);
    } catch (error) {
      if (!stopping.signal.aborted) throw error;
    } finally {
      status.replaceChildren();
      setBusy(false);
    }
    if (!signal.aborted) await onDone();
  }
  const start = button(t("losses.review", { count: unreviewed }), run, { icon: "seek" });
  const stop = button(t("losses.stop"), () => stopping.abort());
  stop.hidden = true;
  return h("div", { class: "centred", hidden: !unreviewed }, actions(start, stop), status, bar);
}
