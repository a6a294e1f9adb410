// The teacher's own page of a class.

import { call } from "../base/backend.js";
import { confirmed, grownUp, openDialog } from "../base/dialogs.js";
import { button, field, h, saveFile } from "../base/dom.js";
import { liveList, setText } from "../base/live.js";
import { actions, panel, showPage } from "../base/page.js";
import { t } from "../base/words.js";
import { notShared, qrCode } from "../lobby/invitation.js";
import { lessonControls } from "./controls.js";
import { tableCards } from "./table-cards.js";
import { className, day, fairness, levelName } from "./wording.js";

/** @import { ClassDescription, ClassState, RoundLine } from "../base/wire.js" */

/** @type {(state: ClassDescription, project: HTMLElement) => HTMLElement} */
const invitation = ({ qr, code, address }, project) =>
  h(
    "section",
    { class: "panel class-code" },
    qrCode(qr),
    h("p", { class: "code" }, code),
    h("p", { class: "small" }, address),
    project,
  );

/** @type {(class_id: string, round: RoundLine) => import("../base/live.js").Part<RoundLine>} */
function roundLine(class_id, { number, options, date }) {
  const about = t("teacher.round.about", { rules: levelName(options), date: day(date) });
  const element = h(
    "li",
    {},
    h(
      "div",
      { class: "about" },
      h("h3", {}, t("teacher.round", { number })),
      h("p", { class: "small" }, about),
    ),
    actions(
      button(t("teacher.report"), `#/class-report/${class_id}/${number}`),
      button(t("lesson.report.sheets"), `#/class-sheets/${class_id}/${number}`),
    ),
  );
  return { element, update() {} };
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

/** @param {string} class_id */
async function erase(class_id) {
  const label = t("teacher.delete");
  if (!(await confirmed(label, t("teacher.delete.sure"), label)) || !(await grownUp())) return;
  await call("delete_class", { class_id });
  location.replace("#/rooms");
}

/** @type {import("./teacher.js").ClassPage} */
export function open(visit, now, status) {
  const { id, shared } = now();
  const [controls, cards] = [lessonControls(now), tableCards(now)];
  const [rules, rounds] = [h("p", { class: "small fairness" }), h("ul", { class: "games" })];
  const showRounds = liveList(
    rounds,
    ({ number }) => number,
    (/** @type {RoundLine} */ round) => roundLine(id, round),
  );
  const csv = async () => saveFile(await call("export_class", { class_id: id }));
  const past = panel(t("teacher.rounds"), rounds, actions(button(t("teacher.csv"), csv)));
  const running = h(
    "section",
    { class: "panel running" },
    status,
    rules,
    actions(
      ...controls.buttons,
      button(t("teacher.shuffle"), () => shuffle(now()), { icon: "again" }),
    ),
  );
  const more = actions(
    button(t("teacher.plan"), "#/lesson", { icon: "book" }),
    button(t("teacher.names"), () => askForNames(id), { icon: "child" }),
    button(t("teacher.delete"), () => erase(id)),
  );
  const project = button(t("teacher.project"), `#/class/${id}/screen`);
  const desk = h("div", { class: "desk" }, running, invitation(now(), project));
  showPage(visit, className(now()), [!shared && notShared(), desk, cards.element, past, more], {
    back: "#/rooms",
    kind: "dashboard",
  });
  return () => {
    controls.update();
    cards.update();
    project.classList.toggle("go", !now().tables.length);
    setText(rules, fairness(now().options));
    showRounds(now().rounds);
    past.hidden = !now().rounds.length;
  };
}
