// Counting aloud. Each tap counts one more, and if none comes the count goes on by itself.

import { pause } from "../../base/motion.js";
import { play, speak } from "../../base/sound.js";

/** Milliseconds between numbers, and how long a child who is invited, or is tapping, is waited for. */
const [BEAT, PATIENCE] = [480, 2500];

export class Counting {
  #goOn = () => {};
  #tapped = false;
  #hurried = false;

  tap() {
    this.#tapped = true;
    this.#goOn();
  }

  hurry() {
    this.#hurried = true;
    this.#goOn();
  }

  /** Until the voice has finished and the time is up, or else until a tap.
   * @param {Promise<void>} said @param {number} ms @returns {Promise<void>} */
  #wait(said, ms) {
    this.#tapped = false;
    return new Promise((resolve) => {
      this.#goOn = resolve;
      Promise.all([said, pause(ms)]).then(() => resolve());
    });
  }

  /** @param {string} invitation @param {number} total @param {(number: number) => void} show
   * @param {AbortSignal} signal */
  async upTo(invitation, total, show, signal) {
    if (!this.#hurried) await this.#wait(speak(invitation), PATIENCE);
    for (let number = 1; number <= total && !signal.aborted; number++) {
      show(number);
      if (this.#hurried) continue;
      play("plop");
      const said = speak(String(number));
      // No tap cuts the last number short: it is the one that the child has counted for.
      if (number === total) await Promise.all([said, pause(BEAT)]);
      else await this.#wait(said, this.#tapped ? PATIENCE : BEAT);
    }
  }
}
