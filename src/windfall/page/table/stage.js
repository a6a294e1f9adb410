// The stage: pictures at places, some of which can be tapped. A board says where everything is
// now, and pieces glide there. Each is its own layer, so moving one repaints nothing.

import { icon } from "../art/icons.js";
import { h } from "../base/dom.js";
import { move, nextFrame, stillness, through, whenIdle } from "../base/motion.js";
import { foresee, repaint } from "../base/repaint.js";
import { play } from "../base/sound.js";
import { marked } from "../base/verbatim.js";
import { middle } from "./boxes.js";
import { onTap } from "./taps.js";

/** @typedef {import("./boxes.js").Box} Box */

/** @typedef {object} Look
 * @property {string} [picture] SVG from our own art.
 * @property {Node} [node] An element that the board keeps itself.
 * @property {string} [text]
 * @property {string} [label] What a screen reader calls it. Without one it is decoration.
 * @property {(() => void) | null | false} [tap]
 * @property {(() => unknown) | null | false} [poke] Answers a touch while there is no `tap`. It must
 *   make no move. Further pokes wait until the promise that it returns has settled.
 * @property {boolean} [shunned] The pointing hand avoids this choice, if there is another.
 * @property {string} [kind] CSS classes.
 * @property {number} [layer]
 * @property {boolean} [prepared] A new piece is made of the one that `prepare` has ready.
 */

/** @typedef {{element: HTMLElement, face: HTMLElement, box: Box, look: Look}} Piece */

/** @type {(box: Box) => string} */
const placed = ({ x, y, tilt = 0 }) => `translate(${x}px, ${y}px) rotate(${tilt}deg)`;

/** @type {(a: Box, b: Box) => boolean} */
const same = (a, b) =>
  a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h && a.tilt === b.tilt;

/** @type {(look: Look) => string | null} */
const roleOf = ({ tap, label }) => (tap ? "button" : label ? "img" : null);

/** @type {(element: HTMLElement, box: Box) => void} */
function lay({ style }, box) {
  Object.assign(style, { width: `${box.w}px`, height: `${box.h}px`, transform: placed(box) });
}

export const GLIDE = 450;

export class Stage {
  element = h("div", { class: "stage" });
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  /** @type {Set<string>} */
  #stale = new Set();
  #resized = false;
  /** Built and unseen, for the next piece that is `prepared`. @type {Piece | null} */
  #spare = null;
  /** @type {Box} */
  box = { x: 0, y: 0, w: 0, h: 0 };
  /** Where the stage is in the window, so that a board need not ask while it draws. */
  corner = { x: 0, y: 0 };

  measure() {
    this.box = { x: 0, y: 0, w: this.element.clientWidth, h: this.element.clientHeight };
    const { x, y } = this.element.getBoundingClientRect();
    this.corner = { x, y };
    this.#resized = true;
  }

  /** The stage without the strip at the bottom where wrists rest. */
  get reach() {
    return { ...this.box, h: this.box.h - Math.max(20, this.box.h * 0.05) };
  }

  get wide() {
    return this.box.w > this.box.h * 1.1;
  }

  /** Draw a whole scene. Pieces that `paint` does not put are taken away.
   * @param {() => void} paint */
  draw(paint) {
    this.#stale = new Set(this.#pieces.keys());
    paint();
    for (const key of this.#stale) this.remove(key);
    this.#resized = false;
  }

  /** @param {string} key @param {Box} box @param {Look} look */
  put(key, box, look) {
    const piece = this.#pieces.get(key) ?? this.#make(key, box, look);
    const { element, face } = piece;
    if (look.picture !== piece.look.picture) repaint(face, look.picture ?? "");
    if (look.text !== piece.look.text) {
      face.dir = "auto";
      face.replaceChildren(marked(look.text ?? ""));
    }
    if (look.node && look.node !== piece.look.node) face.replaceChildren(look.node);
    const kind = `piece ${look.kind ?? ""} ${look.tap ? "live" : look.poke ? "pokable" : ""}`;
    if (kind !== element.className) element.className = kind;
    if (look.layer !== piece.look.layer) element.style.zIndex = String(look.layer ?? "");
    if (!same(piece.box, box)) this.#glide(piece, box);
    if (roleOf(look) !== roleOf(piece.look)) element.role = roleOf(look);
    if (look.label !== piece.look.label) element.ariaLabel = look.label ?? null;
    // A piece that was just used keeps the focus until the next turn takes it.
    if (!look.tap !== !piece.look.tap) element.tabIndex = look.tap ? 0 : -1;
    Object.assign(piece, { box, look });
    this.#stale.delete(key);
  }

  /** Size a piece at once, and let it seem to come from its old box: only a transform animates.
   * @param {Piece} piece @param {Box} to */
  #glide({ element, box: from }, to) {
    lay(element, to);
    if (this.#resized) return;
    const [x, y] = middle(from);
    const start = `${placed({ ...from, x: x - to.w / 2, y: y - to.h / 2 })} scale(${from.w / to.w})`;
    move(element, through(start, `${placed(to)} scale(1)`), GLIDE);
  }

  /** @param {string} key @param {Box} box @param {Look} look */
  #make(key, box, { prepared }) {
    const piece = (prepared && this.#spare) || this.#build();
    if (piece === this.#spare) this.#spare = null;
    piece.element.dataset.piece = key;
    piece.box = box;
    lay(piece.element, box);
    this.#pieces.set(key, piece);
    return piece;
  }

  /** Build a piece while nothing is happening, so that a later one that is much like it costs only
   * the strokes that differ. It is in the page, so it must be no secret.
   * @param {string} picture @param {Box} box */
  prepare(picture, box) {
    if (this.#spare) return;
    whenIdle(() => {
      if (this.#spare) return;
      this.put("spare", box, { picture });
      this.#putAside("spare");
    });
  }

  /** Take a piece away, and keep it as the spare. @param {string} key */
  #putAside(key) {
    const piece = this.#pieces.get(key);
    if (!piece || this.#spare) return this.remove(key);
    this.#pieces.delete(key);
    piece.element.removeAttribute("data-piece");
    piece.element.className = "piece spare";
    this.#spare = piece;
  }

  #build() {
    const face = h("div", { class: "face" });
    /** @type {Piece} */
    const piece = { element: h("div", {}, face), face, box: this.box, look: {} };
    const tapped = () => {
      play("tap");
      if (piece.look.tap) piece.look.tap();
    };
    let answering = false;
    const poked = async () => {
      if (answering || !piece.look.poke) return;
      answering = true;
      try {
        await piece.look.poke();
      } finally {
        answering = false;
      }
    };
    // What a touch means is settled as it begins, so a poke that is held never becomes a move.
    onTap(piece.element, () => (piece.look.tap ? tapped : piece.look.poke ? poked : null));
    this.element.append(piece.element);
    return piece;
  }

  /** Change part of a piece's look. @param {string} key @param {Look} look @param {Box} [box] */
  change(key, look, box) {
    const piece = this.#pieces.get(key);
    if (piece) this.put(key, box ?? piece.box, { ...piece.look, ...look });
  }

  /** @param {string} key */
  remove(key) {
    this.#pieces.get(key)?.element.remove();
    this.#pieces.delete(key);
  }

  /** @param {string} key */
  where(key) {
    return this.#pieces.get(key)?.box;
  }

  /** Animate a piece where it lies.
   * @param {string} key @param {Keyframe[]} keyframes @param {number} ms */
  move(key, keyframes, ms) {
    return move(this.#pieces.get(key)?.face, keyframes, ms);
  }

  /** Turn a piece over. @param {string} key @param {Look} look */
  async flip(key, look) {
    play("flip");
    nextFrame().then(() => foresee(look.picture ?? ""));
    await this.move(key, through("none", "scale(0.02, 1.1)"), 170);
    this.change(key, look);
    await this.move(key, through("scale(0.02, 1.1)", "none"), 170);
  }

  /** Throw a picture across the stage in an arc. A `prepared` one lands as the next spare.
   * @param {string} picture @param {Box} from @param {Box} to */
  async fly(picture, from, to, ms = 650, { prepared = false } = {}) {
    const key = `flying-${Math.random()}`;
    const [[x0, y0], [x1, y1]] = [middle(from), middle(to)];
    const size = Math.max(from.w, to.w);
    const box = { x: 0, y: 0, w: size, h: (size * from.h) / from.w };
    const lift = Math.min(80, Math.hypot(x1 - x0, y1 - y0) / 4);
    const path = [0, 0.2, 0.4, 0.6, 0.8, 1].map((along) => {
      const x = x0 + (x1 - x0) * along - box.w / 2;
      const y = y0 + (y1 - y0) * along - box.h / 2 - lift * Math.sin(Math.PI * along);
      return `translate(${x}px, ${y}px) scale(${(from.w + (to.w - from.w) * along) / size})`;
    });
    this.put(key, box, { picture, layer: 20, kind: "flying", prepared });
    const flying = this.#pieces.get(key)?.element;
    if (flying) flying.style.transform = path[path.length - 1];
    await move(flying, through(...path), ms);
    if (prepared) this.#putAside(key);
    else this.remove(key);
  }

  /** The pieces that can be tapped now, from left to right. */
  get choices() {
    return [...this.#pieces.values()]
      .filter(({ look }) => look.tap)
      .sort((a, b) => a.box.x - b.box.x || a.box.y - b.box.y);
  }

  /** Move the keyboard's focus among the choices. @param {number} by */
  focus(by = 0) {
    const choices = this.choices.map(({ element }) => element);
    const at = choices.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    choices.at(at < 0 ? 0 : (at + by) % choices.length)?.focus({ preventScroll: true });
  }

  /** @param {string} key */
  focusOn(key) {
    this.#pieces.get(key)?.element.focus({ preventScroll: true });
  }

  /** Wiggle the choices and point at one: the tipped one, or else any. */
  point() {
    const { choices } = this;
    const safe = choices.filter(({ look }) => !look.shunned);
    const among = safe.length ? safe : choices;
    const target =
      choices.find(({ look }) => look.kind?.includes("tipped")) ??
      among[Math.floor(Math.random() * among.length)];
    if (!target) return;
    const size = Math.max(44, Math.min(target.box.w * 0.7, 84));
    const [x, y] = middle(target.box);
    this.remove("pointer");
    this.put(
      "pointer",
      { x: x - size * 0.3, y: Math.min(y + 6, this.box.h - size), w: size, h: size },
      { picture: icon("hand"), layer: 30, kind: "pointer" },
    );
    if (stillness()) return;
    for (const { face } of choices)
      face.animate(through("none", "scale(1.08)", "none"), { duration: 700, iterations: 2 });
  }
}
