// The teacher's own page of a class.

import { call } from "../base/backend.js";
import { confirmed, openDialog } from "../base/dialogs.js";
import { button, field, h } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { dayName, t } from "../base/words.js";
import { offerToDeleteLobby } from "../lobby/closing.js";
import { notShared, qrCode } from "../lobby/invitation.js";
import { lessonControls, statusLine } from "./controls.js";
import { keepFocusOn, tableCards } from "./table-cards.js";
import { className, LESSONS, levelName } from "./wording.js";

/** @import { ClassDescription, ClassState, RoundLine } from "../base/wire.js" */

/** @type {(state: ClassDescription) => HTMLElement} */
const invitation = ({ id, qr, code, address, tables }) =>
  h(
    "section",
    { class: "panel class-code" },
    qrCode(qr),
    h("p", { class: "code" }, code),
    h("p", { class: "small" }, address),
    button(t("teacher.project"), `#/class/${id}/screen`, { kind: tables.length ? "" : "go" }),
  );

/** @type {(class_id: string, round: RoundLine) => HTMLElement} */
function roundLine(class_id, { number, options, date }) {
  const about = t("teacher.round.about", {
    rules: levelName(options),
    date: dayName(date, { dateStyle: "medium" }),
  });
  return h(
    "li",
    { key: number },
    h(
      "div",
      { class: "about" },
      h("h3", {}, t("teacher.round", { number })),
      h("p", { class: "small" }, about),
    ),
    actions(button(t("teacher.report"), `#/class-report/${class_id}/${number}`)),
  );
}

/** @param {ClassState} state */
async function shuffle({ id, rounds }) {
  // Before the first round nobody has settled, and a teacher may shuffle until it looks right.
  const label = t("teacher.shuffle");
  if (!rounds.length || (await confirmed(label, t("teacher.shuffle.sure"), label)))
    await call("shuffle_class", { class_id: id });
}

/** @param {string} class_id */
function askForNames(class_id) {
  const names = h("textarea", { rows: 8, required: true, spellcheck: "false" });
  async function add() {
    if (!names.reportValidity()) return;
    await call("list_names", { class_id, names: names.value.split("\n") });
    dialog.close();
  }
  const dialog = openDialog(t("teacher.names"), [
    h("p", { class: "small" }, t("teacher.names.why")),
    field(t("teacher.names.field"), names),
    actions(
      button(t("cancel"), () => dialog.close()),
      button(t("teacher.names.add"), add, { kind: "go" }),
    ),
  ]);
}

/** @param {string} id */
async function erase(id) {
  if (await offerToDeleteLobby({ id, is_class: true })) location.replace(LESSONS);
}

/** @type {(state: ClassState) => HTMLElement} */
function roundsPanel({ id, rounds }) {
  const lines = rounds.map((round) => roundLine(id, round));
  return panel(t("teacher.rounds"), h("ul", { class: "games" }, lines));
}

/** @type {(state: ClassDescription, lost: boolean) => HTMLElement[]} */
function dashboard(state, lost) {
  const running = h(
    "section",
    { class: "panel running" },
    statusLine(state, lost),
    actions(
      ...lessonControls(state),
      state.tables.length > 0 &&
        button(t("teacher.shuffle"), () => shuffle(state), { icon: "again" }),
    ),
  );
  const body = [
    !state.shared && notShared(),
    h("div", { class: "desk" }, running, invitation(state)),
    tableCards(state),
    state.rounds.length > 0 && roundsPanel(state),
    actions(
      button(t("teacher.names"), () => askForNames(state.id), { icon: "child" }),
      button(t("teacher.delete"), () => erase(state.id)),
    ),
  ];
  return page(className(state), body, { back: LESSONS, kind: "dashboard" });
}

/** @param {import("../lobby/following.js").Following<"watch_class">} lobby */
export function open(lobby) {
  const redraw = lobby.show((state) => dashboard(state, lobby.lost));
  lobby.listen(async () => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
    await redraw();
    keepFocusOn(focused);
  });
}
