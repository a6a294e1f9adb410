// What The Little Orchard calls its things, and says of each step.

import { nameOf } from "../../shared/players.js";
import { t } from "../../shared/words.js";

/** @import { Card, Frame, Garden, Seat } from "../../shared/wire.js" */

/** Words with a count in them. None of a thing is said in a sentence of its own.
 * @type {(key: string, count: number, values?: Record<string, string>) => string} */
export const counted = (key, count, values = {}) =>
  t(`little-orchard.${key}${count ? "" : ".none"}`, { ...values, count });

/** @type {(face: string | null) => string} */
export const flowerName = (face) => t(`flower.${face}`);

/** @type {(card: Card) => string} */
export const cardName = ({ colour, number }) =>
  t("little-orchard.card", { flower: flowerName(colour), number });

/** @type {(colour: string, back: string) => string} */
export const backName = (colour, back) => t(`back.${back === "sleeper" ? colour : back}`);

/** Once the rolled colour's cherries are picked, its sleeper is the card to find.
 * @type {(garden: Garden) => boolean} */
export const seeksSleeper = ({ die, kept }) => kept.flat().some(({ colour }) => colour === die);

/** @type {(garden: Garden, name: string) => string} */
export function prompt(garden, name) {
  const { phase, die } = garden;
  if (phase === "roll" || !die) return t("little-orchard.prompt.roll", { name });
  if (die === "sun") return t("little-orchard.prompt.sun");
  const values = { flower: flowerName(die), back: backName(die, "sleeper") };
  return t(`little-orchard.prompt.${seeksSleeper(garden) ? "sleeper" : "flip"}`, values);
}

/** @param {Seat[]} seats @param {number} path @param {Garden} before
 * @param {Frame<"little-orchard">} frame */
export function tell(seats, path, before, { step, scene }) {
  const [verb, word] = step.split(" ");
  const name = nameOf(seats, before.player);
  if (verb === "roll" || !scene.turned)
    return { text: t("little-orchard.rolls", { name, flower: flowerName(word) }) };
  if (verb === "flip")
    return { text: t("little-orchard.turns", { name, card: cardName(scene.turned) }) };
  if (word === "cherry")
    return { text: t("little-orchard.shows.cherry", { count: scene.kept.flat().length }) };
  if (word === "raven") return { text: counted("shows.raven", path - scene.hops), fleeting: true };
  const values = { name, back: backName(scene.turned.colour, word) };
  const news = seeksSleeper(before) ? "sought" : "sleeper";
  return { text: t(`little-orchard.shows.${news}`, values), fleeting: true };
}
