// A game's rules, a picture beside each paragraph.

import { h, picture } from "../base/dom.js";
import { page, panel } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { gameModule } from "./catalogue.js";

/** @type {(name: string, game: import("./types.js").GameModule) => HTMLElement[]} */
export function rulesOf(name, game) {
  const paragraphs = Object.entries(game.rules()).map(([key, pictures]) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "figures" },
        pictures.map((each) => picture(each)),
      ),
      h("p", {}, t(`${name}.rules.${key}`)),
    ),
  );
  return [
    h("ol", { class: "rules" }, paragraphs),
    h("p", {}, t(`${name}.rulings`)),
    h("p", { class: "small" }, t(`${name}.credit`)),
  ];
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const game = await gameModule(name);
  const body = () => [panel(t("rules.title"), rulesOf(name, game))];
  view(
    visit.root,
    () => page(t(`${name}.title`), body(), { back: `#/setup/${name}` }),
    visit.signal,
  );
}
