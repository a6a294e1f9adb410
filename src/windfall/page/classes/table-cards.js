// The dashboard's tables, and the pupils who need the teacher.

import { h, picture } from "../base/dom.js";
import { liveList, setPicture, setText } from "../base/live.js";
import { t } from "../base/words.js";
import { openMenu } from "./menu.js";
import { portrait, seatingOf, stump } from "./seats.js";

/** @import { Part } from "../base/live.js" */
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

/** @param {() => ClassState} now */
export function tableCards(now) {
  const [cards, needy] = [h("ul", { class: "table-cards" }), h("ul")];
  const [unseatedList, calm] = [h("ul", { class: "pupils" }), h("p", { class: "small" })];
  const attention = h(
    "section",
    { class: "panel attention", "aria-label": t("teacher.attention") },
    calm,
    needy,
  );
  const unseatedPanel = h(
    "section",
    { class: "panel" },
    h("h2", {}, t("teacher.unseated")),
    unseatedList,
  );
  const element = h("div", { class: "stack" }, attention, cards, unseatedPanel);

  /** A pupil who changes tables is drawn anew, and the focus goes with them. @param {string} [key] */
  function keepFocusOn(key) {
    if (!key || document.activeElement !== document.body) return;
    const chips = [...element.querySelectorAll("button")];
    chips.findLast(({ dataset }) => dataset.key === key)?.focus({ preventScroll: true });
  }

  /** @type {(first: ShownSeat, describe?: (seat: ShownSeat) => string) => Part<ShownSeat>} */
  function chip(first, describe = remarksOn) {
    let seat = first;
    const [face, name, remarks] = [picture(""), h("strong"), h("small")];
    function onclick() {
      const menu = seat.pupil && openMenu(now(), seat, seat.pupil);
      menu?.addEventListener("close", () => keepFocusOn(seat.key));
    }
    const content = [face, h("span", {}, name, " ", remarks)];
    const opens = { type: "button", "aria-haspopup": "dialog", "data-key": seat.key, onclick };
    const body = seat.pupil ? h("button", opens, content) : h("div", {}, content);
    body.classList.add("chip");
    return {
      element: h("li", {}, body),
      update(latest) {
        seat = latest;
        setPicture(face, portrait(seat));
        setText(name, seat.name);
        setText(remarks, describe(seat));
        body.dataset.state = troubleOf(seat) || (seat.moving ? "moving" : "");
      },
    };
  }

  /** @type {(table: ShownTable) => Part<ShownTable>} */
  function card({ number }) {
    const label = t("teacher.table", { number });
    const [seats, state] = [h("ul", { class: "pupils" }), h("span", { class: "small" })];
    const progress = h("progress", { max: 100, "aria-label": label });
    const showSeats = liveList(seats, ({ key }) => key, chip);
    const head = h("header", {}, picture(stump(number)), h("h2", {}, label), state, progress);
    const element = h("li", { class: "panel" }, head, seats);
    return {
      element,
      update({ game, seats: shown }) {
        showSeats(shown);
        progress.value = game?.progress ?? 0;
        const going = game && t("teacher.progress", { percent: game.progress });
        setText(state, game?.over ? t("room.finished") : (going ?? ""));
        element.classList.toggle("done", !!game?.over);
      },
    };
  }

  const showCards = liveList(cards, ({ number }) => number, card);
  const showNeedy = liveList(
    needy,
    ({ key }) => key,
    (/** @type {ShownSeat} */ seat) => chip(seat, whereAndWhy),
  );
  const showUnseated = liveList(unseatedList, ({ key }) => key, chip);
  return {
    element,
    update() {
      const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
      const { tables, unseated } = seatingOf(now());
      const troubled = [...unseated, ...tables.flatMap(({ seats }) => seats)].filter(troubleOf);
      showCards(tables);
      showUnseated(unseated);
      showNeedy(troubled);
      setText(calm, t(tables.length ? "teacher.calm" : "teacher.invite"));
      [calm.hidden, unseatedPanel.hidden] = [troubled.length > 0, !unseated.length];
      keepFocusOn(focused);
    },
  };
}
