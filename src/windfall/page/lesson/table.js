// Where the lesson's link leads a table: the rules are set, so the children only say how many they are.
// It always asks, because a device cannot tell the next class from one that has come back.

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
import { keepInvitation } from "../lobby/tickets.js";
import { gameFacts } from "../table/catalogue.js";
import { lastSitting, roundAddress, turnTo } from "./sitting.js";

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

/** @type {(lesson: string, round: number, start: (pupils: number) => unknown) => HTMLElement[]} */
function sizesPage(lesson, round, start) {
  const sizes = SQUIRRELS.map((_, n) => sizeButton(n + 1, () => start(n + 1)));
  const [question, sitting] = [t("lesson.table.ask"), lastSitting()];
  const again = button(t("play.repeat"), () => void speak(question), { icon: "speak", bare: true });
  const skip = async () => (await grownUp()) && go(`#/table/${lesson}?advanced=true&first=1`);
  const late = button(t("lesson.table.late"), skip);
  const body = [
    panel(question, h("div", { class: "table-sizes" }, sizes)),
    actions(
      sitting && button(t("pupil.play"), roundAddress(sitting.round), { icon: "back" }),
      round === 1 && h("div", { class: "minor for-grown-ups" }, late),
    ),
  ];
  return page(t("teacher.round", { number: round }), body, { tools: [again] });
}

/** `#/table`, and on a server a lesson's `/ID?key=`. The query may set options.
 * @param {import("../base/types.js").Visit} visit */
export async function show({ root, path: [lesson = ""], query, signal }) {
  const key = query.get("key");
  if (key) keepInvitation({ id: lesson, is_class: true, is_lesson: true }, key);
  const [facts] = await Promise.all([gameFacts("acorns"), useStylesheet("lesson/lesson.css")]);
  signal.throwIfAborted();
  if (!lesson && !hostKey()) return goInstead("#/join");
  const linked = optionsIn(query, facts.options);
  const round = linked.advanced ? 2 : 1;
  /** @param {number} pupils */
  const start = (pupils) =>
    whileOpening(root, () => turnTo({ lesson, pupils, linked, games: {} }, round, signal));
  view(root, () => sizesPage(lesson, round, start), signal);
  speak(t("lesson.table.ask"));
}
