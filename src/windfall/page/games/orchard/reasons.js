// The coach's reasons, in words.

import { signed, t } from "../../base/words.js";

/** @import { OrchardScene, Reason } from "../../base/wire.js" */

/** Why a move is better than another, as one sentence about the better move.
 * @type {(reason: Reason) => string} */
export function reasonText({ kind, values }) {
  const points = "gain" in values && kind !== "fit";
  const gains = points && {
    gain: signed(Number(values.gain)),
    other: signed(Number(values.other)),
  };
  const key = "fruit" in values ? `reason.${kind}.${values.fruit}` : `reason.${kind}`;
  return t(key, { ...values, ...gains });
}

/** A reason's trees, less those that only the better move's own card would plant.
 * @type {(reason: Reason | null, scene: OrchardScene) => Reason["trees"]} */
export const standingTrees = (reason, { trees }) =>
  (reason?.trees ?? []).filter(({ row, column }) =>
    trees.some((tree) => tree.row === row && tree.column === column),
  );
