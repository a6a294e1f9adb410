// Handing the application the players that storage-upgrade.js has set aside.

import { recall, remember } from "./storage.js";

/** @typedef {import("./wire.js").Operations["adopt_player"]} Adopting */

/** @type {() => Record<string, Adopting["arguments"]>} */
const waiting = () => recall("unadopted", {}) ?? {};

/** Each goes from here only once it is stored there. Another tab may be doing the same, so what
 * waits is read afresh each time.
 * @param {(args: Adopting["arguments"]) => Promise<Adopting["answer"]>} adopt */
export async function handOverPlayers(adopt) {
  for (const key of Object.keys(waiting())) {
    const request = waiting()[key];
    if (!request) continue;
    const { id } = await adopt(request);
    const { [key]: ours, ...rest } = waiting();
    if (ours?.chosen) remember("player", id);
    remember("unadopted", rest);
  }
}
