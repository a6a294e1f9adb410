// A double tap acts once, on every screen. Its second half is known by its place and time, not by
// its target, because the first half may have put something else under the finger.
// Controls that are meant to be tapped in a run have the class `quick`, and pokes `pokable`.

import { recall } from "./storage.js";

/** Milliseconds from a release to the next press. A program that plays the page stores 0. */
export const doubleTapGap = () => recall("doubleTap", 350);
const NEAR = 48;
const CONTROLS = "a, button, summary, label, input, [role=button]";
/** Nothing here acts on a tap, and a double tap selects a word. */
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

/** @typedef {{time: number, quick: boolean, x: number, y: number}} Press */

/** @type {(event: Event, selector: string) => boolean} */
const within = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

/** @type {(event: Event, x?: number, y?: number) => Press} */
const pressOf = (event, x = 0, y = 0) => ({
  time: event.timeStamp,
  quick: within(event, ".quick"),
  x,
  y,
});

/** @type {(first: Press | null, second: Press) => boolean} */
const doubles = (first, second) =>
  !!first &&
  !(first.quick && second.quick) &&
  second.time - first.time < doubleTapGap() &&
  Math.hypot(second.x - first.x, second.y - first.y) < NEAR;

/** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) => void} */
const intercept = (name, listener) => addEventListener(name, listener, { capture: true });

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointers() {
  /** The latest press that counts. @type {Press | null} */
  let last = null;
  /** @type {number | null} */
  let finger = null;
  let doubled = false;
  intercept("pointerdown", (event) => {
    const press = pressOf(event, event.clientX, event.clientY);
    const harmless = within(event, `${FIELDS}, .pokable`);
    doubled = !harmless && doubles(last, press);
    if (doubled) swallow(event);
    // Taps on nothing do not count, so a child who drums on the die while waiting gets to roll it.
    if (harmless || !within(event, CONTROLS)) return;
    // A run stays quick only while it is let through, so that drumming never opens a way in.
    [last, finger] = [{ ...press, quick: press.quick && !doubled }, event.pointerId];
  });
  intercept("pointerup", ({ pointerId, timeStamp }) => {
    if (!last || pointerId !== finger) return;
    [last.time, finger] = [timeStamp, null];
  });
  intercept("click", (event) => {
    // Keys and screen readers click without pressing.
    if (doubled && event.detail) swallow(event);
    doubled = false;
  });
}

function guardKeys() {
  /** @type {Press | null} */
  let last = null;
  intercept("keydown", (event) => {
    const acts = event.key === "Enter" || (event.key === " " && !within(event, FIELDS));
    if (!acts) last = null;
    if (!acts || !within(event, CONTROLS)) return;
    const press = pressOf(event);
    const doubled = doubles(last, press) || (event.repeat && !(last?.quick && press.quick));
    if (doubled) swallow(event);
    last = { ...press, quick: press.quick && !doubled };
  });
}

export function guardAgainstDoubleTaps() {
  guardPointers();
  guardKeys();
}
