// Placements, and drawings of the orchard. One tree is 100 units square.

import { inset, line, moved, numeral, oval, shape, slab, svg } from "../../art/pen.js";
import { card, dieOnTree, ROTTEN, rotated } from "./art.js";
import { DOUBT, edgeColour, overlapMark, overlaps } from "./overlaps.js";

/** @import { OrchardPieces, OrchardScene, Placement, Preview, Tree } from "../../base/wire.js" */

/** @typedef {OrchardPieces["cards"]} Faces */
/** @typedef {{row: number, column: number}} Spot */
/** @typedef {{top: number, left: number, rows: number, columns: number}} Extent */
/** A step drawn on the orchard without being made. @typedef {{step: string, colour: string, dashes?: string, badge?: string | number}} Outline */

/** @type {Record<string, string>} */
const FRUIT_OF = { A: "apple", P: "pear", U: "plum" };

/** The cards that a scene is played with: a designer's, or else the box's.
 * @type {(scene: OrchardScene, box: Faces) => Faces} */
export const facesOf = ({ pieces }, box) =>
  pieces
    ? Object.fromEntries(
        pieces.deck
          .split(" ")
          .map((rows, n) => [
            n + 1,
            rows.split("/").map((row) => [...row].map((tree) => FRUIT_OF[tree])),
          ]),
      )
    : box;

/** On the wire, a placement's rotation is called `turn`. @type {(place: Placement) => string} */
export const stepOf = ({ card, row, column, turn: rotation }) =>
  `place ${card} ${row},${column} ${rotation}`;

/** @type {(step: string) => Placement} */
export function placementOf(step) {
  const [card, row, column, rotation] = step.split(/[ ,]/).slice(1).map(Number);
  return { card, row, column, turn: rotation };
}

/** @type {(rotation: number) => [number, number]} */
export const rowsAndColumns = (rotation) => (rotation % 180 ? [2, 3] : [3, 2]);

/** @type {(spot: Spot) => (other: Spot) => boolean} */
export const sameSpot = (spot) => (other) => other.row === spot.row && other.column === spot.column;

/** @type {(place: Placement, tree: Spot) => boolean} */
export function covers({ row, column, turn: rotation }, tree) {
  const [rows, columns] = rowsAndColumns(rotation);
  return (
    tree.row >= row &&
    tree.row < row + rows &&
    tree.column >= column &&
    tree.column < column + columns
  );
}

/** A card's top left and bottom right trees. @type {(place: Placement) => Spot[]} */
export function cornersOf({ row, column, turn: rotation }) {
  const [rows, columns] = rowsAndColumns(rotation);
  return [
    { row, column },
    { row: row + rows - 1, column: column + columns - 1 },
  ];
}

const FIRST_CARD = cornersOf({ card: 0, row: 0, column: 0, turn: 0 });

/** The rows and columns that the trees span, with a margin. With none, those of the first card.
 * @type {(trees: Spot[], margin: number) => Extent} */
export function extent(trees, margin) {
  const spots = trees.length ? trees : FIRST_CARD;
  const [rows, columns] = [spots.map(({ row }) => row), spots.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows) - margin, Math.min(...columns) - margin];
  return {
    top,
    left,
    rows: Math.max(...rows) + 1 + margin - top,
    columns: Math.max(...columns) + 1 + margin - left,
  };
}

/** @type {(spot: {row: number, column: number}, x: number, y: number, body: string) => string} */
const on = ({ row, column }, x, y, body) =>
  moved(`translate(${column * 100 + x} ${row * 100 + y})`, body);

/** A placement's card, on the origin. @type {(faces: Faces, place: Placement) => string} */
export const turnedCard = (faces, place) =>
  card(rotated(faces[place.card], place.turn), place.card);

/** @type {(faces: Faces, place: Placement) => string} */
const laidCard = (faces, place) => on(place, 0, 0, turnedCard(faces, place));

/** @type {(tree: Tree) => string} */
export const marker = (tree) =>
  tree.rotten
    ? on(tree, 50, 50, ROTTEN)
    : tree.die
      ? on(tree, 0, 0, dieOnTree(tree.fruit, tree.die))
      : "";

/** One tree's die or token by itself. @type {(tree: Tree) => string} */
export const markerPicture = (tree) => svg(100, 100, marker({ ...tree, row: 0, column: 0 }));

/** @type {(place: Placement, colour: string, dashes?: string) => string} */
export function outline(place, colour, dashes = "") {
  const [rows, columns] = rowsAndColumns(place.turn);
  const edge = slab(-4, -4, columns * 100 + 8, rows * 100 + 8, 14);
  return on(
    place,
    0,
    0,
    `${line(edge, "#fff", 15)}<g stroke-dasharray="${dashes}">${line(edge, colour, 8)}</g>`,
  );
}

/** @type {(spot: Spot, colour: string) => string} */
const ring = (spot, colour) =>
  on(spot, 50, 50, line(oval(0, 0, 48), "#fff", 14) + line(oval(0, 0, 48), colour, 7));

/** @type {(spots: Spot[]) => string} */
export const ringed = (spots) => spots.map((spot) => ring(spot, "#1551a8")).join("");

/** @type {(colour: string, badge: Outline["badge"]) => string} */
const badgeDisc = (colour, badge) =>
  badge ? shape(oval(0, 0, 30), colour) + numeral(badge, 0, 0, 40, "#fff") : "";

/** A die on offer covers its tree's outline, so it wears the outline itself.
 * @type {(die: string, outline: Outline | undefined) => string} */
export function outlinedDie(die, outline) {
  if (!outline) return die;
  const { colour, badge } = outline;
  const marks =
    ring({ row: 0, column: 0 }, colour) +
    moved("translate(23 23) scale(0.7)", badgeDisc(colour, badge));
  return svg(100, 100, inset(die, 0, 0, 100) + marks);
}

/** The first is drawn on top, and no edge crosses a badge. @type {(outlines: Outline[]) => string} */
export function outlined(outlines) {
  const drawings = outlines.map(({ step, colour, dashes, badge }, n) => {
    const [verb, row, column] = step.split(/[ ,]/);
    const spot = { row: Number(row), column: Number(column) };
    if (verb === "die") return [ring(spot, colour), ""];
    if (verb !== "place") return ["", ""];
    // Each badge has its own corner, so that two outlines on one spot can both be read.
    const place = placementOf(step);
    const [rows, columns] = rowsAndColumns(place.turn);
    return [
      outline(place, colour, dashes),
      on(place, n % 2 ? columns * 100 : 0, n > 1 ? rows * 100 : 0, badgeDisc(colour, badge)),
    ];
  });
  drawings.reverse();
  return [...drawings.map(([edge]) => edge), ...drawings.map(([, badge]) => badge)].join("");
}

/** @typedef {(faces: Faces, place: Placement, preview: Preview | null | undefined, trees: Tree[], tokens?: number) => string} Trying */

/** The edge of a card that is being tried: whole if it can be placed, and dashed if not. @type {Trying} */
export function footprint(_faces, place, preview, trees) {
  const covering = trees.some((tree) => covers(place, tree));
  return outline(place, edgeColour(preview, covering), preview ? "" : "18 16");
}

/** A card that is being tried, with its `effects`. @type {Trying} */
export const trial = (faces, place, ...rest) =>
  laidCard(faces, place) + effects(faces, place, ...rest);

/** The edge of a card that is being tried, and what it would do to each tree under it. @type {Trying} */
export function effects(faces, place, preview, trees, tokens = preview?.rotted.length ?? 0) {
  const under = overlaps(faces, place, trees, tokens);
  const raised = preview?.raised ?? [];
  const kept = under
    .filter(({ fate }) => fate === "match")
    .map((each) => each.under)
    .filter((tree) => !raised.some(sameSpot(tree)));
  return [
    footprint(faces, place, preview, trees),
    ...under.map((each) => on(each.under, 0, 0, overlapMark(each))),
    ...[...kept, ...raised].map(marker),
    ...(preview?.wanting ?? []).map((tree) => on(tree, 0, 0, DOUBT)),
  ].join("");
}

/** @type {(faces: Faces, scene: OrchardScene) => string} */
const grown = (faces, { laid, trees }) =>
  laid.map((place) => laidCard(faces, place)).join("") + trees.map(marker).join("");

/** A still picture of an orchard, with room for a card that is drawn `over` it.
 * @type {(faces: Faces, scene: OrchardScene, over?: string, card?: Placement) => string} */
export function orchardPicture(faces, scene, over = "", card = undefined) {
  const corners = card ? cornersOf(card) : [];
  const { top, left, rows, columns } = extent([...scene.trees, ...corners], 0.15);
  const drawing = moved(
    `translate(${-left * 100} ${-top * 100})`,
    grown(facesOf(scene, faces), scene) + over,
  );
  return svg(columns * 100, rows * 100, drawing);
}
