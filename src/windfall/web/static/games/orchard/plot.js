// The orchard itself, in one SVG whose view follows it as it grows.

import { INK, line, moved, numeral, slab, svg, wash } from "../../art/pen.js";
import { h } from "../../shared/dom.js";
import { move, through } from "../../shared/motion.js";
import { card, die, ROTTEN, turned } from "./art.js";

/** @typedef {{row: number, column: number, fruit: string, die: number, rotten: boolean}} Tree */
/** @typedef {{card: number, row: number, column: number, turn: number}} Placement */
/** @typedef {{gain: number, raised: Tree[], rotted: Tree[], wanting: Tree[]}} Preview */
/** @typedef {{phase: string, trees: Tree[], wanting: Tree[], laid: Placement[], hand: number[], to_draw: number, dice_left: number[], tokens_left: number, score: number}} Scene */
/** @typedef {Record<number, string[][]>} Faces */

/** @type {(place: Placement) => string} */
export const stepOf = ({ card, row, column, turn }) => `place ${card} ${row},${column} ${turn}`;

/** @type {(step: string) => Placement} */
export function placementOf(step) {
  const [card, row, column, turn] = step.split(/[ ,]/).slice(1).map(Number);
  return { card, row, column, turn };
}

/** @type {(turn: number) => [number, number]} */
export const rowsAndColumns = (turn) => (turn % 180 ? [2, 3] : [3, 2]);

/** @type {(place: Placement, tree: Tree) => boolean} */
export function covers({ row, column, turn }, tree) {
  const [rows, columns] = rowsAndColumns(turn);
  return (
    tree.row >= row &&
    tree.row < row + rows &&
    tree.column >= column &&
    tree.column < column + columns
  );
}

/** The rows and columns that the trees span, with a margin.
 * @type {(trees: Tree[], margin: number) => {top: number, left: number, rows: number, columns: number}} */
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

/** @type {(faces: Faces, place: Placement) => string} */
const laidCard = (faces, place) =>
  on(place, 0, 0, card(turned(faces[place.card], place.turn), place.card));

/** @type {(tree: Tree) => string} */
const marker = (tree) =>
  tree.rotten
    ? on(tree, 50, 50, ROTTEN)
    : tree.die
      ? on(tree, 66, 67, die(tree.fruit, tree.die))
      : "";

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

/** A card that is being tried, with the dice it would raise and the fruit it would rot.
 * @type {(faces: Faces, place: Placement, preview: Preview | undefined, trees: Tree[]) => string} */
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

/** @type {(faces: Faces, scene: Scene) => string} */
const grown = (faces, { laid, trees }) =>
  laid.map((place) => laidCard(faces, place)).join("") + trees.map(marker).join("");

/** A still picture of an orchard. @type {(faces: Faces, scene: Scene, over?: string, margin?: number) => string} */
export function orchardPicture(faces, scene, over = "", margin = 0.15) {
  const { top, left, rows, columns } = extent(scene.trees, margin);
  return svg(
    columns * 100,
    rows * 100,
    moved(`translate(${-left * 100} ${-top * 100})`, grown(faces, scene) + over),
  );
}

export class Plot {
  element = h("div", { class: "plot" });
  #view = { x: 0, y: 0, cell: 1 };
  #drawn = "";

  /** @param {Faces} faces */
  constructor(faces) {
    this.faces = faces;
    this.element.innerHTML = svg(1, 1, '<g class="camera"><g></g><g></g></g>').replace(
      /viewBox="[^"]*"/,
      "",
    );
    const layers = this.element.querySelectorAll("g");
    this.camera = layers[0];
    this.ground = layers[1];
    this.air = layers[2];
  }

  /** @param {Scene} scene @param {{w: number, h: number}} size @param {number} margin Trees of room around it. */
  draw(scene, { w, h }, margin) {
    const { top, left, rows, columns } = extent(scene.trees, margin);
    const cell = Math.min(w / columns, h / rows, 130);
    this.#view = {
      x: (w - columns * cell) / 2 - left * cell,
      y: (h - rows * cell) / 2 - top * cell,
      cell,
    };
    this.camera.style.transform = `translate(${this.#view.x}px, ${this.#view.y}px) scale(${cell / 100})`;
    const ground = grown(this.faces, scene);
    if (ground !== this.#drawn) this.ground.innerHTML = this.#drawn = ground;
  }

  /** Draw something over the orchard. @param {string} drawing */
  overlay(drawing) {
    this.air.innerHTML = drawing;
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

  /** Let these trees' dice and tokens drop into place. @param {Tree[]} trees */
  async drop(trees) {
    this.overlay(trees.map((tree) => `<g class="dropping">${marker(tree)}</g>`).join(""));
    const fall = through("scale(1.9) rotate(-40deg)", "scale(0.92)", "none");
    await Promise.all([...this.air.children].map((each) => move(each, fall, 480)));
    this.overlay("");
  }
}
