// The ways from a finished game to its children's gardens.

import { button, h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { characterOf, nameOf } from "../table/players.js";
import { gardenBadge } from "./badge.js";

/** @type {(table: import("../base/wire.js").Snapshot) => HTMLElement | false} */
export function gardenLinks({ children, seats }) {
  const links = children.map(({ id, seat }) => {
    const label = t("garden.title", { name: nameOf(seats, seat) });
    const art = picture(gardenBadge(characterOf(seats, seat), id));
    return button(label, `#/garden/${id}?new`, { art, bare: true, kind: "big to-garden" });
  });
  return links.length > 0 && h("div", { class: "gardens" }, links);
}
