// A pupil at their table: the game as anyone plays it, with the class's own ending.

import { fill, h } from "../base/dom.js";
import { speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { playAt } from "../table/play.js";
import { tableSign } from "./pupil-waiting.js";
import { pictureQuestion } from "./question.js";

/** @import { PupilView, PupilsGame } from "../base/wire.js" */

/** @param {import("../base/types.js").Visit} visit @param {PupilView} first @param {PupilsGame} game
 * @param {{token: string, address: string}} pupil
 * @returns {Promise<import("./pupil.js").Redraw>} */
export async function showGame(visit, { id: class_id, round }, game, { token, address }) {
  const next = h("div", { class: "next-table", role: "status" });
  const display = await playAt(visit, game.id, {
    seatTokens: { [game.seat]: token },
    watchToken: token,
    room: address,
    guest: true,
    afterwards: () => [pictureQuestion({ class_id, round, token }), next],
  });
  display.left.append(tableSign(game.table));
  let told = game.table;
  return ({ table }) => {
    if (table === told) return;
    told = table;
    const text = t("pupil.moving", { number: table });
    fill(next, table > 0 && table !== game.table && [tableSign(table), h("p", {}, text)]);
    if (next.isConnected && next.hasChildNodes()) speak(text);
  };
}
