// The orchard itself, in one SVG whose view follows it as it grows.

import {
  INK,
  line,
  memoized,
  moved,
  numeral,
  oval,
  shape,
  slab,
  svg,
  wash,
} from "../../art/pen.js";
import { h } from "../../shared/dom.js";
import { move, through } from "../../shared/motion.js";
import { GLIDE } from "../../shared/stage.js";
import { card, die, ROTTEN, rotated } from "./art.js";

/** @import { OrchardPieces, OrchardScene, Placement, Preview, Tree } from "../../shared/wire.js" */

/** @typedef {OrchardPieces["cards"]} Faces */
/** @typedef {{row: number, column: number}} Spot */
/** A step drawn on the orchard without being made. @typedef {{step: string, colour: string, dashes?: string, badge?: string | number}} Outline */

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

/** @type {(place: Placement, tree: Tree) => boolean} */
export function covers({ row, column, turn: rotation }, tree) {
  const [rows, columns] = rowsAndColumns(rotation);
  return (
    tree.row >= row &&
    tree.row < row + rows &&
    tree.column >= column &&
    tree.column < column + columns
  );
}

/** The rows and columns that the trees span, with a margin.
 * @type {(trees: {row: number, column: number}[], margin: number) => {top: number, left: number, rows: number, columns: number}} */
export function extent(trees, margin) {
  const [rows, columns] = [
    [0, 2, ...trees.map(({ row }) => row)],
    [0, 1, ...trees.map(({ column }) => column)],
  ];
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

/** @type {(face: string[][], place: Placement) => string} */
const laidFace = memoized((face, place) =>
  on(place, 0, 0, card(rotated(face, place.turn), place.card)),
);

/** @type {(faces: Faces, place: Placement) => string} */
const laidCard = (faces, place) => laidFace(faces[place.card], place);

/** @type {(tree: Tree) => string} */
const marker = memoized((tree) =>
  tree.rotten
    ? on(tree, 50, 50, ROTTEN)
    : tree.die
      ? on(tree, 66, 67, die(tree.fruit, tree.die))
      : "",
);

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

/** The first is drawn on top. @type {(outlines: Outline[]) => string} */
export function outlined(outlines) {
  const drawings = outlines.map(({ step, colour, dashes, badge }, n) => {
    const [verb, row, column] = step.split(/[ ,]/);
    const disc = badge ? shape(oval(0, 0, 30), colour) + numeral(badge, 0, 0, 40, "#fff") : "";
    const spot = { row: Number(row), column: Number(column) };
    if (verb === "die") return ring(spot, colour) + on(spot, 0, 0, disc);
    if (verb !== "place") return "";
    // Each badge has its own corner, so that two outlines on one spot can both be read.
    const place = placementOf(step);
    const [rows, columns] = rowsAndColumns(place.turn);
    return (
      outline(place, colour, dashes) +
      on(place, n % 2 ? columns * 100 : 0, n > 1 ? rows * 100 : 0, disc)
    );
  });
  return drawings.reverse().join("");
}

/** A card that is being tried, with the dice it would raise and the fruit it would rot.
 * @type {(faces: Faces, place: Placement, preview: Preview | null | undefined, trees: Tree[]) => string} */
export function trial(faces, place, preview, trees) {
  if (!preview)
    return `<g opacity=".62">${laidCard(faces, place)}</g>${outline(place, "#b3261e", "18 16")}`;
  const spots = [...preview.raised, ...preview.rotted].map(({ row, column }) => `${row},${column}`);
  const unchanged = trees.filter(
    (tree) => covers(place, tree) && !spots.includes(`${tree.row},${tree.column}`),
  );
  const glow = preview.raised.map((tree) =>
    on(tree, 66, 67, wash(slab(-35, -35, 70, 70, 17), "#2f7d32")),
  );
  const doubts = preview.wanting.map((tree) =>
    on(tree, 66, 67, wash(slab(-24, -24, 48, 48, 11), "#fff") + numeral("?", 0, 0, 36, INK)),
  );
  return (
    laidCard(faces, place) +
    outline(place, preview.rotted.length ? "#b45309" : "#2f7d32") +
    [...glow, ...[...unchanged, ...preview.raised, ...preview.rotted].map(marker), ...doubts].join(
      "",
    )
  );
}

/** @type {(faces: Faces, scene: OrchardScene) => string} */
const grown = (faces, { laid, trees }) =>
  laid.map((place) => laidCard(faces, place)).join("") + trees.map(marker).join("");

/** A still picture of an orchard, with room for a card that is drawn `over` it.
 * @type {(faces: Faces, scene: OrchardScene, over?: string, card?: Placement) => string} */
export function orchardPicture(faces, scene, over = "", card = undefined) {
  const [height, width] = rowsAndColumns(card?.turn ?? 0);
  const corners = card
    ? [card, { row: card.row + height - 1, column: card.column + width - 1 }]
    : [];
  const { top, left, rows, columns } = extent([...scene.trees, ...corners], 0.15);
  const drawing = moved(`translate(${-left * 100} ${-top * 100})`, grown(faces, scene) + over);
  return svg(columns * 100, rows * 100, drawing);
}

/** A layer of the plot. It is painted by itself, and parses only the drawings that are new. */
class Layer {
  /** @type {string[]} */
  #drawings = [];

  /** @param {HTMLElement} plot */
  constructor(plot) {
    plot.insertAdjacentHTML("beforeend", svg(1, 1, "<g></g>").replace(/viewBox="[^"]*"/, ""));
    this.element = /** @type {SVGElement} */ (plot.lastElementChild);
    this.camera = this.element.children[0];
  }

  /** @param {string[]} drawings */
  show(drawings) {
    const differs = this.#drawings.findIndex((old, n) => old !== drawings[n]);
    const kept = differs < 0 ? this.#drawings.length : differs;
    while (this.camera.children.length > kept) this.camera.lastElementChild?.remove();
    this.camera.insertAdjacentHTML(
      "beforeend",
      drawings
        .slice(kept)
        .map((each) => `<g>${each}</g>`)
        .join(""),
    );
    this.#drawings = drawings;
  }
}

export class Plot {
  element = h("div", { class: "plot" });
  #cards = new Layer(this.element);
  #dice = new Layer(this.element);
  #overlay = new Layer(this.element);
  #view = { x: 0, y: 0, cell: 0 };

  /** @param {Faces} faces */
  constructor(faces) {
    this.faces = faces;
  }

  /** @param {OrchardScene} scene @param {{w: number, h: number}} size @param {number} margin Trees of room around it. */
  draw(scene, { w, h }, margin) {
    const { top, left, rows, columns } = extent(scene.trees, margin);
    const cell = Math.min(w / columns, h / rows, 130);
    this.#look({
      x: (w - columns * cell) / 2 - left * cell,
      y: (h - rows * cell) / 2 - top * cell,
      cell,
    });
    this.#cards.show(scene.laid.map((place) => laidCard(this.faces, place)));
    this.#dice.show([scene.trees.map(marker).join("")]);
  }

  /** @param {{x: number, y: number, cell: number}} view */
  #look(view) {
    const old = this.#view;
    if (old.x === view.x && old.y === view.y && old.cell === view.cell) return;
    this.#view = view;
    const zoom = old.cell / view.cell;
    const before = `translate(${old.x - view.x * zoom}px, ${old.y - view.y * zoom}px) scale(${zoom})`;
    for (const { camera, element } of [this.#cards, this.#dice, this.#overlay]) {
      camera.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.cell / 100})`);
      if (zoom) move(element, through(before, "none"), GLIDE);
    }
  }

  /** Draw something over the orchard. @param {string} drawing */
  overlay(drawing) {
    this.#overlay.show([drawing]);
  }

  /** The row and column under a pointer, with fractions. @param {PointerEvent} event */
  under({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, cell } = this.#view;
    return { row: (clientY - top - y) / cell, column: (clientX - left - x) / cell };
  }

  /** Where some trees are, from the plot's own corner.
   * @param {{row: number, column: number}} corner */
  boxOf({ row, column }, rows = 1, columns = 1) {
    const { x, y, cell } = this.#view;
    return { x: x + column * cell, y: y + row * cell, w: columns * cell, h: rows * cell };
  }
}
