// A pupil's screens away from the game: where to sit, a lost server, and the class's end.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { button, fill, h, picture } from "../base/dom.js";
import { languageButton } from "../base/languages.js";
import { actions, panel, showPage } from "../base/page.js";
import { speak } from "../base/sound.js";
import { t } from "../base/words.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Classmate, PupilView } from "../base/wire.js" */

/** @type {(pupil: Classmate) => string} */
export const called = ({ name, number }) => name || t("pupil.numbered", { number });

/** Big enough to hold up and match with the number on a table. @param {number} number */
export const tableSign = (number) =>
  h(
    "p",
    { class: "table-sign", role: "img", "aria-label": t("pupil.table", { number }) },
    String(number),
  );

/** @type {(mood: import("../art/pen.js").Mood) => HTMLElement} */
export const squirrels = (mood) =>
  h(
    "div",
    { class: "pupil-welcome" },
    SQUIRRELS.map((each) => picture(squirrel(each, mood))),
  );

/** A long name is set smaller before it is cut short. @param {string} name */
function nameTag(name) {
  const tag = h("bdi", {}, name);
  tag.style.setProperty("--letters", String([...name].length));
  return tag;
}

/** @type {(view: PupilView) => HTMLElement} */
const tablemates = ({ tablemates, pupil }) =>
  h(
    "ul",
    { class: "tablemates" },
    tablemates.map((mate) =>
      h(
        "li",
        { "aria-current": mate.id === pupil?.id && "true" },
        picture(squirrel(mate.character, mate.id === pupil?.id ? "happy" : "calm")),
        nameTag(called(mate)),
      ),
    ),
  );

/** @param {Visit} visit @param {PupilView} first @param {string} address
 * @returns {import("./pupil.js").Redraw} */
export function showWaiting(visit, first, address) {
  const [where, rest] = [h("h2", { "aria-live": "polite" }), h("div", { class: "stack" })];
  const back = actions(button(t("pupil.play"), address, { icon: "play", kind: "go big" }));
  showPage(visit, first.name || t("pupil.title"), [panel("", where, rest, first.game && back)], {
    kind: "pupil",
    tools: [languageButton(true)],
  });
  return (view) => {
    const { pupil, table, game, round } = view;
    const text = table ? t("pupil.sit", { number: table }) : t("pupil.late");
    if (text !== where.textContent) {
      fill(where, text);
      speak(text);
    }
    fill(
      rest,
      table ? [tableSign(table), tablemates(view)] : squirrels("calm"),
      pupil && h("p", { class: "you" }, t("pupil.you", { name: called(pupil) })),
      !game && table > 0 && h("p", {}, t(round ? "pupil.next" : "pupil.soon")),
    );
  };
}

/** @param {Visit} visit */
export function showReconnecting(visit) {
  const text = h("p", { role: "status" }, t("pupil.reconnecting"));
  showPage(visit, t("pupil.title"), [panel("", squirrels("calm"), text)], { kind: "pupil" });
}

/** @param {Visit} visit */
export function showGoodbye(visit) {
  const body = panel(t("pupil.goodbye"), squirrels("happy"), h("p", {}, t("pupil.goodbye.more")));
  showPage(visit, t("pupil.goodbye.title"), [body], { kind: "pupil" });
  speak(t("pupil.goodbye"));
}
