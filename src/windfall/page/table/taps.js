// A tap as a small child makes it: slow, smudged, and with other fingers on the glass.

import { inNextFrame } from "../base/motion.js";

const SMUDGE = 40;

/** Respond on press and act on release. `click` is no use: a long press never becomes one.
 * @param {HTMLElement} element
 * @param {() => (() => void) | null | undefined} current What a tap would do at this moment. */
export function onTap(element, current) {
  /** @type {number | null} */
  let finger = null;
  let box = new DOMRect();
  /** @type {ReturnType<typeof current>} */
  let meant;
  const release = () => {
    finger = null;
    element.classList.remove("pressed");
  };
  element.addEventListener("pointerdown", (event) => {
    meant = current();
    if (!meant || event.button) return;
    finger = event.pointerId;
    box = element.getBoundingClientRect(); // Now, while that needs no fresh layout.
    element.setPointerCapture(finger);
    // Until the frame is drawn, any change would be styled again for each event of the press.
    requestAnimationFrame(() => element.classList.toggle("pressed", finger !== null));
  });
  element.addEventListener("pointerup", ({ pointerId, clientX: x, clientY: y }) => {
    if (pointerId !== finger) return;
    const { left, right, top, bottom } = box;
    release();
    if (Math.max(left - x, x - right, top - y, y - bottom) >= SMUDGE) return;
    const action = meant;
    // The browser's own handling of a tap fills most of a slow tablet's frame.
    inNextFrame(() => element.isConnected && current() === action && action?.());
  });
  // It is lost when the browser cancels the touch, or a board makes a drag of it.
  element.addEventListener(
    "lostpointercapture",
    ({ pointerId }) => pointerId === finger && release(),
  );
  element.addEventListener("pointercancel", release);
  // Screen readers and switches click without pressing.
  element.addEventListener("click", (event) => event.detail === 0 && current()?.());
  element.addEventListener("keydown", (event) => {
    // A button inside the element keeps its own keys.
    if (event.target !== element || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!event.repeat) current()?.();
  });
}
