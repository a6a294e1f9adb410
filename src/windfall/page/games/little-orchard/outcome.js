// The players win or lose as a team, so nobody's own score is told.

import { nameOf } from "../../shared/players.js";
import { listed, t } from "../../shared/words.js";

/** @type {(standing: import("../../shared/types.js").Standing) => string} */
export function outcome({ seats, over, winners }) {
  const how = over ? (winners.length ? "won" : "lost") : "playing";
  const names = listed(seats.map((_, seat) => nameOf(seats, seat)));
  return t(`little-orchard.outcome.${how}`, { names, count: seats.length });
}
