// How a seat is named and drawn.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { t } from "../base/words.js";

/** @import { Seat } from "../base/wire.js" */

/** The seat's own squirrel, or one that nobody picked. When they run out, they come round again.
 * @type {(seats: Seat[], seat: number) => string} */
export function characterOf(seats, seat) {
  const spare = SQUIRRELS.filter((name) => !seats.some(({ character }) => character === name));
  const unpicked = seats.slice(0, seat).filter(({ character }) => !SQUIRRELS.includes(character));
  if (SQUIRRELS.includes(seats[seat].character)) return seats[seat].character;
  return spare[unpicked.length] ?? SQUIRRELS[seat % SQUIRRELS.length];
}

/** The same for names that differ only in capitals or spacing. @type {(name: string) => string} */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** Each player's name, or else their squirrel's. One that is taken gets a number, and a typed
 * name comes before a squirrel's.
 * @type {(players: {name: string, character: string}[]) => string[]} */
export function toldApart(players) {
  const taken = new Set();
  const names = players.map(() => "");
  for (const [n, { name, character }] of [...players.entries()].sort(
    ([, one], [, other]) => Number(!one.name) - Number(!other.name),
  )) {
    const plain = name || t(`squirrel.${character}`);
    names[n] = plain;
    for (let number = 2; taken.has(nameKey(names[n])); number++) names[n] = `${plain} ${number}`;
    taken.add(nameKey(names[n]));
  }
  return names;
}

/** @type {(seats: Seat[], seat: number) => string} */
export const nameOf = (seats, seat) =>
  toldApart(seats.map(({ name }, n) => ({ name, character: characterOf(seats, n) })))[seat];

/** @type {(seats: Seat[], seat: number, mood?: import("../art/pen.js").Mood) => string} */
export const portrait = (seats, seat, mood) =>
  squirrel(characterOf(seats, seat), mood, !!seats[seat].bot);

/** The name of someone who plays alone, with no squirrel. @type {(seat: {name: string, bot?: string}) => string} */
export const soloName = ({ name, bot }) => name || t(bot ? "player.bot" : "player.unnamed");
