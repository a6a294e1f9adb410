// The orchard for a keyboard and a screen reader: unseen cells that lie over the trees.

import { h } from "../../base/dom.js";
import { whenIdle } from "../../base/motion.js";
import { language, t } from "../../base/words.js";
import { extent } from "./plot.js";
import { spotName } from "./words.js";

/** @import { Extent, Faces, Spot } from "./plot.js" */
/** @import { Sight } from "./words.js" */

const FAR = Infinity;
/** Rows down and columns across. @type {Record<string, number[]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  "Control+Home": [-FAR, -FAR],
  "Control+End": [FAR, FAR],
};

/** @type {(spot: Spot, area: Extent) => Spot} */
const within = ({ row, column }, { top, left, rows, columns }) => ({
  row: Math.max(top, Math.min(top + rows - 1, row)),
  column: Math.max(left, Math.min(left + columns - 1, column)),
});

/** Give an element a child for each of a run of numbers. Those that it has already stay.
 * @type {(parent: Element, first: number, count: number, attributes: object) => Element[]} */
function numbered(parent, first, count, attributes) {
  for (const child of [...parent.children])
    if (numberOf(child) < first || numberOf(child) >= first + count) child.remove();
  return Array.from({ length: count }, (_, n) => {
    const child = parent.children[n];
    if (child && numberOf(child) === first + n) return child;
    return parent.insertBefore(h("div", { ...attributes, key: first + n }), child ?? null);
  });
}

/** @type {(element: Element | null) => number} */
const numberOf = (element) => Number(element?.getAttribute("data-key"));

/** @type {(event: Event) => Spot} */
function spotOf({ target }) {
  const cell = /** @type {Element} */ (target);
  return { row: numberOf(cell.parentElement), column: numberOf(cell) };
}

/** Some screen readers act by a press with no size and no force, in the very middle.
 * @type {(event: PointerEvent) => boolean} */
const isSimulated = (event) =>
  !event.pressure && event.width <= 1 && Math.hypot(event.offsetX - 50, event.offsetY - 50) < 4;

export class TreeGrid {
  element = h("div", { class: "tree-grid", role: "grid", hidden: true });
  /** The spot that is being explored. Its cell is the grid's one stop for Tab. */
  cursor = { row: 0, column: 0 };
  /** @type {{sight: Sight, margin: number, view: import("./camera.js").View} | undefined} */
  #wanted;
  #written = { scene: /** @type {Sight["scene"] | null} */ (null), rest: "" };
  #area = extent([], 0);
  /** @type {HTMLElement | undefined} */
  #tabStop;

  /** @param {Faces} faces
   * @param {{explored: () => void, chosen: (spot: Spot) => void}} listener */
  constructor(faces, { explored, chosen }) {
    this.faces = faces;
    const { element } = this;
    element.addEventListener("focusin", (event) => {
      this.cursor = spotOf(event);
      explored();
    });
    element.addEventListener("keydown", (event) => this.#key(event, chosen));
    element.addEventListener("click", (event) => event.detail === 0 && chosen(spotOf(event)));
    element.addEventListener("pointerdown", (event) => {
      if (!isSimulated(event)) return;
      event.preventDefault();
      event.stopPropagation();
      chosen(spotOf(event));
    });
    // After a mouse or a finger, the arrows must still move the card.
    element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    });
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** The cells wait for a frame of their own, unless one of them is being read.
   * @param {Sight} sight @param {number} margin Empty spots on each side.
   * @param {import("./camera.js").View} view */
  show(sight, margin, view) {
    this.#wanted = { sight, margin, view };
    if (this.hasFocus) this.#update();
    else whenIdle(this.#update);
  }

  /** @param {Spot} spot */
  focus(spot = this.cursor) {
    this.#update();
    this.#moveTo(spot)?.focus({ preventScroll: true });
  }

  /** @param {Spot} spot */
  #moveTo(spot) {
    this.cursor = within(spot, this.#area);
    const row = this.element.children[this.cursor.row - this.#area.top];
    const cell = /** @type {HTMLElement | undefined} */ (
      row?.children[this.cursor.column - this.#area.left]
    );
    if (cell === this.#tabStop) return cell;
    this.#tabStop?.setAttribute("tabindex", "-1");
    cell?.setAttribute("tabindex", "0");
    this.#tabStop = cell;
    return cell;
  }

  #update = () => {
    if (!this.#wanted) return;
    const [{ sight, margin, view }, { hasFocus }] = [this.#wanted, this];
    const rest = JSON.stringify([sight.place, sight.marked, margin, language]);
    if (sight.scene !== this.#written.scene || rest !== this.#written.rest)
      this.#write(sight, extent(sight.scene.trees, margin));
    this.#written = { scene: sight.scene, rest };
    const [x, y] = [view.x + this.#area.left * view.cell, view.y + this.#area.top * view.cell];
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${view.cell / 100})`;
    const cell = this.#moveTo(this.cursor);
    // The orchard has shrunk from under the focus.
    if (hasFocus && !this.hasFocus) cell?.focus({ preventScroll: true });
  };

  /** @param {Sight} sight @param {Extent} area */
  #write(sight, area) {
    const { element } = this;
    const { top, left, rows, columns } = area;
    this.#area = area;
    element.hidden = false;
    element.ariaLabel = t("orchard.plot");
    element.setAttribute("aria-description", t("orchard.plot.keys"));
    for (const [down, row] of numbered(element, top, rows, { role: "row" }).entries()) {
      const cells = numbered(row, left, columns, { role: "gridcell", tabindex: -1 });
      for (const [across, cell] of cells.entries()) {
        // It is text and not a label, because a finger on an iPad finds only what a cell holds.
        const name = spotName(this.faces, sight, { row: top + down, column: left + across });
        if (cell.textContent !== name) cell.textContent = name;
      }
    }
  }

  /** @param {KeyboardEvent} event @param {(spot: Spot) => void} chosen */
  #key(event, chosen) {
    if (event.altKey || event.metaKey) return;
    const key = event.ctrlKey ? `Control+${event.key}` : event.key;
    const { row, column } = this.cursor;
    if (key in MOVES) this.focus({ row: row + MOVES[key][0], column: column + MOVES[key][1] });
    else if (key !== "Enter" && key !== " ") return;
    else if (!event.repeat) chosen(this.cursor);
    event.preventDefault();
  }
}
