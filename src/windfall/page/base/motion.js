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

/** Let what has changed so far be drawn, so that the next change has a frame to itself.
 * @type {() => Promise<void>} */
export const nextFrame = () =>
  Promise.race([new Promise((resolve) => afterFrame(() => resolve(undefined))), pause(100)]);

/** Do something in the next frame. At a program's pace, which outruns frames, it is done at once.
 * @type {(job: () => void) => void} */
export const inNextFrame = (job) => void (pace() < 0.1 ? job() : nextFrame().then(job));

/** @type {Set<() => void>} */
const chores = new Set();

/** Do something that can wait, in a frame of its own. Asked for twice meanwhile, it is done once.
 * @param {() => void} chore */
export async function whenIdle(chore) {
  const working = chores.size > 0;
  chores.add(chore);
  if (working) return;
  for (const next of chores) {
    await pause(80);
    await new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve));
    queueMicrotask(next); // One that fails does not stop the rest.
    chores.delete(next);
  }
}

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
