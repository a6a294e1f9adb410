// This device in a room: the tokens that it holds, and where it should be.

import { api, hostKey } from "../shared/api.js";
import { watch } from "../shared/live.js";
import { recall, remember } from "../shared/memory.js";
import { go } from "../shared/page.js";

/** @typedef {import("../shared/types.js").Seat & {id: string, vacant: boolean, table?: string, seat: number, over?: boolean, moving?: boolean, turns?: number, score?: number}} Place */
/** @typedef {{place: number, score: number, tokens: number, dice: number, seat: import("../shared/types.js").Seat, scene: any}} Result */
/** @typedef {{id: string, game: string, group: string, number: number, code: string, race: boolean, capacity: number, phase: "waiting" | "playing" | "over", places: Place[], results: Result[] | null, shared: boolean, address: string, qr: string[]}} Room */

/** A place's token is kept by the place's id, which changes when the place is handed over.
 * @type {(room: string) => Record<string, string>} */
export const tokensFor = (room) => recall(`room.${room}`, {});

/** @type {(room: string, name: string, token: string) => void} */
export function keepToken(room, name, token) {
  remember(`room.${room}`, { ...tokensFor(room), [name]: token });
  remember("room", room);
}

/** @type {(room: string) => string} */
export const doorToken = (room) => tokensFor(room).watch ?? hostKey();

/** @type {(room: string, screen: boolean) => string} */
export const roomAddress = (room, screen) => `#/room/${room}${screen ? "/screen" : ""}`;

/** Undefined if the room has moved on from this table, or it is a race that is not this device's.
 * @type {(table: string, id: string, screen: boolean) => Promise<import("../shared/link.js").Pass | undefined>} */
export async function passFor(table, id, screen) {
  /** @type {Room} */
  const { places, race } = await api(`rooms/${id}`, { token: doorToken(id) });
  const held = screen ? {} : tokensFor(id);
  const here = places.filter((place) => place.table === table);
  const tokens = Object.fromEntries(
    here.filter((place) => held[place.id]).map((place) => [place.seat, held[place.id]]),
  );
  if (!here.length || (race && !(0 in tokens))) return undefined;
  return { tokens, watch: doorToken(id), room: roomAddress(id, screen) };
}

/** @type {(id: string, signal: AbortSignal, onNews: (room: Room) => void, onLost?: (refused: boolean) => void) => void} */
export function watchRoom(id, signal, onNews, onLost = () => {}) {
  watch(`rooms/${id}/live`, { token: doorToken(id) }, signal, onNews, onLost);
}

/** After a game, go back to the room as soon as it has moved on.
 * @type {(table: {id: string, room: string}, address: string, signal: AbortSignal) => void} */
export const followRoom = ({ id, room }, address, signal) =>
  watchRoom(room, signal, ({ places }) => places.some(({ table }) => table === id) || go(address));
