// The part of set-up that chooses the game's options: pictures, and "More choices" folded below.
// The two always agree: a picture fills in its numbers, and numbers choose their picture or none.

import { choice, field, fill, h } from "../base/dom.js";
import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";
import { draftOf, keepDraft } from "../people/draft.js";
import { agrees } from "../table/catalogue.js";

/** @import { GameFacts } from "../base/wire.js" */
/** @import { GameModule } from "../table/types.js" */

/** A game can be played without its notes, and Play says what is wrong with a choice. */
const ignore = () => {};

/** @type {(name: string, game: GameModule) => HTMLElement[]} */
const questions = (name, game) =>
  game.questions.map(({ key, answers, note }) =>
    h(
      "fieldset",
      { class: "panel" },
      h("legend", {}, t(`${name}.ask.${key}`)),
      h(
        "div",
        { class: "choices" },
        answers.map((answer, n) => {
          const label = t(`${name}.${key}.${answer.key}`);
          const offer = choice(key, answer.key, label, answer.picture, n === 0);
          if (note) offer.append(h("small", { "aria-hidden": "true" }));
          note?.(answer.options ?? {}).then(
            ({ short }) => offer.lastElementChild?.append(short),
            ignore,
          );
          return offer;
        }),
      ),
      note && h("p", { class: "note small", id: `note-${key}`, role: "status" }),
    ),
  );

/** @type {(game: GameModule, answers: FormData, guided: boolean) => {options: Record<string, unknown>, settings: Record<string, boolean>}} */
function chosen(game, answers, guided) {
  /** @type {import("../table/types.js").Preset[]} */
  const presets = [
    ...game.questions.flatMap(({ key, answers: offered }) =>
      offered.filter((answer) => answer.key === answers.get(key)),
    ),
    ...game.numbers.map((key) =>
      answers.get(key) ? { options: { [key]: Number(answers.get(key)) } } : {},
    ),
    ...Object.entries(game.switches).map(([key, preset]) => (answers.has(key) ? preset : {})),
    ...(guided ? [game.guided, { settings: { guided } }] : []),
  ];
  return {
    options: Object.assign({}, ...presets.map(({ options }) => options)),
    settings: Object.assign({}, ...presets.map(({ settings }) => settings)),
  };
}

/** @param {string} name @param {GameModule} game @param {GameFacts} facts @param {HTMLFormElement} form */
export function addChoices(name, game, facts, form) {
  /** @type {Record<string, unknown>} */
  const defaults = facts.options;
  /** @type {(key: string) => HTMLInputElement} */
  const control = (key) => /** @type {HTMLInputElement} */ (form.elements.namedItem(key));
  /** @type {(key: string) => boolean} */
  const pictured = (key) => game.questions.some(({ answers }) => key in (answers[0].options ?? {}));
  /** @type {(key: string) => string} */
  const label = (key) => t(`${name}.number.${key}`, facts.ranges[key]);
  /** @type {(key: string) => string} */
  const plainName = (key) => label(key).replace(/ \(.*\)$/, "");
  const switches = Object.keys(game.switches);
  const changes = h("small");
  const problem = h("p", { class: "problem", role: "alert" });
  const more = h(
    "details",
    { class: "panel" },
    h("summary", {}, t("setup.more"), changes),
    switches.map((key) =>
      h(
        "label",
        { class: "switch" },
        h("input", { type: "checkbox", name: key }),
        t(`${name}.switch.${key}`),
      ),
    ),
    h(
      "div",
      { class: "fields" },
      game.numbers.map((key) => {
        const { least: min, most: max } = facts.ranges[key];
        const limits = {
          min,
          max,
          required: pictured(key),
          placeholder: !pictured(key) && defaults[key],
        };
        return field(label(key), h("input", { type: "number", name: key, ...limits }));
      }),
    ),
    problem,
  );
  const panels = questions(name, game);
  form.append(...panels, more);

  /** @param {boolean} [guided] */
  const read = (guided = false) => chosen(game, new FormData(form), guided);
  const noPicture = () => game.questions.some(({ key }) => !control(key).value);
  const badNumber = () => game.numbers.find((key) => !control(key).validity.valid);

  function numbersFromPictures() {
    for (const { key, answers } of game.questions) {
      const options = answers.find((answer) => answer.key === control(key).value)?.options;
      for (const [option, value] of Object.entries(options ?? {}))
        if (game.numbers.some((number) => number === option)) control(option).value = String(value);
    }
  }

  /** @param {Record<string, unknown>} values */
  function choosePictures(values) {
    for (const [n, { answers }] of game.questions.entries()) {
      const found = answers.findLastIndex(({ options }) => agrees(options, values));
      for (const [at, radio] of panels[n].querySelectorAll("input").entries())
        radio.checked = at === found;
    }
  }

  function picturesFromNumbers() {
    const typed = Object.fromEntries(game.numbers.map((key) => [key, control(key).value]));
    choosePictures({ ...read().options, ...typed });
  }

  /** Makes the switches, the summary and the notes true to what is chosen, and says what is wrong. */
  async function refresh() {
    const now = read().options;
    for (const [key, { unless }] of Object.entries(game.switches))
      control(key).disabled = Boolean(unless && now[unless]);
    const set = [
      ...game.numbers
        .filter((key) => control(key).value && (noPicture() || !pictured(key)))
        .map((key) => `${plainName(key)}: ${control(key).value}`),
      ...switches
        .filter((key) => control(key).checked && !control(key).disabled)
        .map((key) => t(`${name}.switch.${key}`).split(":")[0].trim()),
    ];
    fill(changes, set.join(" · "));
    const bad = badNumber();
    for (const key of game.numbers) control(key).ariaInvalid = String(key === bad);
    fill(problem, bad && t("setup.badNumber", { name: plainName(bad), ...facts.ranges[bad] }));
    for (const { key, note } of game.questions) {
      const told = bad
        ? undefined
        : await note?.(now).catch((/** @type {unknown} */ error) => ({ error }));
      if (JSON.stringify(read().options) !== JSON.stringify(now)) return;
      form.querySelector(`#note-${key}`)?.replaceChildren(told && "long" in told ? told.long : "");
      if (told && "error" in told && isBadChoice(told.error)) fill(problem, told.error.message);
    }
  }

  function reveal() {
    more.open = true;
    problem.scrollIntoView({ block: "nearest" });
    control(badNumber() ?? game.numbers[0]).focus();
  }

  /** @param {Event} event */
  function onInput({ target }) {
    const { type } = /** @type {HTMLInputElement} */ (target);
    if (type === "radio") numbersFromPictures();
    if (type === "number") picturesFromNumbers();
    const keys = [...game.questions.map(({ key }) => key), ...game.numbers];
    const answers = Object.fromEntries([
      ...keys.map((key) => [key, control(key).value]),
      ...switches.map((key) => [key, control(key).checked ? "on" : ""]),
    ]);
    keepDraft(name, { answers, unplayed: true });
    refresh();
  }
  for (const part of [...panels, more]) part.addEventListener("input", onInput);

  numbersFromPictures();
  const { answers } = draftOf(name);
  for (const [key, value] of Object.entries(answers ?? {})) {
    if (switches.includes(key)) control(key).checked = Boolean(value);
    else if (control(key)) control(key).value = value;
  }
  picturesFromNumbers();
  refresh();

  return {
    read,
    /** A child's level gives way to what has been chosen since the last game.
     * @param {Record<string, unknown> | undefined} level */
    suggest(level) {
      if (!level || draftOf(name).unplayed) return;
      for (const key of game.numbers)
        control(key).value =
          pictured(key) || level[key] !== defaults[key] ? String(level[key]) : "";
      for (const [key, { options }] of Object.entries(game.switches))
        if (options) control(key).checked = agrees(options, level);
      choosePictures(level);
      refresh();
    },
    /** Does something with the choices, unless they are wrong: then it shows where, and why.
     * @param {() => Promise<unknown>} action
     * @param {(work: () => Promise<unknown>) => Promise<unknown>} [holding] Keeps them still meanwhile. */
    async ifSound(action, holding = (work) => work()) {
      try {
        await holding(async () => {
          // Pictures are always sound, so Play need not wait for their notes.
          if (noPicture()) await refresh();
          if (!problem.textContent) await action();
        });
      } catch (error) {
        if (!isBadChoice(error)) throw error;
        fill(problem, error.message);
      }
      if (problem.textContent) reveal();
    },
  };
}

/** @param {unknown} error @returns {error is Refusal} */
const isBadChoice = (error) => error instanceof Refusal && error.code.startsWith("options.");
