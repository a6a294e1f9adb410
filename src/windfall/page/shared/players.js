// How a seat is named and drawn.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Seat} Seat */

/** The seat's own squirrel, or one that nobody picked. @type {(seats: Seat[], seat: number) => string} */
export function characterOf(seats, seat) {
  const spare = SQUIRRELS.filter((name) => !seats.some(({ character }) => character === name));
  const unpicked = seats.slice(0, seat).filter(({ character }) => !SQUIRRELS.includes(character));
  return SQUIRRELS.includes(seats[seat].character) ? seats[seat].character : spare[unpicked.length];
}

/** @type {(seats: Seat[], seat: number) => string} */
export const nameOf = (seats, seat) =>
  seats[seat].name || t(`squirrel.${characterOf(seats, seat)}`);

/** @type {(seats: Seat[], seat: number, mood?: import("../art/pen.js").Mood) => string} */
export const portrait = (seats, seat, mood) =>
  squirrel(characterOf(seats, seat), mood, !!seats[seat].bot);

/** The name of someone who plays alone, with no squirrel. @type {(seat: {name: string, bot?: string}) => string} */
export const soloName = ({ name, bot }) => name || t(bot ? "player.bot" : "player.unnamed");
