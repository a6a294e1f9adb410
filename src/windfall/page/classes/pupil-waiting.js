// A pupil's screen away from the game: where to sit, and with whom.

import { squirrel } from "../art/woodland.js";
import { button, h, picture } from "../base/dom.js";
import { languageButton } from "../base/languages.js";
import { actions, page, panel } from "../base/page.js";
import { speak } from "../base/sound.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { squirrels } from "../lobby/away.js";
import { nameTag } from "../lobby/wall.js";
import { calledBy } from "../table/players.js";

/** @import { PupilView } from "../base/wire.js" */

/** @type {(view: PupilView, body: import("../base/dom.js").Child[]) => HTMLElement[]} */
export const pupilPage = ({ name }, body) =>
  page(name || t("pupil.title"), body, { kind: "pupil", tools: [languageButton(true)] });

/** Big enough to hold up and match with the number on a table. @param {number} number */
export const tableSign = (number) =>
  h(
    "p",
    { class: "table-sign", role: "img", "aria-label": t("teacher.table", { number }) },
    String(number),
  );

/** @type {(view: PupilView) => HTMLElement} */
const tablemates = ({ tablemates, pupil }) =>
  h(
    "ul",
    { class: "tablemates" },
    tablemates.map((mate) =>
      h(
        "li",
        { key: mate.id, "aria-current": mate.id === pupil?.id && "true" },
        picture(squirrel(mate.character, mate.id === pupil?.id ? "happy" : "calm")),
        nameTag("bdi", calledBy(mate)),
      ),
    ),
  );

/** @type {(view: PupilView) => string} */
const whereToGo = ({ table }) => (table ? t("pupil.sit", { number: table }) : t("pupil.late"));

/** @type {(view: PupilView, toGame: () => unknown) => HTMLElement} */
function waitingPanel(news, toGame) {
  const { pupil, table, game, round } = news;
  return panel(
    "",
    h("h2", { "aria-live": "polite" }, whereToGo(news)),
    table ? [tableSign(table), tablemates(news)] : squirrels("calm"),
    pupil && h("p", { class: "you" }, t("pupil.you", { name: calledBy(pupil) })),
    !game && table > 0 && h("p", {}, t(round ? "pupil.next" : "pupil.soon")),
    game && actions(button(t("pupil.play"), toGame, { icon: "play", kind: "go big" })),
  );
}

/** @param {import("../base/types.js").Visit} visit @param {import("./pupil.js").Class} lobby
 * @param {() => unknown} toGame @returns {import("./pupil.js").Update} */
export function showWaiting({ root, signal }, lobby, toGame) {
  const redraw = view(
    root,
    () => pupilPage(lobby.news, [waitingPanel(lobby.news, toGame)]),
    signal,
  );
  let told = lobby.news.table;
  speak(whereToGo(lobby.news));
  return () => {
    if (told !== lobby.news.table) speak(whereToGo(lobby.news));
    told = lobby.news.table;
    redraw();
  };
}
