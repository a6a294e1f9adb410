// A class for its teacher: on the dashboard, or on the projector.

import { hostKey } from "../base/backend.js";
import { useStylesheet } from "../base/stylesheet.js";
import { Following } from "../lobby/following.js";
import { isProjecting, setProjecting } from "./projecting.js";

/** `#/class/ID`, and `/screen` after it for the projector. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id] = visit.path;
  const screen = visit.path[1] === "screen" || isProjecting(id);
  if (screen) {
    setProjecting(id);
    history.replaceState(history.state, "", `#/class/${id}/screen`);
  }
  const tokens = () => [hostKey()];
  const lobby = new Following(visit, { id, feed: "watch_class", args: { class_id: id }, tokens });
  const [isOpen, { open }] = await Promise.all([
    lobby.connect(),
    screen ? import("./projector.js") : import("./dashboard.js"),
    screen && useStylesheet("lobby/wall.css"),
    useStylesheet("classes/teacher.css"),
  ]);
  if (isOpen) open(lobby);
}
