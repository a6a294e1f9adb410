// The play screen, with what a room and the children add to it.

import { goInstead } from "../base/page.js";
import { gardenLinks, gardenTool } from "../children/links.js";
import { addressAtTable } from "../lesson/sitting.js";
import { playAt } from "../table/play.js";

/** `#/play/ID`, and from a room `/ROOM` after it, without which a lobby's game is only watched.
 * @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, roomId, screen] = visit.path;
  const inLesson = addressAtTable(id);
  if (inLesson) return goInstead(inLesson);
  const rooms = roomId ? await import("../rooms/access.js") : undefined;
  const access = await rooms?.accessTo(id, roomId, !!screen, visit.signal);
  if (rooms && !access) return rooms.backToRoom(roomId, !!screen);
  await playAt(visit, id, access, { onward: gardenLinks, tool: gardenTool });
  history.replaceState(history.state, "", `#/play/${visit.path.join("/")}`);
}
