// The layers of the orchard's picture. What is drawn on them stays alive, and is changed in place.

import { svg } from "../../art/pen.js";
import { whenIdle } from "../../base/motion.js";
import { repaintGroup } from "../../base/repaint.js";
import { turnedCard } from "./plot.js";

/** @import { Placement } from "../../base/wire.js" */

/** Some strokes that change together. */
export class Group {
  element = document.createElementNS("http://www.w3.org/2000/svg", "g");
  #strokes = "";

  /** @param {Element} parent */
  constructor(parent) {
    parent.append(this.element);
  }

  /** @param {string} strokes */
  show(strokes) {
    if (strokes !== this.#strokes) repaintGroup(this.element, strokes);
    this.#strokes = strokes;
  }
}

/** The browser paints it by itself. Its `camera` holds the drawings. */
export class Layer {
  /** @param {HTMLElement} plot */
  constructor(plot) {
    plot.insertAdjacentHTML("beforeend", svg(1, 1, "<g></g>").replace(/viewBox="[^"]*"/, ""));
    this.element = /** @type {SVGElement} */ (plot.lastElementChild);
    this.camera = this.element.children[0];
  }
}

/** Cards on a layer. The next one is built unseen while the player thinks. */
export class Cards {
  /** The cards that are shown, and then the spare. @type {{group: Group, place: string}[]} */
  #cards = [];
  #shown = 0;
  /** @type {Placement | undefined} */
  #likeness;

  /** @param {Element} parent @param {import("./plot.js").Faces} faces
   * @param {number} most How many can be shown at once. */
  constructor(parent, faces, most = Infinity) {
    this.element = new Group(parent).element;
    this.faces = faces;
    this.most = most;
  }

  /** @param {Placement[]} places */
  show(places) {
    for (const { group } of this.#cards.splice(places.length + 1)) group.element.remove();
    for (const [n, place] of places.entries()) this.#lay(n, place);
    this.#shown = places.length;
    for (const [n, { group }] of this.#cards.entries())
      group.element.classList.toggle("spare", n === this.#shown);
  }

  /** @param {Placement | undefined} likeness A card that is in sight. */
  prepare(likeness) {
    this.#likeness = likeness;
    if (this.#wantsSpare) whenIdle(this.#buildSpare);
  }

  get #wantsSpare() {
    return this.#cards.length === this.#shown && this.#shown < this.most;
  }

  #buildSpare = () => {
    if (this.#likeness && this.#wantsSpare)
      this.#lay(this.#shown, this.#likeness).classList.add("spare");
  };

  /** @param {number} n @param {Placement} place */
  #lay(n, place) {
    this.#cards[n] ??= { group: new Group(this.element), place: "" };
    const [card, { row, column, turn }] = [this.#cards[n], place];
    const wanted = `${place.card} ${row} ${column} ${turn}`;
    if (card.place !== wanted) {
      card.group.element.setAttribute("transform", `translate(${column * 100} ${row * 100})`);
      card.group.show(turnedCard(this.faces, place));
      card.place = wanted;
    }
    return card.group.element;
  }
}
