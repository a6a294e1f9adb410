// What a device shows when it cannot be in its lobby.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { h, picture } from "../base/dom.js";
import { page, panel } from "../base/page.js";
import { speak } from "../base/sound.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { joinPanel } from "./join.js";
import { stopOffering, ticketOf } from "./tickets.js";

/** @import { Visit } from "../base/types.js" */

/** @type {(mood: import("../art/pen.js").Mood) => HTMLElement} */
export const squirrels = (mood) =>
  h(
    "div",
    { class: "squirrel-row" },
    SQUIRRELS.map((each) => picture(squirrel(each, mood))),
  );

/** @type {(visit: Visit, lobby: import("./tickets.js").Invited, wasIn: boolean) => void} */
export function showClosed({ root, signal }, { id, is_class }, wasIn) {
  const { invitation } = ticketOf(id);
  const why = wasIn || invitation ? "room.closed" : "room.unknown";
  const title = is_class && why === "room.closed" ? "pupil.goodbye.title" : why;
  const body = () => panel("", squirrels("happy"), h("p", { class: "centred" }, t(`${why}.why`)));
  stopOffering(id);
  view(root, () => page(t(title), [body(), joinPanel()]), signal);
  if (is_class && invitation) speak(t("pupil.goodbye"));
}

/** @type {(visit: Visit, isPupil: boolean) => void} */
export function showUnreached({ root, signal }, isPupil) {
  const [title, why] = isPupil ? ["pupil.title", "pupil.reconnecting"] : ["rooms.title", "error.0"];
  const status = () => h("p", { role: "status", class: "centred" }, t(why));
  view(root, () => page(t(title), [panel("", squirrels("calm"), status())]), signal);
}
