// A card that is being tried: what it would do to each tree under it, told by shape and by colour.

import { CREAM, INK, line, moved, numeral, oval, shape, slab, wash } from "../../art/pen.js";
import { DIE_SPOT, fruitAlone, ROTTEN, rotated } from "./art.js";

/** @import { Placement, Preview, Tree } from "../../base/wire.js" */
/** @import { Faces } from "./plot.js" */

/** @typedef {{under: Tree, fate: "match" | "rot" | "blocked"}} Overlap */

const COLOURS = { match: "#22702a", rot: "#b45309", blocked: "#b3261e" };

/** @type {(path: string, fill: string) => string} */
const plate = (path, fill) => `<path d="${path}" fill="${fill}" stroke="#fff" stroke-width="4"/>`;

/** A tick in a disc, a warning triangle, and a cross in a square. */
const SIGNS = {
  match: plate(oval(0, 0, 19), COLOURS.match) + line("M-9 1l6 6 12-14", "#fff", 5.5),
  rot: plate("M0-23L24 18H-24Z", "#ffc233") + line("M0-7V3M0 11v.1", INK, 5.5),
  blocked:
    plate(slab(-18, -18, 36, 36, 3), COLOURS.blocked) + line("M-8-8L8 8M8-8L-8 8", "#fff", 5.5),
};

/** The trees under a card. Only a legal placement has a preview, so the fruit are compared here.
 * @type {(faces: Faces, place: Placement, trees: Tree[], tokens: number) => Overlap[]} */
export function overlaps(faces, place, trees, tokens) {
  const face = rotated(faces[place.card], place.turn);
  const above = (/** @type {Tree} */ tree) =>
    face[tree.row - place.row]?.[tree.column - place.column];
  const covered = trees.filter(above);
  const clashes = covered.filter((tree) => !tree.rotten && tree.fruit !== above(tree));
  const clash = clashes.length > tokens ? "blocked" : "rot";
  return covered.map((under) => ({
    under,
    fate: under.rotten ? "blocked" : clashes.includes(under) ? clash : "match",
  }));
}

/** @type {(body: string) => string} */
const atDie = (body) => moved(`translate(${DIE_SPOT} ${DIE_SPOT})`, body);
const SMALL_ROTTEN = atDie(moved("scale(.62)", ROTTEN));

/** One tree's mark, 100 square. A blocked one shows what is in the way.
 * @type {(overlap: Overlap) => string} */
export function overlapMark({ under, fate }) {
  const frame = slab(5, 5, 90, 90, 9);
  const inTheWay = under.rotten
    ? SMALL_ROTTEN
    : atDie(
        shape(oval(0, 0, 22), CREAM) + moved("translate(0 2) scale(.85)", fruitAlone(under.fruit)),
      );
  return (
    wash(frame, COLOURS[fate], fate === "match" ? 0 : 0.22) +
    line(frame, COLOURS[fate], 7) +
    moved("translate(21 22)", SIGNS[fate]) +
    { match: "", rot: SMALL_ROTTEN, blocked: inTheWay }[fate]
  );
}

/** In place of a die that the player will be asked about. */
export const DOUBT = atDie(shape(slab(-20, -20, 40, 40, 9), "#fff") + numeral("?", 0, 0, 32));

/** @type {(preview: Preview | null | undefined, covering: boolean) => string} */
export const edgeColour = (preview, covering) =>
  preview
    ? COLOURS[preview.rotted.length ? "rot" : "match"]
    : covering
      ? COLOURS.blocked
      : "#6b4a33";
