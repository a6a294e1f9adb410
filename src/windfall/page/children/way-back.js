// The picture in a garden that leads back to the game that the child came from.

import { button, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { childrensGames } from "../people/known.js";
import { gameCover } from "../table/catalogue.js";

/** Gives what draws it, among the page's tools.
 * @type {(visit: import("../base/types.js").Visit) => Promise<() => HTMLElement[]>} */
export async function wayBack({ query }) {
  const [table, game] = [query.get("from"), query.get("game") ?? ""];
  if (!table || !(await childrensGames()).includes(game)) return () => [];
  const cover = await gameCover(game);
  return () => [
    button(t("garden.back"), `#/play/${encodeURIComponent(table)}`, {
      art: picture(cover, "cover"),
      icon: "play",
      kind: "go way-back",
      bare: true,
    }),
  ];
}
