// Where a round's link leads: the rules are set, so the children only say how many they are.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { actions, go, page, panel, whileOpening } from "../base/page.js";
import { speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { cardPicture } from "../games/acorns/art.js";
import { gameFacts } from "../table/catalogue.js";

/** The options that a link sets. The application refuses a value that makes no sense.
 * @type {(query: URLSearchParams, defaults: object) => Record<string, unknown>} */
function optionsIn(query, defaults) {
  /** @type {(text: string) => unknown} */
  const read = (text) => (/^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text);
  const known = [...query].filter(([name]) => Object.hasOwn(defaults, name) && name !== "players");
  return Object.fromEntries(known.map(([name, text]) => [name, read(text)]));
}

/** @type {(options: Record<string, unknown>, start: (characters: string[]) => unknown) => HTMLElement[]} */
function sizesPage(options, start) {
  const sizes = [2, 3, 4].map((count) => {
    const characters = SQUIRRELS.slice(0, count);
    const label = t("lesson.table.size", { count });
    const faces = characters.map((character) => picture(squirrel(character, "happy")));
    const art = h("span", { class: "squirrels" }, faces);
    return button(label, () => start(characters), { art, kind: "table-size" });
  });
  const cards = options.advanced ? ["grandpa", "bear", "monkey"] : ["1", "2", "5"];
  const rules = h(
    "p",
    { class: "round-rules cluster" },
    cards.map((card) => picture(cardPicture(card))),
    h("strong", {}, t(`acorns.level.${options.advanced ? "advanced" : "beginners"}`)),
  );
  const fair = !!options.fair_start && h("p", { class: "centred" }, t("lesson.table.fair"));
  const question = t("lesson.table.ask");
  const again = button(t("play.repeat"), () => void speak(question), { icon: "speak", bare: true });
  const body = [panel("", rules, fair), panel(question, actions(...sizes))];
  return page(t("acorns.title"), body, { tools: [again] });
}

/** `#/lesson-table?advanced=true`. @param {import("../base/types.js").Visit} visit */
export async function show({ root, query, signal }) {
  const [facts] = await Promise.all([gameFacts("acorns"), useStylesheet("lesson/lesson.css")]);
  const options = optionsIn(query, facts.options);
  /** They play as guests, so a school's device remembers no child. @param {string[]} characters */
  const start = (characters) =>
    whileOpening(root, async () => {
      const seats = characters.map((character) => ({ character }));
      const settings = { lesson: true };
      const { id } = await call("open_table", { game: "acorns", options, seats, settings });
      if (!signal.aborted) go(`#/play/${id}?new`);
    });
  view(root, () => sizesPage(options, start), signal);
  speak(t("lesson.table.ask"));
}
