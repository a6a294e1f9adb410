// The players win or lose as a team, so nobody's own score is told.

import { listed, t } from "../../base/words.js";
import { nameOf } from "../../table/players.js";

/** @type {(standing: import("../../table/types.js").Standing) => string} */
export function outcome({ seats, over, winners }) {
  const how = over ? (winners.length ? "won" : "lost") : "playing";
  const names = listed(seats.map((_, seat) => nameOf(seats, seat)));
  return t(`little-orchard.outcome.${how}`, { names, count: seats.length });
}
