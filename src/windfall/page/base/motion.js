// Time and movement, at the player's chosen pace.

import { recall } from "./storage.js";

export const pace = () => recall("pace", 1);
const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const stillness = () => LESS_MOTION.matches;

/** Do something once the next frame is drawn, so that it does not delay that frame.
 * @type {(job: () => void) => void} */
export function afterFrame(job) {
  // A hidden page draws no frames, so its jobs would all run at once on its return.
  if (document.hidden) job();
  else requestAnimationFrame(() => setTimeout(job));
}

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms * pace()));

/** With reduced motion nothing moves, but the time still passes, so that play can be followed.
 * @type {(element: Element | undefined, keyframes: Keyframe[], ms: number, easing?: string) => Promise<void>} */
export function move(element, keyframes, ms, easing = "ease-in-out") {
  if (!stillness()) element?.animate(keyframes, { duration: ms * pace(), easing });
  return pause(ms);
}

/** @type {(...transforms: string[]) => Keyframe[]} */
export const through = (...transforms) => transforms.map((transform) => ({ transform }));

export const HOP = through(
  "none",
  "translateY(-28%) rotate(-5deg)",
  "none",
  "translateY(-12%)",
  "none",
);
export const WOBBLE = through("none", "rotate(-7deg)", "rotate(6deg)", "rotate(-4deg)", "none");
