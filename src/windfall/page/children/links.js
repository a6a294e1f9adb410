// The ways from a game to its children's gardens. way-back.js has the way back.

import { call } from "../base/backend.js";
import { openDialog } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { squirrelOf } from "../people/known.js";
import { calledBy } from "../table/players.js";
import { gardenBadge } from "./badge.js";

/** @import { Snapshot } from "../base/wire.js" */

/** Each as it is at home, whatever squirrel the child has at this table.
 * @type {(table: Snapshot, query: string, kind: string) => HTMLElement[]} */
const badges = ({ children }, query, kind) =>
  children.map((child) => {
    const character = squirrelOf(child);
    const label = t("garden.title", { name: calledBy({ ...child, character }) });
    const art = picture(gardenBadge(character, child.id));
    return button(label, `#/garden/${child.id}${query}`, { art, bare: true, kind });
  });

/** @type {(link: HTMLElement, child_id: string) => Promise<void>} */
async function showWaitingGift(link, child_id) {
  const { gifts } = await call("visit_garden", { child_id });
  if (gifts.length) link.append(picture((await import("./gifts.js")).PARCEL, "gift-waits"));
}

/** For the ending. @type {(table: Snapshot) => HTMLElement | false} */
export function gardenLinks(table) {
  const links = badges(table, "", "big to-garden");
  // The ending is whole without it.
  for (const [n, { id }] of table.children.entries()) showWaitingGift(links[n], id).catch(() => {});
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
