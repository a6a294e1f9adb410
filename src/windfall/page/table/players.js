// How a seat is named and drawn.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { verbatim } from "../base/verbatim.js";
import { t } from "../base/words.js";

/** @import { ShownSeat } from "../base/wire.js" */

/** The seat's own squirrel, or one that nobody picked. When they run out, they come round again.
 * @type {(seats: ShownSeat[], seat: number) => string} */
export function characterOf(seats, seat) {
  const spare = SQUIRRELS.filter((name) => !seats.some(({ character }) => character === name));
  const unpicked = seats.slice(0, seat).filter(({ character }) => !SQUIRRELS.includes(character));
  if (SQUIRRELS.includes(seats[seat].character)) return seats[seat].character;
  return spare[unpicked.length] ?? SQUIRRELS[seat % SQUIRRELS.length];
}

/** The application labels a lobby's unnamed members in English. */
const NUMBERED = /^(Pupil|Player|Bot) (\d+)$/;

/** What every screen calls someone: their label, or else their squirrel, or else "Player".
 * @type {(person: {label: string, character?: string, bot?: string}) => string} */
export function calledBy({ label, character = "", bot }) {
  const [, kind, number] = NUMBERED.exec(label) ?? [];
  if (kind) return t(`${kind.toLowerCase()}.numbered`, { number });
  if (label) return verbatim(label);
  if (SQUIRRELS.includes(character)) return t(`squirrel.${character}`);
  return t(bot ? "player.bot" : "player.unnamed");
}

/** An unsigned game from elsewhere must not pass for that of this device's unnamed player.
 * @type {(person: Parameters<typeof calledBy>[0], marks?: {claimed: boolean}) => string} */
export const signedBy = (person, marks) =>
  marks?.claimed && !person.label && !person.bot ? t("results.nameless") : calledBy(person);

/** @type {(seats: ShownSeat[], seat: number) => string} */
export const nameOf = (seats, seat) =>
  calledBy({ ...seats[seat], character: characterOf(seats, seat) });

/** @type {(seats: ShownSeat[], seat: number, mood?: import("../art/pen.js").Mood) => string} */
export const portrait = (seats, seat, mood) =>
  squirrel(characterOf(seats, seat), mood, !!seats[seat].bot);
