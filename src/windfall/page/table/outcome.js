// How a game stands or ended, in one sentence.

import { listed, t } from "../base/words.js";
import { nameOf, signedBy } from "./players.js";

/** @import { GameModule, Standing } from "./types.js" */

/** @type {(standing: Pick<Standing, "seats" | "marks">) => string[]} */
export const namesIn = ({ seats, marks }) =>
  seats.map((seat, n) =>
    seats.length > 1 || seat.character ? nameOf(seats, n) : signedBy(seat, marks),
  );

/** @type {(standing: Standing) => string} */
export const scoresIn = (standing) =>
  listed(
    namesIn(standing).map((name, n) => t("history.score", { name, score: standing.scores[n] })),
  );

/** @type {(game: GameModule, standing: Standing) => string} */
export const outcomeOf = (game, standing) => (game.outcome ?? scoresIn)(standing);
