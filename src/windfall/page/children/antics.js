// How things answer a poke, alone or with a friend. Each is over in a moment, and then all is still.

import { shape, svg } from "../art/pen.js";
import { picture } from "../base/dom.js";
import { HOP, move, through, WOBBLE } from "../base/motion.js";
import { repaint } from "../base/repaint.js";
import { callOf, play, speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { playOf } from "./friends.js";
import { WATER } from "./small-things.js";

/** @import { Pastime, Play } from "./friends.js" */
/** @import { Manner } from "./small-things.js" */
/** @import { Dweller } from "./things.js" */
/** @typedef {Parameters<typeof play>[0]} Sound */

export const HEART = svg(24, 24, shape("M12 21C-4 10 6-2 12 7C18-2 28 10 12 21Z", "#f2708a"));
const DROP = svg(24, 24, shape("M12 2C23 16 18 22 12 22S1 16 12 2Z", WATER));

const SQUASH = through("none", "scale(1.2, 0.75)", "scale(0.9, 1.15)", "none");
const GROW = through("none", "none", "scale(1.2)", "scale(1.45)", "scale(1.45)", "none");
const FLUTTER = through(
  "none",
  "translate(-18%, -30%) rotate(-10deg)",
  "translate(18%, -40%) rotate(10deg)",
  "none",
);

/** @type {Record<Manner, [Keyframe[], Sound]>} */
const ALONE = {
  sway: [WOBBLE, "chime"],
  hop: [HOP, "plop"],
  squash: [SQUASH, "plop"],
  fly: [FLUTTER, "chime"],
};

/** What the host does, the sound, what rises from them, and how far up the host its visitor goes.
 * @type {Record<Pastime, [Keyframe[], Sound, string, number]>} */
const TOGETHER = {
  sip: [WOBBLE, "giggle", HEART, 0.7],
  water: [GROW, "rustle", DROP, 1.1],
  nest: [WOBBLE, "yoohoo", HEART, 0.5],
  nibble: [SQUASH, "munch", HEART, 0],
  splash: [HOP, "plop", DROP, 0.2],
  ride: [WOBBLE, "whoop", HEART, 0.3],
  bounce: [HOP, "knock", HEART, 0.6],
  blow: [FLUTTER, "whirr", HEART, 0.5],
};

/** @type {(root: Element, dweller: {key: string}) => HTMLElement | null} */
export const elementOf = (root, { key }) => root.querySelector(`.thing[data-key="${key}"]`);

/** How many antics each thing is in the middle of. @type {WeakMap<Element, number>} */
const busy = new WeakMap();

/** @type {(element: HTMLElement, dweller: Dweller, keyframes: Keyframe[], ms: number) => Promise<void>} */
async function cheer(element, { draw }, keyframes, ms) {
  const face = /** @type {HTMLElement} */ (element.firstElementChild);
  busy.set(face, (busy.get(face) ?? 0) + 1);
  repaint(face, draw("happy"));
  await move(face, keyframes, ms);
  busy.set(face, (busy.get(face) ?? 1) - 1);
  if (!busy.get(face)) repaint(face, draw("calm"));
}

/** @type {(over: HTMLElement, art: string) => void} */
function sparkle(over, art) {
  for (const drift of [-130, 0, 130]) {
    const spark = over.appendChild(picture(art, "spark"));
    const there = `translate(${drift}%, ${Math.abs(drift) / 2 - 200}%)`;
    const rise = [
      { transform: "scale(0)" },
      { transform: there },
      { transform: there, opacity: 0 },
    ];
    move(spark, rise, 2000).then(() => spark.remove());
  }
}

/** @type {(root: Element, together: Play) => Promise<unknown>} */
async function playTogether(root, { pastime, visitor, host }) {
  const [guest, home] = [elementOf(root, visitor), elementOf(root, host)];
  if (!guest || !home) return;
  const [keyframes, sound, spark, height] = TOGETHER[pastime];
  const [from, to] = [guest.getBoundingClientRect(), home.getBoundingClientRect()];
  const across = to.x + to.width / 2 - from.x - from.width / 2;
  const beside = height ? 0 : (Math.sign(across) * to.width) / 2;
  const there = `translate(${across - beside}px, ${to.bottom - from.bottom - height * to.height}px)`;
  const rocking = [-14, 14, -14, 14].map((turn) => `${there} rotate(${turn}deg)`);
  play(sound);
  sparkle(home, spark);
  guest.toggleAttribute("data-visiting", true);
  await Promise.all([
    cheer(guest, visitor, through("none", there, ...rocking, "none"), 2200),
    cheer(home, host, keyframes, 2200),
  ]);
  guest.toggleAttribute("data-visiting", false);
}

/** Resolves when it has moved and spoken.
 * @type {(root: Element, dweller: Dweller, all: Dweller[]) => Promise<unknown>} */
export async function poke(root, dweller, all) {
  const [together, element] = [playOf(dweller, all), elementOf(root, dweller)];
  if (together) {
    const said = t(`garden.together.${together.pastime}`, { thing: dweller.label });
    return Promise.all([playTogether(root, together), speak(said)]);
  }
  const [keyframes, sound] = ALONE[dweller.manner];
  play(dweller.character ? callOf(dweller.character) : sound);
  return Promise.all([element && cheer(element, dweller, keyframes, 800), speak(dweller.label)]);
}
