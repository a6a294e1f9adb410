// What The Little Orchard calls its things, and says of each step.

import { t } from "../../base/words.js";
import { nameOf } from "../../table/players.js";
import { COLOURS } from "./art.js";

/** @import { Card, Frame, Garden, ShownSeat } from "../../base/wire.js" */

/** Words with a count in them. None of a thing is said in a sentence of its own.
 * @type {(key: string, count: number, values?: Record<string, string>) => string} */
export const counted = (key, count, values = {}) =>
  t(`little-orchard.${key}${count ? "" : ".none"}`, { ...values, count });

/** @type {(card: Card) => string} */
export const cardName = ({ colour, number }) =>
  t("little-orchard.card", { flower: t(`flower.${colour}`), number });

/** Each colour has a sleeper of its own. @type {(colour: string, back: string) => string} */
const backKey = (colour, back) => (back === "sleeper" ? colour : back);

/** @type {(colour: string, back: string) => string} */
export const backName = (colour, back) => t(`back.${backKey(colour, back)}`);

/** @type {(card: Card, back: string) => string} */
export const remindedName = (card, back) =>
  t(`little-orchard.reminder.${backKey(card.colour, back)}`, { card: cardName(card) });

/** @type {(found: string, wanted: string) => string} */
export const missed = (found, wanted) =>
  [t(`little-orchard.miss.found.${found}`), t(`little-orchard.miss.wanted.${wanted}`)].join(" ");

/** Once the rolled colour's cherries are picked, its sleeper is the card to find.
 * @type {(garden: Garden) => boolean} */
export const seeksSleeper = ({ die, kept }) => kept.flat().some(({ colour }) => colour === die);

/** @type {(garden: Garden, name: string) => string} */
export function prompt(garden, name) {
  const { phase, die } = garden;
  if (phase === "roll" || !die) return t("little-orchard.prompt.roll", { name });
  if (die === "sun") return t("little-orchard.prompt.sun");
  return t(`little-orchard.prompt.${seeksSleeper(garden) ? "sleeper" : "flip"}.${die}`);
}

/** @param {ShownSeat[]} seats @param {number} path @param {Garden} before
 * @param {Frame<"little-orchard">} frame */
export function tell(seats, path, before, { step, scene }) {
  const [verb, word] = step.split(" ");
  const name = nameOf(seats, before.player);
  if (verb === "roll" || !scene.turned)
    return { text: t(`little-orchard.rolls.${word}`, { name }) };
  const { colour, number } = scene.turned;
  if (verb === "flip") return { text: t(`little-orchard.turns.${colour}`, { name, number }) };
  if (word === "cherry")
    return { text: counted("shows.cherry", COLOURS.length - scene.kept.flat().length) };
  if (word === "raven") return { text: counted("shows.raven", path - scene.hops), fleeting: true };
  const news = seeksSleeper(before) ? "sought" : "sleeper";
  return { text: t(`little-orchard.shows.${news}.${colour}`, { name }), fleeting: true };
}
