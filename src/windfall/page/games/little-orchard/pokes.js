// How characters and props answer a poke, at the table and at the party. None makes a move.

import { BUTTERFLY, looseLeaf } from "../../art/seasons.js";
import { through, WOBBLE } from "../../base/motion.js";
import { play } from "../../base/sound.js";
import { part } from "../../table/boxes.js";

/** @import { Stage } from "../../table/stage.js" */

const FALLING_LEAF = looseLeaf("#9bd06a");

export const SQUASH = through("none", "scale(1.14, 0.84)", "scale(0.92, 1.12)", "none");
export const FLAP = through("none", "rotate(-12deg) scale(1.12)", "none", "rotate(-9deg)", "none");

/** Pull a face and move, then go back to the `usual` picture.
 * @param {Stage} stage @param {string} key
 * @param {{picture: string, usual: () => string, motion: Keyframe[]}} act */
export async function perk(stage, key, { picture, usual, motion }) {
  stage.change(key, { picture });
  await stage.move(key, motion, 650);
  stage.change(key, { picture: usual() });
}

/** Leaves fall and a butterfly flies off, but the cherries stay.
 * @param {Stage} stage @param {string} key */
export async function shakeTree(stage, key) {
  const tree = stage.where(key);
  if (!tree) return;
  play("rustle");
  /** @type {(x: number, y: number, size: number) => import("../../table/boxes.js").Box} */
  const at = (x, y, size) => part(tree, x, y, size, size);
  await Promise.all([
    stage.move(key, WOBBLE, 600),
    stage.fly(FALLING_LEAF, at(0.2, 0.5, 0.14), at(0.05, 0.85, 0.14), 900),
    stage.fly(FALLING_LEAF, at(0.65, 0.5, 0.12), at(0.75, 0.85, 0.12), 750),
    stage.fly(BUTTERFLY, at(0.4, 0.3, 0.1), at(-0.3, 0.05, 0.3), 1000),
  ]);
}
