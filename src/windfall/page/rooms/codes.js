// A class's room codes, to print and cut out.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { panel, showPage } from "../base/page.js";
import { t } from "../base/words.js";
import { invitation } from "../lobby/invitation.js";

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { rooms } = await call("list_rooms", {}, { signal: visit.signal });
  const cards = rooms
    .filter(({ group }) => group === visit.path[0])
    .map((room) =>
      h(
        "li",
        {},
        h("strong", {}, t("room.title", { game: t(`${room.game}.title`), number: room.number })),
        invitation(room),
      ),
    );
  showPage(visit, t("rooms.codes"), [panel("", h("ul", { class: "gallery" }, cards))], {
    back: "#/rooms",
    tools: [button(t("print"), () => print())],
  });
}
