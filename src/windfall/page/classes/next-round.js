// Choosing a round's rules, and dealing it at every table.

import { call } from "../base/backend.js";
import { notice, openDialog } from "../base/dialogs.js";
import { button, choice, h, tickBox } from "../base/dom.js";
import { actions } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { gameModule } from "../table/catalogue.js";
import { fairness } from "./wording.js";

/** @import { ClassState } from "../base/wire.js" */

/** @typedef {{advanced: boolean, fair: boolean, playOut: boolean}} Rules */

/** The lesson's second round brings in Grandpa and friends. @type {(state: ClassState) => Rules} */
export const suggestedRules = ({ options, rounds }) => ({
  advanced: rounds.length === 1 || !!options.advanced,
  fair: !!(options.fair_start || options.advanced),
  playOut: options.ending === "play-out",
});

/** @type {(state: ClassState, rules: Rules) => ClassState["options"]} */
export function optionsFor({ options }, { advanced, fair, playOut }) {
  const { ending: _, ...kept } = options;
  const ending = playOut && { ending: "play-out" };
  return { ...kept, ...ending, advanced, fair_start: fair && !advanced };
}

/** @type {(state: ClassState, rules: Rules, levels: {key: string, picture?: string}[], redraw: () => unknown) => import("../base/dom.js").Child[]} */
function rulesForm(state, rules, levels, redraw) {
  /** @param {keyof Rules} rule */
  const setting =
    (rule) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) => {
      rules[rule] = rule === "advanced" ? target.value === "advanced" : target.checked;
      redraw();
    };
  /** @type {(rule: keyof Rules, label: string) => HTMLElement} */
  const switchFor = (rule, label) =>
    tickBox(label, { checked: rules[rule], onchange: setting(rule) });
  const group = { class: "choices", role: "radiogroup", "aria-label": t("acorns.ask.level") };
  const choices = levels.map(({ key, picture }) =>
    choice(
      "level",
      key,
      t(`acorns.level.${key}`),
      picture,
      rules.advanced === (key === "advanced"),
    ),
  );
  const count = state.tables.filter(({ game }) => game && !game.over).length;
  return [
    h("div", { ...group, onchange: setting("advanced") }, choices),
    h(
      "div",
      {},
      switchFor("playOut", t("acorns.switch.play_out")),
      !rules.advanced && switchFor("fair", t("teacher.fair")),
    ),
    h("p", { class: "small", role: "status" }, fairness(optionsFor(state, rules))),
    count > 0 && h("p", { class: "notice" }, t("teacher.round.unfinished", { count })),
  ];
}

/** @param {ClassState} state */
export async function askForRound(state) {
  const [{ answers }] = (await gameModule(state.game)).questions;
  const [number, rules] = [state.rounds.length + 1, suggestedRules(state)];
  const title = t("teacher.round.start", { number });
  if (!state.tables.length && state.pupils.every(({ vacant }) => vacant))
    return void notice(title, t("teacher.round.nobody"));
  async function deal() {
    await call("start_round", { class_id: state.id, number, options: optionsFor(state, rules) });
    dialog.close();
  }
  const [form, asking] = [h("div", { class: "stack" }), new AbortController()];
  view(form, (redraw) => rulesForm(state, rules, answers, redraw), asking.signal);
  const buttons = actions(
    button(t("cancel"), () => dialog.close()),
    button(t("teacher.round.deal"), deal, { icon: "play", kind: "go" }),
  );
  const dialog = openDialog(title, [form, buttons], "teaching");
  dialog.addEventListener("close", () => asking.abort());
}
