// The one way to draw. A view is a function of its state, and is patched in place.

import { watch } from "./backend.js";
import { h } from "./dom.js";
import { patch } from "./patch.js";

/** @import { Child } from "./dom.js" */
/** @import { Visit } from "./types.js" */

/** Resolves once the page shows it. @typedef {() => Promise<void>} Redraw */
/** `reload` loads the state again, and then redraws. @typedef {{redraw: Redraw, reload: Redraw}} Screen */

/** Milliseconds that a redraw waits: for a press whose end may never be heard, and for a click. */
const [LONGEST_PRESS, CLICK] = [10_000, 120];

/** Milliseconds that a stored screen waits for its feed before it loads without it. */
const FEED_AWAITED = 300;

/** While a finger is down nothing moves, or its tap would be lost.
 * @type {Promise<void> | undefined} */
let press;
let release = () => {};
let timer = 0;

/** @param {number} ms */
function releaseAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    press = undefined;
    release();
  }, ms);
}

function hold() {
  press ??= new Promise((resolve) => {
    release = resolve;
  });
  releaseAfter(LONGEST_PRESS);
}

addEventListener("pointerdown", hold, true);
// A press that opens the browser's own list or menu may never be seen to end.
const ENDINGS = { pointerup: CLICK, contextmenu: CLICK, pointercancel: 0, click: 0, input: 0 };
for (const [name, ms] of Object.entries(ENDINGS))
  addEventListener(name, () => press && releaseAfter(ms), true);

/** @type {Map<Element, Redraw>} */
const views = new Map();

/** @type {(part: Element) => boolean} */
export const isView = (part) => views.has(part);

export const redrawAll = () => Promise.all([...views.values()].map((redraw) => redraw()));

/** Fill `part` with what `draw` gives, now and at each redraw, until the signal is aborted.
 * @type {(part: Element, draw: (redraw: Redraw) => Child | Child[], signal: AbortSignal) => Redraw} */
export function view(part, draw, signal) {
  signal.throwIfAborted();
  /** @type {ChildNode[]} */
  let nodes = [];
  /** @type {Promise<void> | undefined} */
  let due;
  // It never draws at once, since patching fires events, such as blur, that may ask again.
  function redraw() {
    due ??= Promise.resolve(press).then(() => {
      due = undefined;
      if (!signal.aborted) nodes = patch(part, h("div", {}, draw(redraw)), nodes);
    });
    return due;
  }
  const first = h("div", {}, draw(redraw));
  part.replaceChildren();
  nodes = patch(part, first);
  views.set(part, redraw);
  signal.addEventListener("abort", () => views.get(part) === redraw && views.delete(part));
  return redraw;
}

/** A screen of what the application has stored, which follows each change to it. Loads take
 * turns, so that no older answer follows a newer one, and all who ask during one share the next.
 * @template State
 * @param {Visit} visit
 * @param {() => Promise<State>} load It leaves the words to `draw`, which a new language runs alone.
 * @param {(state: State, screen: Screen) => Child | Child[]} draw
 * @param {State} [early] To draw without waiting for the first load, as the site must for Python.
 * @returns {Promise<Screen>} */
export async function showStored({ root, signal }, load, draw, early) {
  let onNews = () => {};
  watch("watch_changes", {}, { signal, onNews: () => onNews(), onLost() {} });
  // A feed begins with news, after which it misses nothing. A load before that must be repeated.
  if (!early)
    await new Promise((resolve) => {
      onNews = () => resolve(undefined);
      setTimeout(onNews, FEED_AWAITED);
    });
  signal.throwIfAborted();
  let isStale = false;
  onNews = () => {
    isStale = true;
  };
  let state = early ?? (await load());
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let next;
  function reload() {
    next ??= running.then(async () => {
      next = undefined;
      if (!signal.aborted) state = await load();
    });
    running = next.catch(() => {});
    return next.then(redraw);
  }
  const redraw = view(root, (redraw) => draw(state, { redraw, reload }), signal);
  // If a load fails the screen stays as it was, and the next action on it says what is wrong.
  onNews = () => void reload().catch(() => {});
  if (isStale) onNews();
  return { redraw, reload };
}
