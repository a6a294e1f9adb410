// Who is drawn at which table: a round's players while it lasts, and otherwise those who play next.

import { BARK, line, numeral, oval, shadow, shape, svg } from "../art/pen.js";
import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { t } from "../base/words.js";
import { calledBy } from "../table/players.js";

/** @import { ClassGame, ClassState, PupilLine } from "../base/wire.js" */

/** A seat with no `pupil` is a bot's own. `table` is zero for a pupil who has no seat.
 * @typedef {{key: string, name: string, table: number, character: string, pupil?: PupilLine, bot?: boolean, moving?: boolean, cheering?: boolean}} ShownSeat */
/** @typedef {{number: number, game: ClassGame | null, seats: ShownSeat[]}} ShownTable */

/** @type {(pupil: PupilLine, table: number, seat: number) => ShownSeat} */
const seatOf = (pupil, table, seat) => ({
  key: pupil.id,
  name: calledBy(pupil),
  table,
  character: SQUIRRELS[seat % SQUIRRELS.length],
  pupil,
});

/** @type {(state: ClassState) => {tables: ShownTable[], unseated: ShownSeat[]}} */
export function seatingOf({ phase, paused, pupils, tables }) {
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  /** @type {(game: ClassGame, table: number) => ShownSeat[]} */
  const players = (game, table) =>
    game.seats.map(({ pupil: id, bot, character }, seat) => {
      const pupil = byId.get(id);
      return {
        key: id || `bot-${seat}`,
        name: pupil ? calledBy(pupil) : t("teacher.bot"),
        table,
        character,
        pupil,
        bot: !!bot,
        moving: game.mover === seat && !paused,
        cheering: game.over,
      };
    });
  /** @type {(ids: string[], table: number) => ShownSeat[]} */
  const planned = (ids, table) =>
    ids
      .flatMap((id) => byId.get(id) ?? [])
      .map((pupil, seat) => ({ ...seatOf(pupil, table, seat), cheering: !pupil.vacant }));
  const shown = tables
    .map(({ number, game, pupils: ids }) => ({
      number,
      game,
      seats: phase === "playing" && game ? players(game, number) : planned(ids, number),
    }))
    .filter(({ game, seats }) => (phase === "playing" ? game : seats.length));
  const seated = new Set(shown.flatMap(({ seats }) => seats.map(({ key }) => key)));
  return {
    tables: shown,
    unseated: pupils.filter(({ id }) => !seated.has(id)).map((p) => seatOf(p, 0, p.number)),
  };
}

/** @type {(seat: ShownSeat) => string} */
export const portrait = ({ character, cheering, bot }) =>
  squirrel(character, cheering ? "happy" : "calm", !!bot);

/** A squirrels' table, with its number on top. @type {(number: number) => string} */
export const stump = (number) =>
  svg(
    100,
    100,
    shadow(50, 91, 46) +
      shape(
        "M10 38V68Q9 80 3 86Q16 90 25 86Q36 97 52 90Q68 96 77 86Q88 90 97 85Q91 79 90 68V38Z",
        BARK,
      ) +
      line("M22 66v12M40 74v9M62 73v10M79 65v11", "#7a4a28") +
      shape(oval(50, 38, 40, 31), "#f6d9a4") +
      line(oval(50, 38, 33, 25), "#dcb273") +
      numeral(number, 50, 38, 42),
  );
