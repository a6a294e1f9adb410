// One-switch scanning. A ring goes from one thing that a child can tap to the next, and a key or a
// tap anywhere takes what it is on. Screens take part by their classes:
//
//   for-children    its screen is scanned, and so are the dialogs over it
//   for-grown-ups   the ring passes it by
//   gated           the same, but it still takes a tap of its own, so it must lead to the gate

import { doubleTapGap } from "./double-taps.js";
import { recall, remember } from "./storage.js";

const TAPPABLE = ".live, button, a[href], [role=button]";
const PASSED_BY = ".for-grown-ups, .gated, .language, .mute, [inert], [aria-disabled=true]";
/** These come last, and never alone, so that a press while the pieces move does nothing. */
const ASIDE = ":is(.bar, .stage, header) .button:not(.go)";
/** A grown-up is typing, choosing or reading, and needs every tap and key. */
const GROWN_UPS_AT_WORK = "input, select, textarea, .reading > h2";
const SWITCH_KEYS = /^(.|Enter|Arrow\w+)$/;
/** Milliseconds for a change to the page to finish. */
const SETTLING = 40;

/** Milliseconds that the ring stays on each thing, or 0 if this device does not scan. */
export const scanStep = () => recall("scanning", 0);

/** @type {HTMLElement | undefined} */
let ringed;
/** The ring starts afresh when this changes, as it does at each new turn. @type {HTMLElement | undefined} */
let first;
let stepTimer = 0;
let isSettling = false;
let lastPress = -Infinity;
/** @type {AbortController | undefined} */
let running;

/** The uppermost dialog or else the screen, if it is a child's. */
function scope() {
  const part = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  const isChilds =
    document.querySelector(".for-children") && !part?.querySelector(GROWN_UPS_AT_WORK);
  return isChilds ? part : undefined;
}

/** A table's pieces from left to right, and then the rest in the page's order. */
function choices() {
  const all = /** @type {HTMLElement[]} */ ([
    ...(scope()?.querySelectorAll(TAPPABLE) ?? []),
  ]).filter(
    (each) =>
      !each.closest(PASSED_BY) && !each.matches(":disabled") && each.getClientRects().length,
  );
  const pieces = all
    .filter((each) => each.matches(".live"))
    .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
  const chief = [...pieces, ...all.filter((each) => !each.matches(`.live, ${ASIDE}`))];
  return chief.length ? [...chief, ...all.filter((each) => !chief.includes(each))] : [];
}

/** @param {HTMLElement | undefined} element */
function ring(element) {
  clearTimeout(stepTimer);
  ringed?.removeAttribute("data-ringed");
  ringed = element;
  if (!element) return;
  element.setAttribute("data-ringed", "");
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  stepTimer = setTimeout(() => follow(1), scanStep());
}

/** Keeps the ring on something that can be tapped, and moves it on by so many. */
function follow(by = 0) {
  const all = running && !document.hidden ? choices() : [];
  const at = ringed && all[0] === first ? all.indexOf(ringed) : -1;
  [first] = all;
  if (at < 0 || by) ring(all[at < 0 ? 0 : (at + by) % all.length]);
}

function followSoon() {
  if (isSettling) return;
  isSettling = true;
  setTimeout(() => {
    isSettling = false;
    follow();
  }, SETTLING);
}

/** A switch that bounces, or a hand that shakes, presses once. @param {Event} event */
function press({ timeStamp }) {
  if (timeStamp - lastPress < doubleTapGap()) return;
  lastPress = timeStamp;
  const seen = ringed;
  follow();
  if (!seen || seen !== ringed) return;
  ring(seen); // It stays a while longer, for what is tapped several times over.
  seen.click();
}

/** The window's own listeners still hear it, since sound needs a gesture. @param {Event} event */
function keepFromPage(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {AddEventListenerOptions} options */
function hearTaps(options) {
  let isSwitch = false;
  const down = (/** @type {PointerEvent} */ event) => {
    isSwitch =
      !!scope() && !(event.target instanceof Element && event.target.closest(".gated, .banners"));
    if (!isSwitch) return;
    keepFromPage(event);
    press(event);
  };
  addEventListener("pointerdown", down, options);
  // Our own clicks, and a screen reader's, have no `detail`.
  addEventListener("click", (event) => isSwitch && event.detail && keepFromPage(event), options);
}

/** @param {AddEventListenerOptions} options */
function hearKeys(options) {
  let [isSwitch, tabbed] = [false, false];
  const down = (/** @type {KeyboardEvent} */ event) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    // A switch has no Tab, so the key after one is a grown-up's.
    isSwitch = !tabbed && SWITCH_KEYS.test(key) && !(ctrlKey || metaKey || altKey) && !!scope();
    tabbed = key === "Tab";
    if (!isSwitch) return;
    keepFromPage(event);
    if (!repeat) press(event);
  };
  addEventListener("keydown", down, options);
  addEventListener("keyup", (event) => isSwitch && keepFromPage(event), options);
}

/** Scan or not, as this device is set to. */
export function followScanning() {
  running?.abort();
  running = scanStep() ? new AbortController() : undefined;
  ring(undefined);
  if (!running) return;
  const options = { capture: true, signal: running.signal };
  hearTaps(options);
  hearKeys(options);
  document.addEventListener("visibilitychange", followSoon, options);
  const changes = new MutationObserver(followSoon);
  const attributeFilter = ["class", "inert", "hidden", "open", "disabled"];
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
  running.signal.addEventListener("abort", () => changes.disconnect());
  follow();
}

/** @param {number} ms */
export function setScanStep(ms) {
  remember("scanning", ms);
  followScanning();
}
