// The orchard on the screen: layers of SVG, and the view of them that follows it as it grows.

import { h } from "../../base/dom.js";
import { move, through } from "../../base/motion.js";
import { framed, pulled, revealing } from "./camera.js";
import { Cards, Group, Layer } from "./layers.js";
import { extent, marker } from "./plot.js";

/** @import { Box } from "../../table/boxes.js" */
/** @import { OrchardScene, Placement } from "../../base/wire.js" */
/** @import { View } from "./camera.js" */
/** @import { Faces, Spot } from "./plot.js" */

const [PAN, SETTLE] = [260, 130];

/** The transform that makes what is painted for one view look like another.
 * @type {(painted: View, seen: View) => string} */
function seeming(painted, seen) {
  const zoom = seen.cell / painted.cell;
  return `translate(${seen.x - painted.x * zoom}px, ${seen.y - painted.y * zoom}px) scale(${zoom})`;
}

export class PlotView {
  element = h("div", { class: "plot" });
  #ground = new Layer(this.element);
  #trial = new Layer(this.element);
  #top = new Layer(this.element);
  #layers = [this.#ground, this.#trial, this.#top];
  #laid;
  #dice;
  #tried;
  #effects;
  #marks = new Group(this.#top.camera);
  view = { x: 0, y: 0, cell: 0 };
  #painted = this.view;
  /** Whether the player has chosen the view. It then stays as the orchard grows. */
  zoomed = false;
  #orchard = extent([], 0);
  #room = { x: 0, y: 0, w: 0, h: 0 };
  /** What the view was last framed for. */
  #framing = "";
  #wanted = false;

  /** @param {Faces} faces */
  constructor(faces) {
    this.#laid = new Cards(this.#ground.camera, faces);
    this.#dice = new Group(this.#ground.camera);
    this.#tried = new Cards(this.#trial.camera, faces, 1);
    this.#effects = new Group(this.#trial.camera);
  }

  /** @param {OrchardScene} scene @param {Box} room
   * @param {{growing: boolean, also: Spot[], watched: Spot[]}} sight
   *   The whole orchard is framed with `also`, and the view then moves just enough to show what is `watched`. */
  draw(scene, room, { growing, also, watched }) {
    // The trees that want the last die must be in sight.
    if (room.w !== this.#room.w || (scene.wanting.length && !this.#wanted)) this.unzoom();
    this.#wanted = scene.wanting.length > 0;
    [this.#orchard, this.#room] = [extent(scene.trees, 0), room];
    const whole = extent([...scene.trees, ...also], also.length ? 0.2 : 0);
    const framing = JSON.stringify([whole, room, growing]);
    let { view } = this;
    if (framing !== this.#framing && !this.zoomed)
      view = revealing(framed(this.#orchard, room, growing), whole, room);
    this.#framing = framing;
    this.#look(watched.length ? revealing(view, extent(watched, 0), room) : view);
    this.#laid.show(scene.laid);
    this.#dice.show(scene.trees.map(marker).join(""));
  }

  /** @param {Placement | null} card The one that is being tried.
   * @param {string} effects What it would do. @param {string} marks Outlines and rings. */
  overlay(card, effects, marks) {
    this.#tried.show(card ? [card] : []);
    this.#effects.show(effects);
    this.#marks.show(marks);
  }

  /** Have a card ready to be tried, and one to be laid. @param {OrchardScene} scene */
  prepare({ laid }) {
    this.#tried.prepare(laid.at(-1));
    this.#laid.prepare(laid.at(-1));
  }

  /** Let the card that is being tried arrive from an offset in pixels, and an angle.
   * @param {Box} card @param {{x?: number, y?: number, angle?: number}} from */
  settle(card, { x = 0, y = 0, angle = 0 }) {
    const [left, top] = [card.x + card.w / 2, card.y + card.h / 2];
    const at = (/** @type {number} */ part) =>
      `translate(${left + x * part}px, ${top + y * part}px) rotate(${angle * part}deg) translate(${-left}px, ${-top}px)`;
    move(this.#trial.element, through(at(1), at(0)), SETTLE, "ease-out");
  }

  /** Follow fingers or a wheel. Nothing is painted again until the next `draw`.
   * @param {Parameters<typeof pulled>[1]} pull */
  pull(pull) {
    this.view = pulled(this.view, pull, this.#orchard, this.#room);
    this.zoomed = true;
    for (const { element } of this.#layers)
      element.style.transform = seeming(this.#painted, this.view);
  }

  /** The next `draw` shows the whole orchard again. */
  unzoom() {
    [this.zoomed, this.#framing] = [false, ""];
  }

  /** @param {View} view */
  #look(view) {
    const [seen, painted] = [this.view, this.#painted];
    const same = (/** @type {View} */ { x, y, cell }) =>
      x === view.x && y === view.y && cell === view.cell;
    if (same(seen) && painted === seen) return;
    this.view = this.#painted = view;
    for (const { camera, element } of this.#layers) {
      camera.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.cell / 100})`);
      element.style.transform = "";
      if (seen.cell && !same(seen))
        move(element, through(seeming(view, seen), "none"), PAN, "ease-out");
    }
  }

  /** Where some trees are, from the plot's own corner. @param {Spot} corner */
  boxOf({ row, column }, rows = 1, columns = 1) {
    const { x, y, cell } = this.view;
    return { x: x + column * cell, y: y + row * cell, w: columns * cell, h: rows * cell };
  }

  /** The row and column at a point, with fractions. @param {number} x @param {number} y */
  spotAt(x, y) {
    const { view } = this;
    return { row: (y - view.y) / view.cell, column: (x - view.x) / view.cell };
  }
}
