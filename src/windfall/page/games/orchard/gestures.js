// Fingers and the mouse on the Orchard table: carrying a card, tapping it, pinching and panning.

import { play } from "../../base/sound.js";

/** @import { Box } from "../../table/boxes.js" */

/** A press that strays no further is a tap, however long it lasts. */
const SLOP = 10;
/** Between a fingertip's middle and the edge of the card that it carries. */
const CLEARANCE = 30;
/** A wheel has stopped after this many ms. */
const WHEEL_REST = 120;

/** One pointer, from its press to its release. Points are from the stage's corner, as the plot's are.
 * @typedef {object} Press
 * @property {number[]} start
 * @property {number[]} at
 * @property {boolean} mouse
 * @property {number} card The card in the hand that it began on, or 0 on the orchard.
 * @property {"tap" | "carry" | "pan" | "spent"} doing
 * @property {number[]} [grip] From the pointer to the middle of a card that it took up where it lay.
 */

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(a: number[], b: number[]) => number[]} */
const halfway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
/** @type {(box: Box | undefined, point: number[]) => boolean} */
const holds = (box, [x, y]) =>
  !!box && x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;

export class Gestures {
  /** @type {Map<number, Press>} */
  #presses = new Map();
  #origin = new DOMRect();
  #wheel = 0;
  /** True while the mouse is moving a card that has not been set down. */
  hovering = false;

  /** @param {import("./tabletop.js").Tabletop} tabletop */
  constructor(tabletop) {
    this.tabletop = tabletop;
    this.stage = tabletop.stage;
    this.plot = tabletop.plot;
    this.aim = tabletop.aim;
    const { element } = this.stage;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#release(event, true));
    element.addEventListener("pointercancel", (event) => this.#release(event, false));
    element.addEventListener("contextmenu", (event) => this.aim.turn && event.preventDefault());
    this.plot.element.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
  }

  get #carrier() {
    return [...this.#presses.values()].find(({ doing }) => doing === "carry");
  }

  /** Where the card is while it is carried. It follows the pointer exactly, and not the grid. */
  get carried() {
    const press = this.#carrier;
    return press && this.aim.card ? this.#cardAt(press) : null;
  }

  /** @param {MouseEvent} event */
  #point({ clientX, clientY }) {
    return [clientX - this.#origin.left, clientY - this.#origin.top];
  }

  /** The same with no press under way, when the page may have scrolled. @param {MouseEvent} event */
  #locate(event) {
    this.#origin = this.stage.element.getBoundingClientRect();
    return this.#point(event);
  }

  /** The picked card's box, if a pointer held it. A finger holds it on the side away from the
   * tray, so that every spot is in reach. @param {Pick<Press, "at" | "mouse" | "grip">} press */
  #cardAt({ at, mouse, grip }) {
    const [h, w] = this.aim.shape.map((trees) => trees * this.plot.view.cell);
    const clear = this.stage.wide ? [-w / 2 - CLEARANCE, 0] : [0, -h / 2 - CLEARANCE];
    const [x, y] = grip ?? (mouse ? [0, 0] : clear);
    return { x: at[0] + x - w / 2, y: at[1] + y - h / 2, w, h };
  }

  /** Try the card under this box, or put it back if its middle is off the plot. @param {Box} box */
  #aimAt({ x, y, w, h }) {
    const plot = this.stage.where("plot");
    const overTray = plot && (this.stage.wide ? x + w / 2 > plot.w : y + h / 2 > plot.h);
    this.aim.moveTo(overTray ? null : this.plot.spotAt(x, y));
  }

  get #tried() {
    const { place, shape } = this.aim;
    return place ? this.plot.boxOf(place, ...shape) : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const target = /** @type {Element} */ (event.target);
    const hand = target.closest(".held")?.getAttribute("data-piece");
    const card = this.aim.turn && hand ? Number(hand.replace("hand-", "")) : 0;
    if (!card && !target.closest(".plot")) return;
    if (event.button) return void (event.button === 2 && this.aim.rotate());
    // A first finger means that no other is down, whatever release was missed.
    if (event.isPrimary) this.#presses.clear();
    const at = this.#locate(event);
    const others = [...this.#presses.values()];
    /** @type {Press} */
    const press = { start: at, at, card, mouse: event.pointerType === "mouse", doing: "tap" };
    this.#presses.set(event.pointerId, press);
    if (!card) this.stage.element.setPointerCapture(event.pointerId);
    if (!others.length) return;
    press.doing = "spent";
    if (card) return;
    if (this.#carrier?.card) return this.#turn();
    if (others.length > 1 || others[0].card) return;
    for (const each of [press, ...others]) each.doing = "pan";
    this.tabletop.redraw();
  }

  #turn() {
    this.aim.rotate();
    if (this.carried) this.#aimAt(this.carried);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return this.#hover(event);
    // A mouse's second button comes as a move.
    if (event.button === 2 && event.buttons & 2) this.#turn();
    const from = press.at;
    press.at = this.#point(event);
    if (press.doing === "tap" && distance(press.start, press.at) > SLOP) {
      this.stage.element.setPointerCapture(event.pointerId);
      this.#beginDrag(press);
    }
    if (press.doing === "pan") this.#pull(press, from);
    if (press.doing !== "carry" || !this.aim.card) return;
    this.#aimAt(this.#cardAt(press));
    this.tabletop.carry();
  }

  /** @param {Press} press */
  #beginDrag(press) {
    const [{ aim }, tried] = [this, this.#tried];
    const onCard = tried && !press.card && holds(tried, press.start) && !this.#follows(press);
    if (!press.card && !onCard && (this.plot.zoomed || !aim.turn)) {
      press.doing = this.plot.zoomed ? "pan" : "spent";
      return;
    }
    if (onCard)
      press.grip = [tried.x + tried.w / 2 - press.start[0], tried.y + tried.h / 2 - press.start[1]];
    press.doing = "carry";
    aim.following = false;
    aim.take(press.card || undefined);
    this.tabletop.redraw();
  }

  /** @param {Press} press */
  #follows({ mouse }) {
    return mouse && this.aim.following;
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const { card, following } = this.aim;
    const onPlot = this.plot.element.contains(/** @type {Node} */ (event.target));
    if (!card || !following || event.pointerType !== "mouse" || !onPlot) return;
    this.hovering = true;
    this.#aimAt(this.#cardAt({ at: this.#locate(event), mouse: true }));
    this.hovering = false;
  }

  /** @param {Press} press @param {number[]} from */
  #pull(press, from) {
    const other = [...this.#presses.values()].find(
      (each) => each !== press && each.doing === "pan",
    );
    if (!other) return this.plot.pull({ from, to: press.at, factor: 1 });
    const factor = distance(press.at, other.at) / Math.max(1, distance(from, other.at));
    this.plot.pull({ from: halfway(from, other.at), to: halfway(press.at, other.at), factor });
  }

  /** @param {PointerEvent} event @param {boolean} meant False if the browser took the pointer away. */
  #release({ pointerId }, meant) {
    const [press, carried] = [this.#presses.get(pointerId), this.carried];
    this.#presses.delete(pointerId);
    if (press?.doing === "tap" && meant && !press.card) this.#tap(press);
    if (press?.doing === "pan") this.tabletop.redraw();
    if (press?.doing !== "carry") return;
    play("tap");
    this.tabletop.setDown(carried);
  }

  /** A tap on the card turns it, and a tap elsewhere brings it there. @param {Press} press */
  #tap(press) {
    const { aim } = this;
    if (!aim.turn) return;
    play("tap");
    if (holds(this.#tried, press.start) && !this.#follows(press)) return aim.rotate();
    const from = this.#tried;
    aim.take();
    this.#aimAt(this.#cardAt({ at: press.start, mouse: true }));
    aim.following = false;
    this.tabletop.setDown(from ?? null);
  }

  /** A trackpad's pinch comes as a wheel with Ctrl. A plain wheel is the page's until then.
   * @param {WheelEvent} event */
  #roll(event) {
    if (!event.ctrlKey && !this.plot.zoomed) return;
    event.preventDefault();
    const { deltaX, deltaY, ctrlKey } = event;
    const from = this.#locate(event);
    const factor = Math.exp(-Math.max(-25, Math.min(25, deltaY)) / 100);
    this.plot.pull(
      ctrlKey
        ? { from, to: from, factor }
        : { from, to: [from[0] - deltaX, from[1] - deltaY], factor: 1 },
    );
    clearTimeout(this.#wheel);
    this.#wheel = setTimeout(() => this.tabletop.redraw(), WHEEL_REST);
  }
}
