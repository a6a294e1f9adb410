// Every open room on one page, for a parent or a teacher.

import { call } from "../base/backend.js";
import { confirmed, grownUp, notice } from "../base/dialogs.js";
import { button, fill, h, refill } from "../base/dom.js";
import { actions, panel, reopen, showPage } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { inSeries, listed, t } from "../base/words.js";
import { classesPanel } from "../classes/listing.js";
import { offerPairing } from "../lobby/pairing.js";
import { called, statusOf } from "../rooms/places.js";
import { gameFacts, gameModule } from "../table/catalogue.js";

/** @import { OpenedRoom, RoomDescription } from "../base/wire.js" */

const REFRESH = 1500;

/** @type {(room: RoomDescription, short: boolean) => HTMLElement} */
const roomCard = (room, short) =>
  h(
    "li",
    {},
    button(t("rooms.room", { number: room.number, code: room.code }), `#/room/${room.id}`),
    h("p", {}, h("span", { class: "tag" }, t(short ? "rooms.short" : `rooms.${room.phase}`))),
    room.places.map((place) =>
      h("p", { class: "small" }, inSeries([called(place), ...statusOf(room, place)])),
    ),
  );

/** @type {(group: string) => HTMLElement[]} */
const closers = (group) =>
  ["close", "delete"].map((what) =>
    button(t(`rooms.${what}`), async () => {
      const sure =
        (await confirmed(t(`rooms.${what}`), t(`rooms.${what}.sure`), t(`rooms.${what}`))) &&
        (await grownUp());
      if (sure) await call("close_rooms", { group, games: what === "delete" });
    }),
  );

/** @type {(group: string, again: boolean) => Promise<void>} */
async function startRooms(group, again) {
  // This button can slide under a finger that was meant for the other.
  if (
    again &&
    !(await confirmed(t("rooms.startAgain"), t("rooms.startAgain.sure"), t("room.start")))
  )
    return;
  const { short } = await call("start_rooms", { group, again });
  const values = { count: short.length, rooms: listed(short.map(String)) };
  if (short.length) notice(t("rooms.skipped.title"), t("rooms.skipped", values));
}

/** @type {(room: OpenedRoom) => HTMLElement} */
const damage = ({ code }) => h("p", { class: "notice" }, t("rooms.damaged.why", { code }));

/** @type {(group: string, rooms: RoomDescription[], damaged: OpenedRoom[]) => Promise<HTMLElement>} */
async function groupPanel(group, rooms, damaged) {
  if (!rooms.length)
    return panel(t("rooms.damaged"), damaged.map(damage), actions(...closers(group)));
  const [{ game }] = rooms;
  const [{ sheet }, { seats }] = await Promise.all([gameModule(game), gameFacts(game)]);
  const cards = rooms.map((room) =>
    roomCard(room, room.places.length > 0 && room.places.length < seats.least),
  );
  const waiting = rooms.some(({ phase, places }) => phase === "waiting" && places.length);
  const finished = rooms.some(({ phase }) => phase === "over");
  const played = finished || rooms.some(({ round }) => round > 1);
  return panel(
    t(`${game}.title`),
    h("ul", { class: "gallery" }, cards),
    damaged.map(damage),
    actions(
      waiting &&
        button(t("rooms.startAll"), () => startRooms(group, false), { icon: "play", kind: "go" }),
      finished && button(t("rooms.startAgain"), () => startRooms(group, true), { icon: "again" }),
      button(t("rooms.codes"), `#/codes/${group}`),
      played && button(t(sheet ? "rooms.debriefs" : "rounds.title"), `#/rounds/${group}`),
      ...closers(group),
    ),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  const [groups, status] = [
    h("div", { class: "stack" }),
    h("p", { role: "status", class: "centred" }),
  ];
  let drawn = "";
  async function refresh() {
    const { rooms, damaged } = await call("list_rooms", {}, { signal });
    fill(status);
    if (drawn === JSON.stringify([rooms, damaged])) return;
    drawn = JSON.stringify([rooms, damaged]);
    const names = [...new Set([...rooms, ...damaged].map(({ group }) => group))].reverse();
    const panels = await Promise.all(
      names.map((name) =>
        groupPanel(
          name,
          rooms.filter(({ group }) => group === name),
          damaged.filter(({ group }) => group === name),
        ),
      ),
    );
    refill(groups, ...(panels.length ? panels : [panel("", h("p", {}, t("rooms.none")))]));
  }
  const [classes] = await Promise.all([classesPanel(signal), refresh()]);
  const tools = actions(
    button(t("rooms.pair"), offerPairing, { icon: "devices" }),
    button(t("join.title"), "#/join"),
  );
  showPage(visit, t("rooms.title"), [classes, status, groups, tools]);
  /** A device that has been unpaired loses the host's buttons. @param {Error} error */
  const fail = (error) =>
    error instanceof Refusal && [401, 403].includes(error.status)
      ? reopen()
      : fill(status, error.message);
  const timer = setInterval(() => refresh().catch(fail), REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
}
