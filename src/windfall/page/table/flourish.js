// What goes with steps that have just been made: a voice that tells them, and small things for the
// child who made them to do by hand. The steps are stored already, so nothing depends on either.

import { announce } from "../base/commentary.js";
import { pause } from "../base/motion.js";
import { hush, speak } from "../base/sound.js";

/** How long a piece waits for the child, once they have been asked. */
const WAIT = 3000;
/** A finger that moves further than this is carrying the piece, and not tapping it. */
const CARRIED = 30;

export class Flourish {
  #end = () => {};
  /** @type {Promise<void>} */
  #ended = new Promise((resolve) => {
    this.#end = resolve;
  });
  #over = false;
  #speaking = 0;

  /** @param {Pick<import("./display.js").Display, "stage" | "caption">} display
   * @param {boolean} own Whether the step being shown was made by a child at this device. */
  constructor(display, own) {
    this.display = display;
    this.own = own;
  }

  /** The table has moved on, so from now on nothing is said or waited for. */
  finish() {
    this.#over = true;
    if (this.#speaking) hush();
    this.#end();
  }

  /** Resolves when it has been said, so that the next prompt does not cut it off.
   * @param {string} words */
  async say(words) {
    if (this.#over) return;
    this.#speaking++;
    await Promise.race([speak(words), this.#ended]);
    this.#speaking--;
  }

  /** Ask the child to tap a piece or carry it, and wait a little.
   * @param {string} key @param {string} words
   * @param {string} [goal] The piece that it is to go to. A tap there does as well.
   * @returns {Promise<"tapped" | "carried" | "left">} */
  async invite(key, words, goal) {
    if (!this.own || this.#over) return "left";
    const { stage, caption } = this.display;
    const line = announce(words);
    caption(words);
    const open = new AbortController();
    /** @type {"tapped" | "carried" | "left"} */
    const how = await new Promise((resolve) => {
      const tap = () => resolve("tapped");
      stage.change(key, { tap, kind: "flourish carried" });
      if (goal) stage.change(goal, { tap, kind: "flourish tipped" });
      stage.point();
      if (!document.activeElement?.closest(".bar, dialog")) stage.focusOn(goal ?? key);
      const isHeld = carry(stage, key, () => resolve("carried"), open.signal);
      const waited = this.say(words)
        .then(() => pause(WAIT))
        .then(() => (isHeld() ? pause(WAIT) : undefined));
      Promise.race([waited, this.#ended]).then(() => resolve("left"));
    });
    open.abort();
    // The words may tell what is on a card that is about to be covered.
    line.remove();
    stage.remove("pointer");
    for (const each of goal ? [key, goal] : [key]) stage.change(each, { tap: null, kind: "" });
    return how;
  }
}

/** Let a piece follow a finger until `signal` aborts. It then stays where it was let go.
 * @param {import("./stage.js").Stage} stage @param {string} key
 * @param {() => void} onDrop @param {AbortSignal} signal
 * @returns {() => boolean} Whether a finger is on it. */
function carry(stage, key, onDrop, signal) {
  /** @type {{piece: HTMLElement, down: PointerEvent} | null} */
  let held = null;
  let [x, y] = [0, 0];
  /** @type {(name: "pointerdown" | "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
  const on = (name, listener) => stage.element.addEventListener(name, listener, { signal });
  function letGo() {
    const box = stage.where(key);
    held?.piece.style.removeProperty("translate");
    if (box && (x || y)) stage.change(key, {}, { ...box, x: box.x + x, y: box.y + y });
    [held, x, y] = [null, 0, 0];
  }
  on("pointerdown", (down) => {
    const piece = /** @type {Element} */ (down.target).closest(".carried");
    if (piece instanceof HTMLElement) held ??= { piece, down };
  });
  on("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== held?.down.pointerId) return;
    const [across, down] = [clientX - held.down.clientX, clientY - held.down.clientY];
    if (!(x || y) && Math.hypot(across, down) < CARRIED) return;
    [x, y] = [across, down];
    held.piece.style.translate = `${x}px ${y}px`;
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"]))
    on(name, ({ pointerId }) => {
      if (pointerId !== held?.down.pointerId) return;
      if (x || y) onDrop();
      letGo();
    });
  signal.addEventListener("abort", letGo);
  return () => !!held;
}
