// The ways from a game to its children's gardens. way-back.js has the way back.

import { openDialog } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { characterOf, nameOf } from "../table/players.js";
import { gardenBadge } from "./badge.js";

/** @import { Snapshot } from "../base/wire.js" */

/** @type {(table: Snapshot, query: string, kind: string) => HTMLElement[]} */
const badges = ({ children, seats }, query, kind) =>
  children.map(({ id, seat }) => {
    const label = t("garden.title", { name: nameOf(seats, seat) });
    const art = picture(gardenBadge(characterOf(seats, seat), id));
    return button(label, `#/garden/${id}${query}`, { art, bare: true, kind });
  });

/** For the ending. @type {(table: Snapshot) => HTMLElement | false} */
export function gardenLinks(table) {
  const links = badges(table, "", "big to-garden");
  return links.length > 0 && h("div", { class: "gardens" }, links);
}

/** For the bar, which has room for one picture: with several children, it asks whose garden.
 * @type {(table: Snapshot) => HTMLElement | undefined} */
export function gardenTool(table) {
  const query = `?from=${table.id}&game=${table.game}`;
  const [only, ...others] = badges(table, query, "garden-tool");
  if (!others.length) return only;
  function ask() {
    const dialog = openDialog(t("garden.whose"), [
      actions(...badges(table, query, "big to-garden")),
      actions(button(t("play.continue"), () => dialog.close(), { icon: "play", kind: "go big" })),
    ]);
  }
  return button(t("garden.whose"), ask, { art: only.children[0], bare: true, kind: "garden-tool" });
}
