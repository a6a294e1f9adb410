// The foot of the site's home page.

import { h } from "../base/dom.js";
import { t } from "../base/words.js";
import { isStored } from "./offline.js";

export function homeNotes() {
  const installed = matchMedia("(display-mode: standalone)").matches;
  return h(
    "div",
    { class: "home-notes" },
    h("p", { role: "status" }, isStored && t("home.offline")),
    !installed && h("a", { href: "#/install" }, t("install.title")),
    h("a", { href: "#/check" }, t("check.title")),
    h("a", { href: "#/licences" }, t("licences.title")),
  );
}
