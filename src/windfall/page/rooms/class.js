// Every open room on one page, for a parent or a teacher.

import { classesPanel } from "../classes/listing.js";
import { call } from "../shared/backend.js";
import { gameFacts, gameModule } from "../shared/catalogue.js";
import { confirmed, grownUp } from "../shared/dialogs.js";
import { button, fill, h, refill } from "../shared/dom.js";
import { actions, panel, showPage } from "../shared/page.js";
import { t } from "../shared/words.js";
import { offerPairing } from "./pairing.js";
import { called, statusOf } from "./places.js";

/** @import { RoomDescription } from "../shared/wire.js" */

const REFRESH = 1500;

/** @type {(room: RoomDescription) => HTMLElement} */
const roomCard = (room) =>
  h(
    "li",
    {},
    button(t("rooms.room", { number: room.number, code: room.code }), `#/room/${room.id}`),
    h("p", {}, h("span", { class: "tag" }, t(`rooms.${room.phase}`))),
    room.places.map((place) =>
      h("p", { class: "small" }, [called(place), ...statusOf(room, place)].join(", ")),
    ),
  );

/** @type {(rooms: RoomDescription[]) => Promise<HTMLElement>} */
async function groupPanel(rooms) {
  const [{ group, game }] = rooms;
  const [{ printable }, { seats }] = await Promise.all([gameModule(game), gameFacts(game)]);
  const ready = rooms.filter(
    ({ phase, places }) => phase !== "playing" && places.length >= seats.least,
  );
  const finished = rooms.flatMap(
    ({ phase, places }) => (phase === "over" && places[0].table) || [],
  );
  /** @type {(what: string, games: boolean) => HTMLElement} */
  const closer = (what, games) =>
    button(t(`rooms.${what}`), async () => {
      const sure =
        (await confirmed(t(`rooms.${what}`), t(`rooms.${what}.sure`), t(`rooms.${what}`))) &&
        (await grownUp());
      if (sure) await call("close_rooms", { group, games });
    });
  return panel(
    t(`${game}.title`),
    h("ul", { class: "gallery" }, rooms.map(roomCard)),
    actions(
      ready.length > 0 &&
        button(
          t("rooms.startAll"),
          () => Promise.all(ready.map(({ id }) => call("start_game", { room_id: id }))),
          { icon: "play", kind: "go" },
        ),
      button(t("rooms.codes"), `#/codes/${group}`),
      printable && finished.length > 0 && button(t("rooms.debriefs"), printable(finished)),
      closer("close", false),
      closer("delete", true),
    ),
  );
}

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  const [groups, status] = [
    h("div", { class: "stack" }),
    h("p", { role: "status", class: "centred" }),
  ];
  let drawn = "";
  async function refresh() {
    const { rooms } = await call("list_rooms", {}, { signal });
    fill(status);
    if (drawn === JSON.stringify(rooms)) return;
    drawn = JSON.stringify(rooms);
    const names = [...new Set(rooms.map(({ group }) => group))].reverse();
    const panels = await Promise.all(
      names.map((name) => groupPanel(rooms.filter(({ group }) => group === name))),
    );
    refill(groups, ...(panels.length ? panels : [panel("", h("p", {}, t("rooms.none")))]));
  }
  const [classes] = await Promise.all([classesPanel(signal), refresh()]);
  const tools = actions(
    button(t("rooms.pair"), offerPairing, { icon: "devices" }),
    button(t("join.title"), "#/join"),
  );
  showPage(visit, t("rooms.title"), [classes, status, groups, tools]);
  const timer = setInterval(() => refresh().catch((error) => fill(status, error.message)), REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
}
