// The play screen, with what a room and the children add to it.

import { gardenLinks } from "../children/links.js";
import { accessTo, backToRoom } from "../lobby/member.js";
import { roomNews } from "../rooms/news.js";
import { playAt } from "../table/play.js";

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, roomId, screen] = visit.path;
  const access = roomId ? await accessTo(id, roomId, !!screen) : undefined;
  if (roomId && !access) return backToRoom(roomId, !!screen);
  await playAt(visit, id, access && { ...access, news: roomNews(access.room) }, gardenLinks);
  history.replaceState(history.state, "", `#/play/${visit.path.join("/")}`);
}
