// The foot of the site's home page.

import { h } from "../base/dom.js";
import { t } from "../base/words.js";
import { isStored } from "./offline.js";

/** @typedef {import("../base/wire.js").LobbyList["lobbies"]} Lobbies */

/** The site has a lobby that needs a server only if it came in a backup.
 * @param {Lobbies} lobbies */
export const fromBackups = (lobbies) =>
  lobbies.filter((lobby) => "damaged" in lobby || lobby.kind !== "lesson");

/** @param {Lobbies} lobbies */
export function homeNotes(lobbies) {
  const installed = matchMedia("(display-mode: standalone)").matches;
  return h(
    "div",
    { class: "home-notes" },
    h("p", { role: "status" }, isStored && t("home.offline")),
    h("p", {}, t("home.computer")),
    !installed && h("a", { href: "#/install" }, t("install.title")),
    fromBackups(lobbies).length > 0 && h("a", { href: "#/rooms" }, t("rooms.site.kept")),
    h("a", { href: "#/check" }, t("check.title")),
    h("a", { href: "#/licences" }, t("licences.title")),
  );
}
