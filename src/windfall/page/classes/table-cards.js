// The dashboard's tables, and the pupils who need the teacher.

import { h, picture } from "../base/dom.js";
import { panel } from "../base/page.js";
import { t } from "../base/words.js";
import { openMenu } from "./menu.js";
import { portrait, seatingOf, stump } from "./seats.js";

/** @import { ClassState } from "../base/wire.js" */
/** @import { ShownSeat, ShownTable } from "./seats.js" */

/** @type {(seat: ShownSeat) => "" | "late" | "disconnected" | "idle"} */
function troubleOf({ pupil, table }) {
  if (!pupil) return "";
  if (pupil.late && !pupil.table && !table) return "late";
  if (!pupil.vacant && !pupil.connected) return "disconnected";
  return pupil.idle ? "idle" : "";
}

/** @type {(seat: ShownSeat) => string} */
function remarksOn(seat) {
  const [{ pupil, table, bot, moving }, trouble] = [seat, troubleOf(seat)];
  if (!pupil) return "";
  return [
    trouble ? t(`teacher.${trouble}`) : moving && t("teacher.moving"),
    pupil.vacant && t(bot ? "teacher.standIn" : "room.vacant"),
    pupil.table && pupil.table !== table && t("teacher.next", { number: pupil.table }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @type {(seat: ShownSeat) => string} */
const whereAndWhy = (seat) =>
  seat.table ? t(`teacher.${troubleOf(seat)}.at`, { number: seat.table }) : remarksOn(seat);

/** A pupil who changes tables is drawn anew, and the focus goes with them. @param {string} [key] */
export function keepFocusOn(key) {
  if (!key || document.activeElement !== document.body) return;
  const chips = [...document.querySelectorAll("button")];
  chips.findLast(({ dataset }) => dataset.key === key)?.focus({ preventScroll: true });
}

/** @type {(state: ClassState, seat: ShownSeat, remarks: string) => HTMLElement} */
function chip(state, seat, remarks) {
  const { key, pupil, name, moving } = seat;
  const look = { class: "chip", key, "data-state": troubleOf(seat) || (moving ? "moving" : "") };
  const words = h("span", {}, h("strong", { dir: "auto" }, name), " ", h("small", {}, remarks));
  const content = [picture(portrait(seat)), words];
  if (!pupil) return h("li", { key }, h("div", look, content));
  const onclick = () =>
    openMenu(state, seat, pupil).addEventListener("close", () => keepFocusOn(key));
  const opens = { type: "button", "aria-haspopup": "dialog", onclick };
  return h("li", { key }, h("button", { ...look, ...opens }, content));
}

/** @type {(state: ClassState, seats: ShownSeat[]) => HTMLElement} */
const pupilList = (state, seats) =>
  h(
    "ul",
    { class: "pupils" },
    seats.map((seat) => chip(state, seat, remarksOn(seat))),
  );

/** @type {(state: ClassState, table: ShownTable) => HTMLElement} */
function card(state, { number, game, seats }) {
  const label = t("teacher.table", { number });
  const going = game && t("teacher.progress", { percent: game.progress });
  const head = h(
    "header",
    {},
    picture(stump(number)),
    h("h2", {}, label),
    h("span", { class: "small" }, game?.over ? t("room.finished") : going),
    h("progress", { max: 100, value: game?.progress ?? 0, "aria-label": label }),
  );
  const attributes = { class: "panel", key: number, "data-done": !!game?.over };
  return h("li", attributes, head, pupilList(state, seats));
}

/** @type {(state: ClassState) => HTMLElement} */
export function tableCards(state) {
  const { tables, unseated } = seatingOf(state);
  const needy = [...unseated, ...tables.flatMap(({ seats }) => seats)]
    .filter(troubleOf)
    .map((seat) => chip(state, seat, whereAndWhy(seat)));
  const calm = h("p", { class: "small" }, t(tables.length ? "teacher.calm" : "teacher.invite"));
  const attention = { class: "panel attention", "aria-label": t("teacher.attention") };
  const cards = tables.map((table) => card(state, table));
  return h(
    "div",
    { class: "stack" },
    h("section", attention, needy.length ? h("ul", { class: "needy" }, needy) : calm),
    h("ul", { class: "table-cards" }, cards),
    unseated.length > 0 && panel(t("teacher.unseated"), pupilList(state, unseated)),
  );
}
