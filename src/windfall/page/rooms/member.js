// This device in a room: the access tokens that it holds, and where it should be.

import { call, hostKey, watch } from "../shared/backend.js";
import { go } from "../shared/page.js";
import { recall, remember } from "../shared/storage.js";

/** @import { RoomDescription } from "../shared/wire.js" */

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

/** Undefined if the room has moved on from this table, or it is a race that is not this device's.
 * @type {(table: string, id: string, screen: boolean) => Promise<import("../shared/connection.js").RoomAccess | undefined>} */
export async function accessTo(table, id, screen) {
  const { places, race } = await call("look_in", { room_id: id }, { token: watchToken(id) });
  const held = screen ? {} : accessTokens(id);
  const here = places.filter((place) => place.table === table);
  const seatTokens = Object.fromEntries(
    here.filter((place) => held[place.id]).map((place) => [place.seat, held[place.id]]),
  );
  if (!here.length || (race && !(0 in seatTokens))) return undefined;
  return { seatTokens, watchToken: watchToken(id), room: roomAddress(id, screen) };
}

/** @type {(id: string, signal: AbortSignal, onNews: (room: RoomDescription) => void, onLost?: (refused: boolean) => void) => void} */
export function watchRoom(id, signal, onNews, onLost = () => {}) {
  watch("watch_room", { room_id: id }, { token: watchToken(id), signal, onNews, onLost });
}

/** After a game, go back to the room as soon as it has moved on.
 * @type {(table: {id: string, room: string}, address: string, signal: AbortSignal) => void} */
export const followRoom = ({ id, room }, address, signal) =>
  watchRoom(room, signal, ({ places }) => places.some(({ table }) => table === id) || go(address));
