// The coach's reasons, in words.

import { signed, t } from "../../shared/words.js";

/** Why a move is better than another, as one sentence about the better move.
 * @type {(reason: import("../../shared/wire.js").Reason) => string} */
export function reasonText({ kind, values }) {
  const points = "gain" in values && kind !== "fit";
  const gains = points && {
    gain: signed(Number(values.gain)),
    other: signed(Number(values.other)),
  };
  const key = "fruit" in values ? `reason.${kind}.${values.fruit}` : `reason.${kind}`;
  return t(key, { ...values, ...gains });
}
