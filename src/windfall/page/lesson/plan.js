// The plan, on one sheet of paper.

import { bear, monkey, squirrel } from "../art/woodland.js";
import { isSite } from "../base/backend.js";
import { h, picture } from "../base/dom.js";
import { panel } from "../base/page.js";
import { t } from "../base/words.js";
import { STAGES } from "../games/acorns/art.js";

/** Each part's minutes, and whether it ends with words for these ages. */
const PARTS = [
  { name: "begin", minutes: 4, byAge: true },
  { name: "beginners", minutes: 8 },
  { name: "talk", minutes: 5, byAge: true },
  { name: "advanced", minutes: 9 },
  { name: "talk_again", minutes: 4, byAge: true },
  { name: "finish", minutes: 5, byAge: true },
];

const THEMES = { saving: () => STAGES.save, helping: () => bear("happy"), waste: monkey };

/** @type {(title: string, text: string) => HTMLElement} */
const block = (title, text) => h("div", {}, h("h3", {}, title), h("p", {}, text));

/** @type {(choices: import("./choices.js").Choices) => HTMLElement} */
export function plan({ ages, way }) {
  const aims = Object.entries(THEMES).map(([theme, draw]) =>
    h("li", {}, picture(draw()), block(t(`lesson.${theme}`), t(`lesson.${theme}.aim`))),
  );
  const parts = PARTS.map(({ name, minutes, byAge }) =>
    h(
      "li",
      {},
      h("strong", {}, t("lesson.minutes", { count: minutes })),
      h(
        "div",
        {},
        h("h3", {}, t(`lesson.part.${name}`)),
        h("p", {}, t(`lesson.part.${name}.do`)),
        byAge && h("p", { class: "say" }, t(`lesson.part.${name}.${ages}`)),
      ),
    ),
  );
  const count = PARTS.reduce((sum, { minutes }) => sum + minutes, 0);
  const sheet = panel(
    "",
    h(
      "header",
      {},
      picture(squirrel("grandpa", "happy")),
      h("h2", {}, t("lesson.plan.title", { count })),
      h("p", {}, t(`lesson.ages.${ages}`)),
    ),
    h("ul", { class: "aims" }, aims),
    h(
      "div",
      { class: "plan-way" },
      block(t(`lesson.way.${way}`), t(`lesson.way.${way}.how`)),
      isSite && h("p", {}, t("lesson.tables.offline")),
    ),
    h("ol", { class: "timetable" }, parts),
    h("p", { class: "small" }, t("lesson.care")),
  );
  sheet.classList.add("paper", "plan");
  return sheet;
}
