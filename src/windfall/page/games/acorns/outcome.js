// Who saved the most.

import { listed, t } from "../../base/words.js";
import { namesIn, scoresIn } from "../../table/outcome.js";

/** @type {(standing: import("../../table/types.js").Standing) => string} */
export function outcome(standing) {
  const { over, winners } = standing;
  if (!over) return scoresIn(standing);
  return t("acorns.outcome", {
    names: listed(namesIn(standing).filter((_, seat) => winners.includes(seat))),
    count: winners.length,
    scores: scoresIn(standing),
  });
}
