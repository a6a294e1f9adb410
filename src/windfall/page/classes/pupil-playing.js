// A pupil at their table: the game as anyone plays it, with the class's own ending.

import { h } from "../base/dom.js";
import { quiet, speak } from "../base/sound.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { guestsAddress } from "../lobby/tickets.js";
import { playAt } from "../table/play.js";
import { tableSign } from "./pupil-waiting.js";

/** Do something once the ending that holds `part` has counted the acorns and said who won.
 * @type {(part: HTMLElement, signal: AbortSignal, act: () => void) => void} */
function afterEachCount(part, signal, act) {
  let counted = false;
  const watcher = new MutationObserver(async () => {
    const before = counted;
    counted = !!part.closest("dialog[open]")?.querySelector(".verdict:not(:has(button))");
    if (!counted || before) return;
    await quiet();
    if (counted && !signal.aborted) act();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => watcher.disconnect());
}

/** @param {import("../base/types.js").Visit} visit @param {import("./pupil.js").Class} lobby
 * @param {import("../base/wire.js").PupilsGame} game @param {import("./question.js").Question} question
 * @returns {Promise<import("./pupil.js").Update>} */
export async function showGame(visit, lobby, game, question) {
  /** Their table for the next round, if it is another. */
  const next = () => (lobby.news.table === game.table ? 0 : lobby.news.table);
  const moving = () => t("pupil.moving", { number: next() });
  const draw = () => [
    question.draw(),
    h(
      "div",
      { class: "next-table", role: "status" },
      next() > 0 && [tableSign(next()), h("p", {}, moving())],
    ),
  ];
  const ending = h("div", { class: "class-ending" });
  const redraw = view(ending, draw, visit.signal);
  question.redrawWith(redraw, visit.signal);
  afterEachCount(ending, visit.signal, () => lobby.news.paused || question.put());
  const display = await playAt(visit, game.id, {
    seatTokens: { [game.seat]: lobby.token },
    watchToken: lobby.token,
    room: guestsAddress({ id: lobby.news.id, is_class: true }),
    guest: true,
    afterwards: () => [ending],
  });
  display.left.append(tableSign(game.table));
  let told = next();
  redraw();
  return () => {
    if (next() && next() !== told && ending.isConnected) speak(moving());
    told = next();
    redraw();
  };
}
