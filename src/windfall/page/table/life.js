// Small signs of life while a child thinks. They soon stop, so that a resting screen does nothing.

import { dayOf, SEASONS } from "../art/seasons.js";
import { HOP, stillness, WOBBLE } from "../base/motion.js";

const FIRST_AFTER = 2500;
const BETWEEN = 5000;
const SIGNS = 6;

/** In turn, one of the board's characters fidgets, and something of the season drifts by.
 * @param {import("./display.js").Display} display @param {string} id The table's.
 * @returns {() => void} Stops them. */
export function liven({ stage, board }, id) {
  const { fidgety = [] } = board;
  function drift() {
    const { w, h } = stage.box;
    const size = Math.max(26, Math.min(w, h) * 0.06);
    /** @type {(x: number) => import("./boxes.js").Box} */
    const at = (x) => ({ x, y: 60 + h * 0.12 * Math.random(), w: size, h: size });
    stage.fly(SEASONS[dayOf(id).season].drifter, at(-size), at(w), 4000);
  }
  function fidget() {
    const key = fidgety[Math.floor(Math.random() * fidgety.length)];
    stage.move(key, key === "tree" ? WOBBLE : HOP, 900);
  }
  /** @param {number} count */
  function stir(count) {
    if (document.hidden || stillness()) return;
    if (!document.querySelector("dialog")) (count % 2 ? fidget : drift)();
    if (count + 1 < SIGNS) timer = setTimeout(stir, BETWEEN, count + 1);
  }
  let timer = setTimeout(stir, FIRST_AFTER, 0);
  return () => clearTimeout(timer);
}
