// Where the lesson's link leads a table: the rules are set, so the children only say how many they are.
// A device cannot tell the next class from one that has come back, so after a game it first asks which.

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
  const question = t("lesson.table.ask");
  const again = button(t("play.repeat"), () => void speak(question), { icon: "speak", bare: true });
  const skip = async () => (await grownUp()) && go(`#/table/${lesson}?advanced=true&first=1&new`);
  const late = button(t("lesson.table.late"), skip);
  const body = [
    panel(question, h("div", { class: "table-sizes" }, sizes)),
    round === 1 && h("div", { class: "actions minor for-grown-ups" }, late),
  ];
  return page(t("teacher.round", { number: round }), body, { tools: [again] });
}

/** @type {(round: number, afresh: () => unknown) => HTMLElement[]} */
const returnPage = (round, afresh) =>
  page(t("teacher.round", { number: round }), [
    panel(
      "",
      picture(squirrel(SQUIRRELS[0], "happy"), "welcome-back"),
      actions(button(t("pupil.play"), roundAddress(round), { icon: "play", kind: "go big" })),
      actions(button(t("lesson.table.new"), afresh)),
    ),
  ]);

/** `#/table`, and on a server a lesson's `/ID?key=`. The query may set options, and `new` skips the way back.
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
    whileOpening(root, () => turnTo({ lesson, pupils, linked, games: {} }, round, signal, go));
  let earlier = query.has("new") ? null : lastSitting();
  // Back must not lead straight to a new game.
  history.replaceState(history.state, "", location.hash.replace(/[?&]new$/, ""));
  const draw = () =>
    earlier ? returnPage(earlier.round, afresh) : sizesPage(lesson, round, start);
  const redraw = view(root, draw, signal);
  function afresh() {
    earlier = null;
    speak(t("lesson.table.ask"));
    return redraw();
  }
  speak(t(earlier ? "pupil.play" : "lesson.table.ask"));
}
