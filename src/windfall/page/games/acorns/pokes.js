// How each character and prop answers a poke. No answer depends on a card, so none tells a secret.

import { HOP, move, through, WOBBLE } from "../../base/motion.js";
import { play, playCall } from "../../base/sound.js";
import { fit, part } from "../../table/boxes.js";
import { onTap } from "../../table/taps.js";
import { oakLeaf } from "./art.js";

/** @import { Stage } from "../../table/stage.js" */

const SQUASH = through("none", "scale(1.14, 0.86)", "scale(0.94, 1.1)", "none");
const SOMERSAULT = through("none", "translateY(-25%) rotate(180deg)", "rotate(360deg)");
export const SWAY = through("none", "rotate(-3deg)", "rotate(3deg)", "none");
const LASTS = 600;

/** @satisfies {Record<string, [Parameters<typeof play>[0] | null, Keyframe[]]>} */
const ANSWERS = {
  squirrel: [null, HOP],
  grandpa: ["chuckle", WOBBLE],
  bear: ["growl", SQUASH],
  monkey: ["whoop", SOMERSAULT],
  oak: ["flip", SWAY],
  jar: ["plop", WOBBLE],
  plate: ["clink", SQUASH],
};

/** @typedef {keyof typeof ANSWERS} Pokable */

/** Makes its sound, which for a squirrel is that character's call, and gives its movement.
 * @type {(what: Pokable, character?: string) => Keyframe[]} */
function respond(what, character = "") {
  const [sound, keyframes] = ANSWERS[what];
  if (sound) play(sound);
  else playCall(character);
  return keyframes;
}

/** The `poke` of the piece with this key.
 * @type {(stage: Stage, key: string, what: Pokable, character?: string) => () => Promise<unknown>} */
export const poke = (stage, key, what, character) => () => {
  const box = stage.where(key);
  if (what === "oak" && box)
    for (const x of [0.15, 0.7]) {
      const leaf = (/** @type {number} */ y) => fit(part(box, x + y / 10, y, 0.14, 0.14));
      stage.fly(oakLeaf(), leaf(x / 2), leaf(0.86), 900);
    }
  return stage.move(key, respond(what, character), LASTS);
};

/** Let a figure that is not on the stage answer pokes.
 * @type {(figure: HTMLElement, what: Pokable, character?: string) => HTMLElement} */
export function pokable(figure, what, character) {
  const answer = () => void move(figure, respond(what, character), LASTS);
  onTap(figure, () => answer);
  return figure;
}
