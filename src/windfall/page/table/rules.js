// A game's rules, a picture beside each paragraph.

import { h, picture } from "../base/dom.js";
import { panel, showPage } from "../base/page.js";
import { t } from "../base/words.js";
import { gameModule } from "./catalogue.js";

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

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const rules = await rulesOf(name);
  showPage(visit, t(`${name}.title`), [panel(t("rules.title"), rules)], { back: `#/new/${name}` });
}
