// What a child is doing in their garden: picking a gift, looking in the jar, or carrying something.

import { call } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";
import { play, speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { elementOf, poke } from "./antics.js";
import { jarSays } from "./jar.js";
import { called, dwellersOf } from "./things.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Screen } from "../base/view.js" */
/** @import { ChildsGarden, Ware } from "../base/wire.js" */
/** @import { Place } from "./grounds.js" */
/** @import { Dweller, Looks } from "./things.js" */

/** A new thing's `number` is the next one. @typedef {Looks & {number: number, isNew: boolean}} Load */
/** One at a time. `poked` is the number of the thing that offers to be moved, `treat` is being
 * thought about, and `fresh` acorns are falling into the jar.
 * @typedef {{poked?: number, carrying?: Load, tray?: "gifts" | "jar", treat?: Ware, fresh?: number}} Doing */

export class Gardening {
  /** @type {Doing} */
  doing = {};
  /** Acorns that the child has yet to see go into the jar. */
  #unseen;
  #isPlacing = false;

  /** `garden` is kept as it was last drawn. @param {Visit} visit @param {ChildsGarden} garden @param {Screen} screen */
  constructor({ root, signal }, garden, screen) {
    this.root = root;
    this.signal = signal;
    this.garden = garden;
    this.screen = screen;
    this.#unseen = garden.jar.fresh;
    if (garden.gifts.length) this.doing = { tray: "gifts" };
  }

  /** Another device may have picked the gift. */
  get tray() {
    const { tray } = this.doing;
    return tray === "gifts" && !this.garden.gifts.length ? undefined : tray;
  }

  /** The focus goes along, since what had it is often gone.
   * @param {Doing} doing @param {string} [focus] A selector. */
  async #turnTo(doing, focus) {
    this.doing = doing;
    await this.screen.redraw();
    const next = focus && this.root.querySelector(focus);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** Nothing is picked or paid for until it is put down, so this loses nothing. */
  stop() {
    return this.#turnTo({}, ".parcel, .jar-button");
  }

  openGifts() {
    play("party");
    speak(t("garden.new"));
    return this.#turnTo({ tray: "gifts" }, ".gift");
  }

  openJar() {
    const fresh = Math.min(this.#unseen, this.garden.jar.acorns);
    this.#unseen = 0;
    play("clink");
    speak(jarSays(this.garden.jar, { fresh }));
    return this.#turnTo({ tray: "jar", fresh }, ".garden-tray button");
  }

  /** @param {Ware} treat */
  consider(treat) {
    play("hmm");
    speak(jarSays(this.garden.jar, { treat }));
    return this.#turnTo({ tray: "jar", treat });
  }

  /** @param {Ware} wish */
  async wishFor({ kind }) {
    play("chime");
    await call("make_wish", { child_id: this.garden.child.id, kind }, { signal: this.signal });
    this.doing = { tray: "jar" };
    await this.screen.reload();
    if (!this.signal.aborted) speak(jarSays(this.garden.jar, {}));
  }

  /** @param {Looks} looks @param {number} [number] Of a thing that is in the garden already. */
  carry({ kind, colour }, number) {
    const isNew = number === undefined;
    const carrying = { kind, colour, number: number ?? this.garden.placed.length, isNew };
    play("pop");
    speak(t("garden.where", { thing: called(kind) }));
    return this.#turnTo({ carrying }, ".spot");
  }

  /** The redraw comes first, since it would sweep the hearts away. @param {Dweller} dweller */
  async poke(dweller) {
    if (this.doing.poked !== dweller.number) await this.#turnTo({ poked: dweller.number });
    if (!this.signal.aborted) await poke(this.root, dweller, dwellersOf(this.garden));
  }

  /** @param {Load} load @param {Place} place */
  async put({ kind, number, isNew }, place) {
    if (this.#isPlacing) return;
    this.#isPlacing = true;
    const where = { child_id: this.garden.child.id, number, ...place };
    try {
      await (isNew ? call("add_thing", { ...where, kind }) : call("move_thing", where));
    } catch (error) {
      // Another device came first, and the child is shown what it did.
      if (!(error instanceof Refusal && error.status === 409)) throw error;
    } finally {
      this.#isPlacing = false;
    }
    this.doing = {};
    await this.screen.reload();
    if (!this.signal.aborted) this.#welcome(number, isNew);
  }

  /** After a new thing come the next gift, or the game's acorns, unless the child has moved on.
   * @param {number} number @param {boolean} isNew */
  async #welcome(number, isNew) {
    const [{ doing }, all] = [this, dwellersOf(this.garden)];
    const dweller = all.find((each) => each.number === number);
    if (!dweller) return;
    elementOf(this.root, dweller)?.focus({ preventScroll: true });
    await poke(this.root, dweller, all);
    if (!isNew || this.signal.aborted || this.doing !== doing) return;
    if (this.garden.gifts.length) await this.openGifts();
    else if (this.#unseen) await this.openJar();
  }
}
