// The home page's row of children. Each picture leads to that child's garden.

import { h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { squirrelOf } from "../people/known.js";
import { calledBy } from "../table/players.js";
import { gardenBadge } from "./badge.js";

/** On the site the pictures come first, and the names once Python has started.
 * @param {import("../base/wire.js").Child[]} children @param {boolean} named */
export function faces(children, named) {
  const links = children.map((child) => {
    const label = named ? t("garden.title", { name: calledBy(child) }) : t("garden.visit");
    return h(
      "a",
      { key: child.id, href: `#/garden/${child.id}`, "aria-label": label },
      picture(gardenBadge(squirrelOf(child), child.id)),
      h("span", { class: "name", dir: "auto" }, named && calledBy(child)),
    );
  });
  return links.length > 0 && h("nav", { class: "faces", "aria-label": t("children.title") }, links);
}
