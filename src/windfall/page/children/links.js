// The ways from a finished game to its children's gardens.

import { button, picture } from "../shared/dom.js";
import { characterOf, nameOf } from "../shared/players.js";
import { t } from "../shared/words.js";
import { gardenBadge } from "./badge.js";

/** @type {(table: import("../shared/wire.js").Snapshot) => HTMLElement[]} */
export const gardenLinks = ({ children, seats }) =>
  children.map(({ id, seat }) => {
    const label = t("garden.title", { name: nameOf(seats, seat) });
    const link = button(label, `#/garden/${id}?new`, { bare: true, kind: "big to-garden" });
    link.prepend(picture(gardenBadge(characterOf(seats, seat))));
    return link;
  });
