// What the teacher can do about one pupil.

import { SQUIRRELS } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { confirmed, openDialog } from "../base/dialogs.js";
import { button, field, h, nameInput, picture, select } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { calledBy } from "../table/players.js";
import { portrait } from "./seats.js";

/** @import { ClassState, ClassTable, PupilLine } from "../base/wire.js" */

/** @typedef {{label: string, act: () => Promise<unknown>}} Offer */

/** @type {(table: ClassTable) => boolean} */
const hasRoom = ({ pupils }) => pupils.length < SQUIRRELS.length;

/** @type {(state: ClassState, pupil: PupilLine) => Offer[]} */
function moves({ id, tables, pupils }, pupil) {
  /** @type {(label: string, table: number, swap?: string) => Offer} */
  const offer = (label, table, swap) => ({
    label,
    act: () => call("move_pupil", { class_id: id, pupil_id: pupil.id, table, swap }),
  });
  let unused = 1;
  while (tables.some(({ number }) => number === unused)) unused++;
  return [
    ...tables
      .filter((table) => table.number !== pupil.table && hasRoom(table))
      .map(({ number }) => offer(t("teacher.move.free", { number }), number)),
    ...pupils
      .filter(({ table }) => pupil.table && table && table !== pupil.table)
      .sort((one, other) => one.table - other.table)
      .map((other) => {
        const values = { number: other.table, name: calledBy(other) };
        return offer(t("teacher.move.swap", values), other.table, other.id);
      }),
    offer(t("teacher.move.new"), unused),
  ];
}

/** @type {(table: ClassTable) => string} */
function whatSeatingDoes({ game }) {
  if (game?.over) return "later";
  return game?.seats.some(({ pupil }) => !pupil) ? "bot" : "again";
}

/** @type {(state: ClassState, pupil: PupilLine) => Offer[]} */
function lateSeats({ id, tables }, pupil) {
  /** @type {(label: string, table?: number) => Offer} */
  const offer = (label, table) => ({
    label,
    act: () => call("seat_latecomer", { class_id: id, pupil_id: pupil.id, table }),
  });
  return [
    offer(t("teacher.seat.anywhere")),
    ...tables
      .filter((table) => hasRoom(table) || table.number === pupil.table)
      .map((table) =>
        offer(t(`teacher.seat.${whatSeatingDoes(table)}`, { number: table.number }), table.number),
      ),
  ];
}

/** It is drawn once, so that news never changes a choice that is being made.
 * @type {(state: ClassState, seat: import("./seats.js").ShownSeat, pupil: PupilLine) => HTMLDialogElement} */
export function openMenu(state, seat, pupil) {
  const which = { lobby_id: state.id, member_id: pupil.id };
  const playing = state.phase === "playing";
  const late = playing && pupil.late;
  /** @type {(label: string, act: () => Promise<unknown>, kind?: string) => HTMLElement} */
  const closing = (label, act, kind) =>
    button(label, () => act().then(() => dialog.close()), { kind });

  const name = nameInput({ value: pupil.name, onkeydown: onEnter });
  const rename = closing(t("teacher.rename"), () =>
    call("rename_member", { ...which, name: name.value }),
  );

  const offers = late ? lateSeats(state, pupil) : moves(state, pupil);
  const question = t(`teacher.${late ? "seat.where" : playing ? "move.later" : "move.where"}`);
  const where = select(
    question,
    offers.map(({ label }, at) => [String(at), label]),
  );
  const place = () => offers[where.selectedIndex].act();
  const move = late ? closing(t("teacher.seat"), place, "go") : closing(t("teacher.move"), place);

  /** @type {(label: string, bot: boolean) => HTMLElement} */
  const release = (label, bot) => closing(label, () => call("release_member", { ...which, bot }));
  async function remove() {
    const title = t("teacher.remove.ask", { name: seat.name });
    if (await confirmed(title, t("teacher.remove.sure"), t("room.remove")))
      await call("remove_member", which);
  }

  const dialog = openDialog(
    seat.name,
    [
      picture(portrait(seat), "sitter"),
      h("div", { class: "fields" }, field(question, where), move),
      h("div", { class: "fields" }, field(t("children.name"), name), rename),
      actions(
        !pupil.vacant && release(t("room.toDevice"), false),
        pupil.table > 0 && !pupil.bot && release(t("room.toBot"), true),
      ),
      h("p", { class: "small" }, t(pupil.vacant ? "teacher.vacant.how" : "teacher.release.how")),
      actions(
        closing(t("room.remove"), remove, "danger"),
        button(t("close"), () => dialog.close()),
      ),
    ],
    "teaching",
  );
  return dialog;
}
