// What follows a card's back: cherries are picked, the raven hops, or a sleeper is tucked in.
// The child whose turn it is may do each by hand, as the rulebook has it.

import { HOP, pause, through, WOBBLE } from "../../base/motion.js";
import { play } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { fit, middle, part, scaled } from "../../table/boxes.js";
import { GLIDE } from "../../table/stage.js";
import { raven } from "./animals.js";
import { basket, CHERRY_SPOTS, cherries, cherryTree, QUILT } from "./art.js";
import { SQUASH } from "./pokes.js";

/** @import { Box } from "../../table/boxes.js" */

/** @typedef {object} Find
 * @property {import("../../table/stage.js").Stage} stage
 * @property {import("./layout.js").Layout} spots
 * @property {import("../../table/flourish.js").Flourish} [flourish]
 * @property {string} news What happened, in words.
 * @property {(text: string) => void} caption
 * @property {number} ms How long the movement takes.
 */

/** Big enough for a small finger, and all on the stage. @type {(box: Box, stage: Box) => Box} */
function inReach(box, stage) {
  const [[x, y], size] = [middle(box), Math.max(64, box.w * 1.7)];
  const left = Math.min(x - size / 2, stage.w - size - 8);
  return { x: left, y: Math.max(8, y - size / 2), w: size, h: size };
}

/** @type {(find: Find) => Promise<void> | undefined} */
function report({ flourish, caption, news }) {
  caption(news);
  return flourish?.say(news);
}

/** @param {Find} find @param {number} left The pairs that stay on the tree.
 * @param {string} leaf The colour of its crown. */
export async function pickCherries(find, left, leaf) {
  const { stage, spots, flourish, ms } = find;
  const [x, y] = CHERRY_SPOTS[left];
  const twig = part(spots.tree, (x - 23) / 200, (y - 7) / 200, 0.23, 0.23);
  const picked = inReach(twig, stage.box);
  stage.change("tree", { picture: cherryTree(left, leaf) });
  const look = { picture: cherries(), label: t("back.cherry"), layer: 14 };
  stage.put("cherries", picked, look);
  const how = await flourish?.invite("cherries", t("little-orchard.flourish.pick"));
  stage.move("tree", WOBBLE, 400);
  stage.change("basket", { picture: basket(4 - left, "wow") });
  if (how === "tapped") {
    play("rustle");
    const above = { x: spots.basket.x - picked.w * 0.6, y: spots.basket.y - picked.h * 0.6 };
    stage.change("cherries", {}, { ...picked, ...above });
    await flourish?.invite("cherries", t("little-orchard.flourish.basket"), "basket");
  }
  stage.change("cherries", {}, fit(scaled(spots.basket, 0.5)));
  await pause(GLIDE);
  stage.remove("cherries");
  stage.change("basket", { picture: basket(5 - left, "happy") });
  play("plop");
  await Promise.all([stage.move("basket", SQUASH, ms - GLIDE), report(find)]);
}

/** @param {Find} find @param {number} stone Where he lands. */
export async function hopRaven(find, stone) {
  const { stage, spots, flourish, ms } = find;
  await flourish?.invite("raven", t("little-orchard.flourish.raven"));
  const box = spots.raven(stone);
  play("caw");
  stage.change("raven", { picture: raven("happy") }, box);
  const shout = { x: box.x + box.w * 0.9, y: box.y + box.h * 0.1, w: 110, h: 30 };
  shout.x = Math.min(shout.x, stage.box.w - shout.w);
  stage.put("shout", shout, { text: t("little-orchard.caw"), kind: "name-tag current", layer: 14 });
  await Promise.all([stage.move("raven", HOP, ms), report(find)]);
  stage.remove("shout");
}

/** @param {Find} find @param {string} card Its key. */
export async function hushSleeper(find, card) {
  const { stage, flourish, ms, news } = find;
  const box = stage.where(card);
  const asked = flourish?.own;
  await flourish?.invite(card, `${news} ${t("little-orchard.flourish.hush")}`);
  play("hush");
  if (box) {
    stage.change(card, {}, box);
    stage.put("quilt", box, { picture: QUILT, layer: 11 });
  }
  const tucked = stage.move("quilt", through("translateY(12%) scale(0.8)", "none", "none"), ms);
  await Promise.all([tucked, asked ? flourish.say(t("little-orchard.hushed")) : report(find)]);
}
