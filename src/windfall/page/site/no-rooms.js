// What the site shows at a link to a room or a class, which need the server.

import { icon } from "../art/icons.js";
import { button, h, picture } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";

const explanation = () =>
  h(
    "div",
    { class: "no-rooms" },
    picture(icon("devices")),
    h("p", {}, t("rooms.site.why")),
    h(
      "ol",
      {},
      h("li", {}, t("rooms.site.get")),
      h("li", {}, t("rooms.site.run"), h("code", {}, 'make play ARGS="serve --lan"')),
      h("li", {}, t("rooms.site.join")),
    ),
    h("p", {}, t("rooms.site.here")),
  );

export const noRooms = () => [
  panel(t("rooms.site.title"), explanation()),
  actions(button(t("lesson.title"), "#/lesson", { icon: "book" })),
];

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  view(visit.root, () => page(t("rooms.title"), noRooms()), visit.signal);
}
