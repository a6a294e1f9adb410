// This device in a room: the access tokens that it holds, and where it should be.

import { call, hostKey, watch } from "../base/backend.js";
import { isHost } from "../base/host-key.js";
import { Refusal } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";

/** @import { RoomDescription } from "../base/wire.js" */

/** A place's access token is kept by the place's id, which changes when the place is handed over.
 * @type {(room: string) => Record<string, string>} */
export const accessTokens = (room) => recall(`room.${room}`, {});

/** @type {(room: string, name: string, token: string) => void} */
export function keepAccessToken(room, name, token) {
  remember(`room.${room}`, { ...accessTokens(room), [name]: token });
  remember("room", room);
}

/** @type {(room: string) => string} */
export const watchToken = (room) => accessTokens(room).watch ?? hostKey();

/** @type {(room: string, screen: boolean) => string} */
export const roomAddress = (room, screen) => `#/room/${room}${screen ? "/screen" : ""}`;

/** Null if the room is closed, or this device was never let in.
 * @type {(id: string, signal?: AbortSignal) => Promise<RoomDescription | null>} */
export const lookIn = (id, signal) =>
  call("look_in", { room_id: id }, { token: watchToken(id), signal }).catch((error) => {
    if (error instanceof Refusal && [401, 403, 404].includes(error.status)) return null;
    throw error;
  });

/** @type {(room: RoomDescription, table: string) => boolean} */
const isAt = (room, table) =>
  room.table === table || room.places.some((place) => place.table === table);

/** Whether this page has been at a table. If so, only Back leads it to one that has gone. */
let hasSat = false;

/** Leave the address of a table that the room has moved on from.
 * @type {(id: string, screen: boolean) => void} */
export const backToRoom = (id, screen) =>
  location.replace(`${roomAddress(id, screen)}${hasSat ? "?stay" : ""}`);

/** Undefined if the room has moved on from this table, or it is a race that is not this device's.
 * @type {(table: string, id: string, screen: boolean) => Promise<import("../table/connection.js").RoomAccess | undefined>} */
export async function accessTo(table, id, screen) {
  const [room, host] = await Promise.all([lookIn(id), isHost()]);
  if (!room || !isAt(room, table)) return undefined;
  const { places, race } = room;
  const held = screen ? {} : accessTokens(id);
  const here = places.filter((place) => place.table === table);
  const seatTokens = Object.fromEntries(
    here.filter((place) => held[place.id]).map((place) => [place.seat, held[place.id]]),
  );
  if (race && !(0 in seatTokens)) return undefined;
  hasSat = true;
  return { seatTokens, watchToken: watchToken(id), room: roomAddress(id, screen), guest: !host };
}

/** @type {(id: string, signal: AbortSignal, onNews: (room: RoomDescription) => void, onLost?: (refused: boolean) => void) => void} */
export function watchRoom(id, signal, onNews, onLost = () => {}) {
  watch("watch_room", { room_id: id }, { token: watchToken(id), signal, onNews, onLost });
}

/** After a game, go back to the room as soon as it has moved on. Until then, hear its news.
 * @type {(table: {id: string, room: string}, address: string, signal: AbortSignal, onNews: (room: RoomDescription) => void) => void} */
export const followRoom = ({ id, room }, address, signal, onNews) =>
  watchRoom(room, signal, (news) => (isAt(news, id) ? onNews(news) : location.replace(address)));
