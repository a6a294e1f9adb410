// The ways from a finished game to its children's gardens.

import { button, h, picture } from "../shared/dom.js";
import { characterOf, nameOf } from "../shared/players.js";
import { t } from "../shared/words.js";
import { gardenBadge } from "./badge.js";

/** @type {(table: import("../shared/wire.js").Snapshot) => HTMLElement | false} */
export function gardenLinks({ children, seats }) {
  const links = children.map(({ id, seat }) => {
    const label = t("garden.title", { name: nameOf(seats, seat) });
    const link = button(label, `#/garden/${id}?new`, { bare: true, kind: "big to-garden" });
    link.prepend(picture(gardenBadge(characterOf(seats, seat), id)));
    return link;
  });
  return links.length > 0 && h("div", { class: "gardens" }, links);
}
