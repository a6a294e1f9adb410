// Where the lesson's link leads a table: the rules are set, so the children only say how many they are.

import { icon } from "../art/icons.js";
import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { hostKey } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { actions, go, goInstead, page, panel, whileOpening } from "../base/page.js";
import { speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { cardPicture } from "../games/acorns/art.js";
import { keepInvitation } from "../lobby/tickets.js";
import { gameFacts } from "../table/catalogue.js";
import { presentSitting, roundAddress, rulesFor, turnTo } from "./sitting.js";

/** @import { Options } from "./sitting.js" */

/** The options that a link sets. The application refuses a value that makes no sense.
 * @type {(query: URLSearchParams, defaults: object) => Options} */
function optionsIn(query, defaults) {
  /** @type {(text: string) => unknown} */
  const read = (text) => (/^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text);
  const known = [...query].filter(([name]) => Object.hasOwn(defaults, name) && name !== "players");
  return Object.fromEntries(known.map(([name, text]) => [name, read(text)]));
}

/** @type {(count: number, start: () => unknown) => HTMLElement} */
function sizeButton(count, start) {
  const faces = SQUIRRELS.slice(0, count).map((character) => picture(squirrel(character, "happy")));
  const bots = count === 1 && [picture(icon("robot"), "bot"), picture(icon("robot"), "bot")];
  const art = h("span", { class: "squirrels" }, faces, bots);
  return button(t("lesson.table.size", { count }), start, { art, kind: "table-size" });
}

/** @type {(options: Options, start: (pupils: number) => unknown, lesson: string) => HTMLElement[]} */
function sizesPage({ advanced, fair_start }, start, lesson) {
  const sizes = SQUIRRELS.map((_, n) => sizeButton(n + 1, () => start(n + 1)));
  const cards = advanced ? ["grandpa", "bear", "monkey"] : ["1", "2", "5"];
  const rules = h(
    "p",
    { class: "round-rules cluster" },
    cards.map((card) => picture(cardPicture(card))),
    h("strong", {}, t(`acorns.level.${advanced ? "advanced" : "beginners"}`)),
  );
  const fair = !!fair_start && h("p", { class: "centred" }, t("lesson.table.fair"));
  const question = t("lesson.table.ask");
  const again = button(t("play.repeat"), () => void speak(question), { icon: "speak", bare: true });
  const skip = async () => (await grownUp()) && go(`#/table/${lesson}?advanced=true&first=1`);
  const late = button(t("lesson.table.late"), skip);
  const body = [
    panel("", rules, fair),
    panel(question, h("div", { class: "table-sizes" }, sizes)),
    !advanced && actions(h("div", { class: "minor for-grown-ups" }, late)),
  ];
  return page(t("acorns.title"), body, { tools: [again] });
}

/** `#/table`, with a lesson's `/ID` and on a server its `?key=`. The query may set options.
 * @param {import("../base/types.js").Visit} visit */
export async function show({ root, path: [named = ""], query, signal }) {
  const key = query.get("key");
  if (key) keepInvitation({ id: named, is_class: true, is_lesson: true }, key);
  const [facts] = await Promise.all([gameFacts("acorns"), useStylesheet("lesson/lesson.css")]);
  signal.throwIfAborted();
  const [linked, sitting] = [optionsIn(query, facts.options), presentSitting(named)];
  const asBefore = ["{}", JSON.stringify(sitting?.linked)].includes(JSON.stringify(linked));
  if (sitting && asBefore) return goInstead(roundAddress(sitting.round));
  const [lesson, round] = [named || (sitting?.lesson ?? ""), linked.advanced ? 2 : 1];
  if (!lesson && !hostKey()) return goInstead("#/join");
  // A link for round 2 leaves a table its first round's code.
  /** @type {import("./sitting.js").Party["games"]} */
  const games = round === 2 && sitting?.games[1] ? { 1: sitting.games[1] } : {};
  /** @param {number} pupils */
  const start = (pupils) =>
    whileOpening(root, () => turnTo({ lesson, pupils, linked, games }, round, signal));
  view(root, () => sizesPage(rulesFor(linked, round), start, lesson), signal);
  speak(t("lesson.table.ask"));
}
