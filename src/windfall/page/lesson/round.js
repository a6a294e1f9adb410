// Where a round's link leads: the rules are set, so the children only say how many they are.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { actions, go, panel, showPage, whileOpening } from "../base/page.js";
import { speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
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

/** `#/lesson-table?advanced=true`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [facts] = await Promise.all([gameFacts("acorns"), useStylesheet("lesson/lesson.css")]);
  const options = optionsIn(visit.query, facts.options);

  /** They play as guests, so a school's device remembers no child. @param {string[]} characters */
  async function start(characters) {
    const seats = characters.map((character) => ({ character }));
    const { id } = await call("open_table", { game: "acorns", options, seats });
    if (!visit.signal.aborted) go(`#/play/${id}?new`);
  }

  const sizes = [2, 3, 4].map((count) => {
    const characters = SQUIRRELS.slice(0, count);
    const open = () => whileOpening(visit.root, () => start(characters));
    const choice = button(t("lesson.table.size", { count }), open, { kind: "table-size" });
    const faces = characters.map((character) => picture(squirrel(character, "happy")));
    choice.prepend(h("span", { class: "squirrels" }, faces));
    return choice;
  });
  const cards = options.advanced ? ["grandpa", "bear", "monkey"] : ["1", "2", "5"];
  const rules = h(
    "p",
    { class: "round-rules" },
    cards.map((card) => picture(cardPicture(card))),
    h("strong", {}, t(`acorns.level.${options.advanced ? "advanced" : "beginners"}`)),
  );
  const question = t("lesson.table.ask");
  const again = button(t("play.repeat"), () => void speak(question), {
    icon: "speak",
    bare: true,
  });
  showPage(
    visit,
    t("acorns.title"),
    [
      panel(
        "",
        rules,
        !!options.fair_start && h("p", { class: "centred" }, t("lesson.table.fair")),
      ),
      panel(question, actions(...sizes)),
    ],
    { tools: [again] },
  );
  speak(question);
}
