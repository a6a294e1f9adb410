// A game's rules, a picture beside each paragraph.

import { gameModule } from "../shared/catalogue.js";
import { h, picture } from "../shared/dom.js";
import { panel, showPage } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @type {(name: string) => Promise<HTMLElement[]>} */
export async function rulesOf(name) {
  const paragraphs = Object.entries((await gameModule(name)).rules()).map(([key, pictures]) =>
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

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const rules = await rulesOf(name);
  showPage(visit, t(`${name}.title`), [panel(t("rules.title"), rules)], { back: `#/new/${name}` });
}
