// How a race ended.

import { h, picture } from "../base/dom.js";
import { panel } from "../base/page.js";
import { t } from "../base/words.js";
import { calledBy } from "../table/players.js";

/** @import { GameModule } from "../table/types.js" */
/** @import { GameFacts, RaceResult } from "../base/wire.js" */

/** A racer's place and name. No bot passes for a person. @type {(result: RaceResult) => string} */
export function standing({ place, ranked, seat }) {
  const name = calledBy(seat);
  if (!ranked) return t(seat.bot ? "room.unranked" : "room.takenOver", { name });
  return t(seat.bot ? "room.botsPlace" : "board.line", { place, name });
}

/** @type {(title: string, results: RaceResult[], game: GameModule, facts: GameFacts) => HTMLElement} */
export function raceResults(title, results, game, { pieces }) {
  const lines = results.map((result) => {
    const shown = game.raceResult?.(result, pieces);
    return h(
      "li",
      {},
      h("strong", {}, standing(result)),
      shown && picture(shown.drawing, "still"),
      h("p", { class: "small" }, shown?.text ?? t("room.score", { score: result.score })),
    );
  });
  return panel(title, h("ol", { class: "gallery" }, lines));
}
