// A class's room codes, to print and cut out.

import { api } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { panel, showPage } from "../shared/page.js";
import { t } from "../shared/words.js";
import { invitation } from "./invitation.js";

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  /** @type {{rooms: import("./member.js").Room[]}} */
  const { rooms } = await api("rooms", { signal: visit.signal });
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
