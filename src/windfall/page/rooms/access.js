// This device in a room: how it follows the room, whom it holds, and its way to the room's tables.

import { call, hostKey, watch } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { isHost } from "../base/host-key.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { lookIn } from "../lobby/following.js";
import { join, recoverMembers, ticketOf, tokenFor } from "../lobby/tickets.js";

/** @import { RoomDescription, RoomMember } from "../base/wire.js" */
/** @import { EndingNews, RoomAccess } from "../table/connection.js" */

/** @type {(id: string) => import("../lobby/following.js").Source<"watch_room">} */
export const roomSource = (id) => ({
  id,
  feed: "watch_room",
  args: { lobby_id: id },
  tokens: () => [ticketOf(id).invitation, hostKey()].filter(Boolean),
});

/** @type {(id: string, screen?: boolean) => string} */
export const roomAddress = (id, screen) => `#/room/${id}${screen ? "/screen" : ""}`;

/** @type {(room: RoomDescription) => RoomMember[]} */
export const ownMembers = ({ id, members }) => members.filter((member) => tokenFor(id, member));

/** A device that holds a member asks as them, so that a racer gets no second orchard. Otherwise a
 * host asks as the host, so that their race is their own player's.
 * @type {(room: RoomDescription, hosting: boolean, who: {name?: string, character?: string, member_id?: string}) => Promise<void>} */
export function joinRoom(room, hosting, who) {
  const [{ id }, [own]] = [room, ownMembers(room)];
  const asker = own ? tokenFor(id, own) : hosting ? hostKey() : ticketOf(id).invitation;
  return join(id, (token) => call("join_lobby", { lobby_id: id, token, ...who }, { token: asker }));
}

/** @type {(room: RoomDescription, table: string) => boolean} */
const isAt = (room, table) =>
  room.table === table || room.members.some((member) => member.table === table);

/** @type {(room: RoomDescription) => string} */
function raceNews({ race, results, members }) {
  const count = members.filter(({ over }) => over === false).length;
  if (results) return t("room.resultsReady");
  return race && count ? t("room.stillRacing", { count }) : "";
}

/** An ending tells how the race stands, and gives way as soon as the room has moved on.
 * @type {(token: string, address: string) => EndingNews} */
const endingNews = (token, address) => (table, signal, caption) => {
  useStylesheet("rooms/rooms.css");
  const part = h("div", { role: "status", class: "race-news cluster" });
  let [text, ranked] = ["", false];
  const draw = () => [
    text && h("p", {}, text),
    ranked && button(t("room.seeResults"), address, { icon: "star" }),
  ];
  const redraw = view(part, draw, signal);
  /** @param {RoomDescription} room */
  function onNews(room) {
    if (!isAt(room, table.id)) return location.replace(address);
    if (raceNews(room) !== text) caption(raceNews(room));
    [text, ranked] = [raceNews(room), !!room.results];
    redraw();
  }
  watch("watch_room", { lobby_id: table.lobby }, { token, signal, onNews, onLost() {} });
  return part;
};

/** Whether this page has been at a table. If so, only Back leads it to one that has gone. */
let hasSat = false;

/** Leave the address of a table that the room has moved on from.
 * @type {(id: string, screen: boolean) => void} */
export const backToRoom = (id, screen) =>
  location.replace(`${roomAddress(id, screen)}${hasSat ? "?stay" : ""}`);

/** Undefined if the room has moved on from this table, or it is a race that is not this device's.
 * @type {(table: string, id: string, screen: boolean, signal: AbortSignal) => Promise<RoomAccess | undefined>} */
export async function accessTo(table, id, screen, signal) {
  const asked = /** @type {const} */ ([
    lookIn(roomSource(id), signal),
    isHost(),
    recoverMembers(id),
  ]);
  const [found, hosting] = await Promise.all(asked);
  if (!found || !isAt(found.news, table)) return undefined;
  const here = screen ? [] : ownMembers(found.news).filter((member) => member.table === table);
  if (found.news.race && !here.length) return undefined;
  hasSat = true;
  const room = roomAddress(id, screen);
  return {
    seatTokens: Object.fromEntries(here.map((member) => [member.seat, tokenFor(id, member)])),
    watchToken: found.token,
    room,
    guest: !hosting,
    news: endingNews(found.token, room),
  };
}
