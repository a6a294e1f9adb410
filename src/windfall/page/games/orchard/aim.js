// The card that the player is trying on the orchard, moved by mouse, finger or keys.

import { extent, placementOf, rowsAndColumns, stepOf } from "./plot.js";

/** @import { OrchardScene, Placement, Preview } from "../../shared/wire.js" */
/** @import { Plot } from "./plot.js" */

/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Aim {
  /** @type {Placement | null} */
  place = null;
  /** The scene and previews of the turn being aimed. @type {{scene: OrchardScene, previews: Record<string, Preview>} | null} */
  turn = null;
  /** Until a click sets the card down, it follows the mouse. */
  #following = true;
  /** Where on the card it is being dragged by. @type {[number, number] | null} */
  #grip = null;

  /** @param {Plot} plot @param {() => void} changed */
  constructor(plot, changed) {
    this.changed = changed;
    const { element } = plot;
    element.addEventListener("pointerdown", (event) => {
      if (!this.turn) return;
      if (event.button) return this.rotate();
      const place = this.place ?? this.#first(this.turn.scene.hand[0]);
      const { row, column } = plot.under(event);
      const [rows, columns] = rowsAndColumns(place.turn);
      const [down, across] = [row - place.row, column - place.column];
      const onCard = this.place && down >= 0 && down < rows && across >= 0 && across < columns;
      this.#grip = onCard ? [down, across] : [rows / 2, columns / 2];
      this.#following = false;
      element.setPointerCapture(event.pointerId);
      this.#set({ ...place, row: row - this.#grip[0], column: column - this.#grip[1] });
    });
    element.addEventListener("pointermove", (event) => {
      if (!this.place || !(this.#grip || (this.#following && event.pointerType === "mouse")))
        return;
      const { row, column } = plot.under(event);
      const [down, across] = this.#grip ?? rowsAndColumns(this.place.turn).map((size) => size / 2);
      this.#set({ ...this.place, row: row - down, column: column - across });
    });
    for (const end of ["pointerup", "pointercancel"])
      element.addEventListener(end, () => {
        this.#grip = null;
      });
  }

  get preview() {
    return this.place ? this.turn?.previews[stepOf(this.place)] : undefined;
  }

  /** @param {Aim["turn"]} turn */
  begin(turn) {
    if (turn?.previews !== this.turn?.previews) [this.place, this.#following] = [null, true];
    this.turn = turn;
  }

  /** Pick a card from the hand. Picking it again rotates it. @param {number | undefined} card */
  pick(card) {
    if (!this.turn || !card) return;
    if (card === this.place?.card) this.rotate();
    else this.#set(this.place ? { ...this.place, card } : this.#first(card));
  }

  rotate(by = 90) {
    if (this.place) this.#set({ ...this.place, turn: (this.place.turn + by) % 360 });
  }

  /** Go to the card's next legal place, rotting nothing if that can be done. */
  seek(by = 1) {
    const card = this.place?.card ?? this.turn?.scene.hand[0] ?? 0;
    const fits = this.#fits(card);
    const at = this.place ? fits.indexOf(stepOf(this.place)) : -1;
    const step = fits.at(at < 0 ? 0 : (at + by) % fits.length);
    if (step) this.show(placementOf(step));
  }

  /** @param {Placement} place */
  show(place) {
    this.#following = false;
    this.#set(place);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  key({ key, shiftKey }) {
    if (!this.turn) return false;
    const letter = key.toLowerCase();
    if (key === "1" || key === "2") this.pick(this.turn.scene.hand[Number(key) - 1]);
    else if (letter === "r") this.rotate(shiftKey ? 270 : 90);
    else if (letter === "n") this.seek(shiftKey ? -1 : 1);
    else if (key in NUDGES && this.place) {
      const [down, across] = NUDGES[key];
      this.show({ ...this.place, row: this.place.row + down, column: this.place.column + across });
    } else return false;
    return true;
  }

  /** @param {number} card */
  #fits(card) {
    const all = Object.entries(this.turn?.previews ?? {}).filter(
      ([step]) => placementOf(step).card === card,
    );
    const clean = all.filter(([, { rotted }]) => !rotted.length);
    return (clean.length ? clean : all).map(([step]) => step);
  }

  /** A card first appears upright, beside the orchard. @param {number} card */
  #first(card) {
    const { top, left, rows, columns } = extent(this.turn?.scene.trees ?? [], 0);
    return { card, turn: 0, row: top + Math.floor((rows - 3) / 2), column: left + columns };
  }

  /** Snap to the grid, within sight. @param {Placement} place */
  #set(place) {
    const { top, left, rows, columns } = extent(this.turn?.scene.trees ?? [], 2);
    const [height, width] = rowsAndColumns(place.turn);
    const row = Math.max(top, Math.min(top + rows - height, Math.round(place.row)));
    const column = Math.max(left, Math.min(left + columns - width, Math.round(place.column)));
    const next = { ...place, row, column };
    if (this.place && stepOf(next) === stepOf(this.place)) return;
    this.place = next;
    this.changed();
  }
}
