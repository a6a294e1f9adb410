// What is said about an Orchard game.

import { inGroups, listed, signed, t } from "../../base/words.js";
import { rotated } from "./art.js";
import { covers, placementOf } from "./plot.js";

/** @import { OrchardScene, Placement, Preview, Tree } from "../../base/wire.js" */
/** @import { Faces } from "./plot.js" */

/** @type {(faces: Faces, card: number, rotation?: number) => string} */
export const cardName = (faces, card, rotation = 0) =>
  t("orchard.card", {
    card,
    rows: inGroups(
      rotated(faces[card], rotation).map((row) =>
        row.map((fruit) => t(`fruit.${fruit}`)).join(" "),
      ),
    ),
  });

/** @type {(place: Placement) => Record<string, number>} */
const placeValues = ({ card, row, column, turn: rotation }) => ({ card, row, column, rotation });

/** @type {(place: Placement) => string} */
export const whereItLies = (place) => t("orchard.try.where", placeValues(place));

/** @type {(tree: Tree) => string} */
export const treeName = ({ row, column, fruit, die, rotten }) =>
  t(`orchard.tree.${rotten ? "rotten" : die ? "die" : "bare"}`, {
    row,
    column,
    fruit: t(`fruit.${fruit}`),
    die,
  });

/** What a placement would do, or why it is not on offer.
 * @type {(place: Placement, preview: Preview | undefined, scene: OrchardScene) => string} */
export function effect(place, preview, { trees, tokens_left, pieces }) {
  if (preview)
    return t(preview.rotted.length ? "orchard.try.rots" : "orchard.try.fits", {
      gain: signed(preview.gain),
      count: preview.rotted.length,
    });
  const under = trees.filter((tree) => covers(place, tree));
  if (!under.length) return t("orchard.try.apart");
  if (under.some(({ rotten }) => rotten)) return t("orchard.try.rotten");
  if (tokens_left) return t("orchard.try.clash", { count: tokens_left });
  return t(pieces ? "orchard.try.none" : "orchard.try.spent");
}

/** The same for a screen reader, which cannot see where the card is.
 * @type {(place: Placement, preview: Preview | undefined, scene: OrchardScene) => string} */
export const spokenEffect = (place, preview, scene) =>
  [
    whereItLies(place),
    effect(place, preview, scene),
    listed([...(preview?.raised ?? []), ...(preview?.rotted ?? [])].map(treeName)),
  ].join(" ");

/** @type {import("../../table/types.js").Board<"orchard">["tell"]} */
export function tell(before, { step, scene }) {
  const [verb, word] = step.split(" ");
  if (verb === "draw")
    return {
      text: t(before.laid.length ? "orchard.did.draw" : "orchard.did.plant", { card: word }),
    };
  return {
    text: t(`orchard.did.${verb}`, {
      ...(verb === "place" ? placeValues(placementOf(step)) : {}),
      score: scene.score,
    }),
  };
}
