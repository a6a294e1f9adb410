// How a seat is named and drawn.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { t } from "./words.js";

/** @import { Seat } from "./wire.js" */

/** The seat's own squirrel, or one that nobody picked. When they run out, they come round again.
 * @type {(seats: Seat[], seat: number) => string} */
export function characterOf(seats, seat) {
  const spare = SQUIRRELS.filter((name) => !seats.some(({ character }) => character === name));
  const unpicked = seats.slice(0, seat).filter(({ character }) => !SQUIRRELS.includes(character));
  if (SQUIRRELS.includes(seats[seat].character)) return seats[seat].character;
  return spare[unpicked.length] ?? SQUIRRELS[seat % SQUIRRELS.length];
}

/** @type {(seats: Seat[], seat: number) => string} */
export const nameOf = (seats, seat) =>
  seats[seat].name || t(`squirrel.${characterOf(seats, seat)}`);

/** @type {(seats: Seat[], seat: number, mood?: import("../art/pen.js").Mood) => string} */
export const portrait = (seats, seat, mood) =>
  squirrel(characterOf(seats, seat), mood, !!seats[seat].bot);

/** The name of someone who plays alone, with no squirrel. @type {(seat: {name: string, bot?: string}) => string} */
export const soloName = ({ name, bot }) => name || t(bot ? "player.bot" : "player.unnamed");
