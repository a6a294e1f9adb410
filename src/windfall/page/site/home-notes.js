// The foot of the site's home page.

import { fill, h } from "../base/dom.js";
import { t } from "../base/words.js";
import { readyOffline } from "./offline.js";

export function homeNotes() {
  const status = h("p", { role: "status" });
  readyOffline.then(() => fill(status, t("home.offline")));
  const installed = matchMedia("(display-mode: standalone)").matches;
  return h(
    "div",
    { class: "home-notes" },
    status,
    !installed && h("a", { href: "#/install" }, t("install.title")),
    h("a", { href: "#/licences" }, t("licences.title")),
  );
}
