// Opening a room.

import { call } from "../base/backend.js";
import { go } from "../base/page.js";

/** @param {{game: string, options: Record<string, unknown>, settings: Record<string, boolean>}} choices */
export async function openRoom(choices) {
  go(`#/room/${(await call("open_room", choices)).id}`);
}
