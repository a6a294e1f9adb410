// Who saved the most.

import { namesIn, scoresIn } from "../../shared/outcome.js";
import { listed, t } from "../../shared/words.js";

/** @type {(standing: import("../../shared/types.js").Standing) => string} */
export function outcome(standing) {
  const { over, winners } = standing;
  if (!over) return scoresIn(standing);
  return t("acorns.outcome", {
    names: listed(namesIn(standing).filter((_, seat) => winners.includes(seat))),
    count: winners.length,
    scores: scoresIn(standing),
  });
}
