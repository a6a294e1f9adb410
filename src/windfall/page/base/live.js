// Pages that change under a person's hands. An element lasts as long as what it stands for, so
// that news takes away no focus and no tap.

import { fill } from "./dom.js";
import { repaint } from "./repaint.js";

/** @template Item
 * @typedef {{element: HTMLElement, update: (item: Item) => void}} Part */

/** Keeps one child of `parent` for each item, in the items' order.
 * @template Item
 * @param {HTMLElement} parent
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => Part<Item>} make
 * @returns {(items: Item[]) => void} */
export function liveList(parent, keyOf, make) {
  /** @type {Map<string | number, Part<Item>>} */
  let parts = new Map();
  return (items) => {
    const old = parts;
    parts = new Map();
    for (const item of items) {
      const part = old.get(keyOf(item)) ?? make(item);
      part.update(item);
      parts.set(keyOf(item), part);
    }
    for (const [key, { element }] of old) if (!parts.has(key)) element.remove();
    for (const [at, { element }] of [...parts.values()].entries()) {
      if (parent.children[at] === element) continue;
      // Moving an element blurs it, so the others go round the one with the focus.
      if (element.contains(document.activeElement))
        while (parent.children[at] !== element) parent.append(parent.children[at]);
      else parent.insertBefore(element, parent.children[at] ?? null);
    }
  };
}

/** Text that is the same is left alone, or a screen reader would say it again.
 * @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) fill(element, text);
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/** @type {(frame: Element, drawing: string) => void} */
export function setPicture(frame, drawing) {
  if (painted.get(frame) !== drawing) repaint(frame, drawing);
  painted.set(frame, drawing);
}

/** Milliseconds that news waits: for a press whose end may never be heard, and for a click. */
const [LONGEST_PRESS, CLICK] = [10_000, 120];

/** `draw`, but news waits while a finger is down, so that nothing moves from under it.
 * @template News @param {(news: News) => void} draw @param {AbortSignal} signal
 * @returns {(news: News) => void} */
export function betweenTaps(draw, signal) {
  /** @type {News[]} */
  let waiting = [];
  let timer = 0;
  function release() {
    timer = 0;
    if (!signal.aborted) for (const news of waiting.splice(0)) draw(news);
  }
  /** @param {number} ms */
  function hold(ms) {
    clearTimeout(timer);
    timer = setTimeout(release, ms);
  }
  const listening = { capture: true, signal };
  addEventListener("pointerdown", () => hold(LONGEST_PRESS), listening);
  addEventListener("pointerup", () => hold(CLICK), listening);
  addEventListener("pointercancel", () => hold(0), listening);
  // A press that opens the browser's own list or menu may never be seen to end.
  for (const name of ["change", "contextmenu"])
    addEventListener(name, () => hold(CLICK), listening);
  return (news) => {
    waiting = [news];
    if (!timer) release();
  };
}
