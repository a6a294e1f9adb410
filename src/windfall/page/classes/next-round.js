// Choosing a round's rules, and dealing it at every table.

import { call } from "../base/backend.js";
import { notice, openDialog } from "../base/dialogs.js";
import { button, choice, fill, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { gameModule } from "../table/catalogue.js";
import { fairness } from "./wording.js";

/** @type {(label: string, checked: boolean) => [HTMLInputElement, HTMLElement]} */
function switchFor(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return [box, h("label", { class: "switch" }, box, label)];
}

/** @param {() => import("../base/wire.js").ClassState} now */
export async function askForRound(now) {
  const [{ answers }] = (await gameModule(now().game)).questions;
  const { id, options, rounds, tables, pupils } = now();
  const number = rounds.length + 1;
  const title = t("teacher.round.start", { number });
  if (!tables.length && pupils.every(({ vacant }) => vacant))
    return notice(title, t("teacher.round.nobody"));
  // The lesson's second round brings in Grandpa and friends.
  const suggested = number === 2 || options.advanced ? "advanced" : "beginners";
  const levels = h(
    "div",
    { class: "choices", role: "radiogroup", "aria-label": t("acorns.ask.level") },
    answers.map(({ key, picture }) =>
      choice("level", key, t(`acorns.level.${key}`), picture, key === suggested),
    ),
  );
  const [fair, fairSwitch] = switchFor(
    t("teacher.fair"),
    Boolean(options.fair_start || options.advanced),
  );
  const [playOut, playOutSwitch] = switchFor(
    t("acorns.switch.play_out"),
    options.ending === "play-out",
  );
  const note = h("p", { class: "small fairness", role: "status" });

  function chosen() {
    const advanced = !!levels.querySelector("[value=advanced]:checked");
    const { ending: _, ...kept } = options;
    const ending = playOut.checked && { ending: "play-out" };
    return { ...kept, ...ending, advanced, fair_start: fair.checked && !advanced };
  }
  function explain() {
    fairSwitch.hidden = chosen().advanced;
    fill(note, fairness(chosen()));
  }
  async function deal() {
    await call("start_round", { class_id: id, number, options: chosen() });
    dialog.close();
  }

  const count = tables.filter(({ game }) => game && !game.over).length;
  const dialog = openDialog(
    title,
    [
      levels,
      h("div", {}, playOutSwitch, fairSwitch),
      note,
      count > 0 && h("p", { class: "notice" }, t("teacher.round.unfinished", { count })),
      actions(
        button(t("cancel"), () => dialog.close()),
        button(t("teacher.round.deal"), deal, { icon: "play", kind: "go" }),
      ),
    ],
    "teaching",
  );
  dialog.addEventListener("input", explain);
  explain();
}
