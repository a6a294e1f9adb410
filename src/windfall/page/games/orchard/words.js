// What is said about an Orchard game.

import { inGroups, signed, t } from "../../base/words.js";
import { rotated } from "./art.js";
import { overlaps } from "./overlaps.js";
import { covers, placementOf, sameSpot } from "./plot.js";

/** @import { OrchardScene, Placement, Preview, Tree } from "../../base/wire.js" */
/** @import { Faces, Spot } from "./plot.js" */

/** An orchard, with any card that is being tried on it and any trees that are ringed.
 * @typedef {{scene: OrchardScene, place?: Placement | null, preview?: Preview, marked?: Spot[]}} Sight */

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

/** What is on a spot, and what the card that is being tried would do to it.
 * @type {(faces: Faces, sight: Sight, spot: Spot) => string} */
export function spotName(faces, { scene, place, preview, marked = [] }, spot) {
  const here = sameSpot(spot);
  const under = scene.trees.find(here);
  let tree = under ? treeName(under) : t("orchard.tree.none", spot);
  if (scene.wanting.some(here)) tree = t("orchard.tree.wanting", { tree });
  if (marked.some(here)) tree = t("orchard.tree.ringed", { tree });
  if (!place || !covers(place, spot)) return tree;
  const face = rotated(faces[place.card], place.turn);
  const fruit = t(`fruit.${face[spot.row - place.row][spot.column - place.column]}`);
  const overlap = overlaps(faces, place, scene.trees, scene.tokens_left).find(
    (each) => each.under === under,
  );
  const die = preview?.raised.find(here)?.die ?? 0;
  const fate = die ? "grows" : preview?.wanting.some(here) ? "doubt" : (overlap?.fate ?? "new");
  return t(`orchard.cover.${fate}`, { tree, fruit, die });
}

/** Where a card is being tried, what that would score, and each tree under it.
 * @type {(faces: Faces, sight: Sight & {place: Placement}) => string} */
export function spokenEffect(faces, sight) {
  const { scene, place, preview } = sight;
  const under = scene.trees.filter((tree) => covers(place, tree));
  const trees = inGroups(under.map((tree) => spotName(faces, sight, tree)));
  return [whereItLies(place), effect(place, preview, scene), trees].join(" ").trim();
}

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
