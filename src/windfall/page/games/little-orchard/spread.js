// Where the fifteen cards lie. The table's id decides, so every device agrees, and since that id
// has nothing to do with the dealer, a place says nothing of a back.

import { times } from "../../art/pen.js";
import { COLOURS } from "./art.js";

/** @import { Card } from "../../base/wire.js" */

/** A card's middle on the field, and its tilt in degrees.
 * @typedef {{x: number, y: number, tilt: number}} Place */

/** The grass that the cards lie on, and a card's side, in the same units. */
export const FIELD = { w: 5, h: 3.5 };
export const SIDE = 0.83;

const MOST_TILT = 11;
const NUDGES = 900;

/** @type {Card[]} */
export const CARDS = COLOURS.flatMap((colour) => [1, 2, 3].map((number) => ({ colour, number })));

/** Numbers from 0 to 1. Whole-number arithmetic gives the same ones in every browser.
 * @type {(id: string) => () => number} */
function numbersFrom(id) {
  let state = [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A column for each colour, in the order of `CARDS`. @type {() => Place[]} */
export const sorted = () =>
  times(CARDS.length, (n) => ({
    x: Math.floor(n / 3) + 0.5,
    y: (((n % 3) + 0.5) * FIELD.h) / 3,
    tilt: 0,
  }));

/** No corner of a tilted card is further than this from its middle, across or down.
 * @type {(place: Place) => number} */
const reach = ({ tilt }) => (SIDE / 2) * (1 + (Math.abs(tilt) * Math.PI) / 180);

/** @type {(place: Place, others: Place[]) => boolean} */
const isFree = (place, others) =>
  Math.min(place.x, place.y, FIELD.w - place.x, FIELD.h - place.y) >= reach(place) &&
  others.every(
    (other) =>
      Math.max(Math.abs(place.x - other.x), Math.abs(place.y - other.y)) >=
      reach(place) + reach(other),
  );

/** Shuffle the cards, then push them about as a hand would, never onto each other.
 * @type {(id: string) => Place[]} */
export function spread(id) {
  const next = numbersFrom(id);
  /** @type {(most: number) => number} */
  const upTo = (most) => (2 * next() - 1) * most;
  const places = sorted()
    .map((place) => ({ place, order: next() }))
    .sort((one, other) => one.order - other.order)
    .map(({ place }) => ({ ...place, tilt: upTo(MOST_TILT) }));
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    const n = nudge % places.length;
    const pushed = { ...places[n], x: places[n].x + upTo(0.1), y: places[n].y + upTo(0.3) };
    const others = places.filter((_, other) => other !== n);
    if (isFree(pushed, others)) places[n] = pushed;
  }
  return places;
}
