// The card that the player has picked: how it is turned, and where on the orchard it is being tried.

import { extent, placementOf, rowsAndColumns, stepOf } from "./plot.js";

/** @import { OrchardScene, Placement, Preview } from "../../base/wire.js" */
/** @import { Spot } from "./plot.js" */

/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Aim {
  /** The scene and previews of the turn being aimed. @type {{scene: OrchardScene, previews: Record<string, Preview>} | null} */
  turn = null;
  /** The picked card, or 0. */
  card = 0;
  /** Its top left tree's spot, unless it is still in the hand. @type {Spot | null} */
  #corner = null;
  /** Each card stays as it was last turned. @type {Map<number, number>} */
  #rotations = new Map();
  /** Until it is set down, a picked card follows the mouse. */
  following = true;

  /** @param {(turnedBy: number) => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @returns {Placement | null} */
  get place() {
    return this.#corner && { card: this.card, ...this.#corner, turn: this.rotationOf(this.card) };
  }

  get preview() {
    return this.place ? this.turn?.previews[stepOf(this.place)] : undefined;
  }

  /** The picked card's rows and columns. */
  get shape() {
    return rowsAndColumns(this.rotationOf(this.card));
  }

  /** @param {number} card */
  rotationOf(card) {
    return this.#rotations.get(card) ?? 0;
  }

  /** @param {Aim["turn"]} turn */
  begin(turn) {
    if (turn?.previews !== this.turn?.previews)
      [this.card, this.#corner, this.following] = [0, null, true];
    this.turn = turn;
  }

  /** Pick a card from the hand. Picking it again rotates it. @param {number} card */
  pick(card) {
    if (card === this.card) this.rotate();
    else this.take(card);
  }

  /** Make sure that a card is picked: this one, or else any. */
  take(card = this.card || (this.turn?.scene.hand[0] ?? 0)) {
    this.#set(card, this.rotationOf(card), this.#corner);
  }

  rotate(by = 90) {
    if (this.card)
      this.#set(this.card, (this.rotationOf(this.card) + by + 360) % 360, this.#corner, by);
  }

  /** Try the card at the spot nearest to this one, or with none put it back in the hand.
   * @param {Spot | null} corner */
  moveTo(corner) {
    this.#set(this.card, this.rotationOf(this.card), corner);
  }

  /** Go to the card's next legal place, rotting nothing if that can be done. */
  seek(by = 1) {
    const held = [this.card, ...(this.turn?.scene.hand ?? [])];
    const fits = held.map((card) => this.#fits(card)).find((steps) => steps.length) ?? [];
    const at = this.place ? fits.indexOf(stepOf(this.place)) : -1;
    const step = fits.at(at < 0 ? 0 : (at + by) % fits.length);
    if (step) this.show(placementOf(step));
  }

  /** @param {Placement} place */
  show({ card, row, column, turn: rotation }) {
    this.following = false;
    this.#set(card, rotation, { row, column });
  }

  /** Try the picked card, or else any, with its top left tree here. @param {Spot} corner */
  layAt(corner) {
    const card = this.card || (this.turn?.scene.hand[0] ?? 0);
    this.show({ ...corner, card, turn: this.rotationOf(card) });
  }

  /** @param {string} key As `shortcutOf` names it. @param {boolean} back Whether Shift is held.
   * @param {Spot} [start] Where a card from the hand is first put.
   * @returns {boolean} Whether the key was used. */
  key(key, back, start) {
    if (!this.turn) return false;
    const card = this.turn.scene.hand[["1", "2"].indexOf(key)];
    if (card && card === this.card && this.#corner) this.rotate();
    else if (card) this.#set(card, this.rotationOf(card), this.#corner ?? start ?? this.#beside());
    else if (key === "r" && this.card) this.rotate(back ? -90 : 90);
    else if (key === "n") this.seek(back ? -1 : 1);
    else if (key === "Escape" && this.card) this.#set(0, 0, null);
    else if (key in NUDGES && this.card) this.#nudge(...NUDGES[key]);
    else return false;
    return true;
  }

  /** @param {number} down @param {number} across */
  #nudge(down, across) {
    const from = this.#corner;
    this.following = false;
    this.moveTo(from ? { row: from.row + down, column: from.column + across } : this.#beside());
  }

  /** @param {number} card */
  #fits(card) {
    const all = Object.entries(this.turn?.previews ?? {}).filter(
      ([step]) => placementOf(step).card === card,
    );
    const clean = all.filter(([, { rotted }]) => !rotted.length);
    return (clean.length ? clean : all).map(([step]) => step);
  }

  /** Where the keys first put a card. */
  #beside() {
    const { top, left, rows, columns } = extent(this.turn?.scene.trees ?? [], 0);
    return { row: top + Math.floor((rows - 3) / 2), column: left + columns };
  }

  /** Snap to the grid, near the orchard. @param {Spot} corner @param {number} rotation */
  #snapped({ row, column }, rotation) {
    const { top, left, rows, columns } = extent(this.turn?.scene.trees ?? [], 2);
    const [height, width] = rowsAndColumns(rotation);
    return {
      row: Math.max(top, Math.min(top + rows - height, Math.round(row))) || 0, // Never -0.
      column: Math.max(left, Math.min(left + columns - width, Math.round(column))) || 0,
    };
  }

  /** @param {number} card @param {number} rotation @param {Spot | null} corner */
  #set(card, rotation, corner, turnedBy = 0) {
    if (!this.turn) return;
    const state = () => JSON.stringify([this.card, this.rotationOf(this.card), this.#corner]);
    const before = state();
    this.card = card;
    this.#rotations.set(card, rotation);
    this.#corner = corner && this.#snapped(corner, rotation);
    if (state() !== before) this.changed(turnedBy);
  }
}
