// Looking into a room, which may have closed since this device was in it.

import { h } from "../base/dom.js";
import { panel, showPage } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";
import { joinPanel } from "../lobby/join.js";
import { accessTokens, lookIn } from "../lobby/member.js";

/** Null if this device cannot get in. The page then says why, and asks for a code.
 * @type {(visit: import("../base/types.js").Visit, id: string) => ReturnType<typeof lookIn>} */
export async function enterRoom(visit, id) {
  const room = await lookIn(id, visit.signal);
  if (room) return room;
  const why = "watch" in accessTokens(id) ? "closed" : "unknown";
  if (recall("room", "") === id) remember("room", "");
  showPage(visit, t(`room.${why}`), [panel("", h("p", {}, t(`room.${why}.why`))), joinPanel()]);
  return null;
}
