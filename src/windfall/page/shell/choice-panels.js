// The part of set-up that shows the game's options: pictures, and "More choices" folded below.
// choices.js has the model.

import { choice, field, h, tickBox } from "../base/dom.js";
import { fold } from "../base/page.js";
import { t } from "../base/words.js";
import * as model from "./choices.js";

/** @import { GameModule, Question } from "../table/types.js" */
/** @import { Setup } from "./setup-state.js" */
/** @typedef {{target: HTMLInputElement}} Entry */

/** @type {(setup: Setup, key: string) => string} */
const numberLabel = ({ name, facts }, key) => t(`${name}.number.${key}`, facts.ranges[key]);

/** @type {(setup: Setup, key: string) => string} */
const numberName = (setup, key) => numberLabel(setup, key).replace(/ \(.*\)$/, "");

/** @type {(setup: Setup, question: Question) => HTMLElement} */
function questionPanel(setup, question) {
  const { name } = setup;
  const { key, answers, note } = question;
  const chosen = model.answerTo(setup.choices, question);
  const offers = answers.map((answer) => {
    const label = t(`${name}.${key}.${answer.key}`);
    const offer = choice(key, answer.key, label, answer.picture, answer === chosen);
    const short = setup.noteOn(question, answer.options ?? {}).words?.("short");
    if (note) offer.append(h("small", { "aria-hidden": "true" }, short));
    return offer;
  });
  const onchange = (/** @type {Entry} */ { target }) =>
    setup.choose(model.withAnswer(setup.choices, question, target.value));
  return h(
    "fieldset",
    { class: "panel", key },
    h("legend", {}, t(`${name}.ask.${key}`)),
    h("div", { class: "choices", onchange }, offers),
    note && h("p", { class: "note small", role: "status" }, setup.noteOn(question).words?.("long")),
  );
}

/** @type {(setup: Setup, key: string, offered: GameModule["switches"][string]) => HTMLElement} */
const switchBox = (setup, key, offered) =>
  tickBox(t(`${setup.name}.switch.${key}`), {
    name: key,
    checked: model.has(setup.choices, offered),
    disabled: model.isBarred(setup.choices, offered),
    onchange: (/** @type {Entry} */ { target }) =>
      setup.choose(
        (target.checked ? model.withPreset : model.withoutPreset)(setup.choices, offered),
      ),
  });

/** @type {(setup: Setup, key: string, isBad: boolean) => HTMLElement} */
function numberField(setup, key, isBad) {
  const { least: min, most: max } = setup.facts.ranges[key];
  const required = model.isPictured(setup.game, key);
  const input = h("input", {
    type: "number",
    name: key,
    min,
    max,
    required,
    placeholder: !required && Reflect.get(setup.facts.options, key),
    value: model.typedIn(setup.choices, key),
    "aria-invalid": String(isBad),
    oninput: (/** @type {Entry} */ { target }) =>
      setup.choose(model.withPreset(setup.choices, { options: { [key]: target.value } })),
  });
  return field(numberLabel(setup, key), input);
}

/** What the pictures do not show, for while "More choices" is folded. @param {Setup} setup */
function summary(setup) {
  const { name, game, choices } = setup;
  const allPictured = game.questions.every((question) => model.answerTo(choices, question));
  const numbers = game.numbers
    .filter((key) => model.typedIn(choices, key) && !(allPictured && model.isPictured(game, key)))
    .map((key) => `${numberName(setup, key)}: ${model.typedIn(choices, key)}`);
  const switches = Object.entries(model.switchesOf(setup))
    .filter(([, each]) => model.has(choices, each) && !model.isBarred(choices, each))
    .map(([key]) => t(`${name}.switch.${key}`).split(":")[0].trim());
  return [...numbers, ...switches].join(" · ");
}

/** @param {Setup} setup */
export const questionPanels = (setup) =>
  setup.game.questions.map((question) => questionPanel(setup, question));

/** @param {Setup} setup */
export function morePanel(setup) {
  const { game, facts } = setup;
  const bad = model.badNumber(setup.choices, setup);
  const problem = bad
    ? t("setup.badNumber", { name: numberName(setup, bad), ...facts.ranges[bad] })
    : setup.refusal?.message;
  const numbers = game.numbers.map((key) => numberField(setup, key, key === bad));
  const body = h(
    "div",
    {},
    Object.entries(model.switchesOf(setup)).map(([key, each]) => switchBox(setup, key, each)),
    h("div", { class: "fields" }, numbers),
    h("p", { class: "problem", role: "alert" }, problem),
  );
  return fold([t("setup.more"), h("small", {}, summary(setup))], [body], { key: "more" });
}

/** Unfolds "More choices" at what is wrong. @param {HTMLElement} root */
export function revealProblem(root) {
  const more = root.querySelector(".fold");
  more?.setAttribute("open", "");
  more?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  const number = more?.querySelector("[aria-invalid=true]") ?? more?.querySelector("[type=number]");
  if (number instanceof HTMLElement) number.focus();
}
