// Getting a place in a room. This device makes the place's token and keeps it before it asks, so
// that a lost answer leaves no place that nobody holds.

import { call } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";
import { accessTokens, keepAccessToken, watchToken } from "./member.js";

const TOKEN_BYTES = 24;

/** The same until it is known to hold a place. @type {(room: string) => string} */
function pendingToken(room) {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const token = accessTokens(room).pending || fresh;
  keepAccessToken(room, "pending", token);
  return token;
}

/** @type {(room: string, ticket: import("../base/wire.js").Ticket) => void} */
function keep(room, { id, token }) {
  keepAccessToken(room, id, token);
  if (accessTokens(room).pending === token) keepAccessToken(room, "pending", "");
}

/** Whether a request that was never answered turns out to have won a place.
 * @type {(room_id: string) => Promise<boolean>} */
export async function recoverPlace(room_id) {
  const token = accessTokens(room_id).pending;
  if (!token) return false;
  try {
    keep(room_id, { ...(await call("own_place", { room_id }, { token })), token });
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** @type {(room_id: string, ask: (token: string) => Promise<import("../base/wire.js").Ticket>) => Promise<void>} */
async function askFor(room_id, ask) {
  const token = pendingToken(room_id);
  try {
    keep(room_id, await ask(token));
  } catch (error) {
    await recoverPlace(room_id);
    if (accessTokens(room_id).pending === token) throw error;
  }
}

/** @type {(room_id: string, character: string, name: string) => Promise<void>} */
export const takePlace = (room_id, character, name) =>
  askFor(room_id, (token) =>
    call("take_place", { room_id, character, name, token }, { token: watchToken(room_id) }),
  );

/** @type {(room_id: string, place_id: string) => Promise<void>} */
export const claimPlace = (room_id, place_id) =>
  askFor(room_id, (token) =>
    call("claim_place", { room_id, place_id, token }, { token: watchToken(room_id) }),
  );
