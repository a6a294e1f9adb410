// A game's options and settings: set-up's model. Pictures, numbers and switches all show the one
// set of choices, so they always agree. Nothing here draws or stores.

import { agrees, firstLevel } from "../table/catalogue.js";

/** @import { Child, GameFacts } from "../base/wire.js" */
/** @import { Draft } from "../people/draft.js" */
/** @import { GameModule, Preset, Question } from "../table/types.js" */

/** An option that is left out has its usual value. A number may be text, as it was typed.
 * @typedef {{options: Record<string, unknown>, settings: Record<string, unknown>}} Choices */
/** @typedef {{game: GameModule, facts: GameFacts}} Form */

/** A help that is ticked here is the whole table's. @type {(form: Form) => GameModule["switches"]} */
export const switchesOf = ({ game, facts }) => ({
  ...Object.fromEntries(facts.helps.map((help) => [help, { settings: { [help]: true } }])),
  ...game.switches,
});

/** Whether every picture sets this option. @type {(game: GameModule, key: string) => boolean} */
export const isPictured = (game, key) => key in firstLevel(game);

/** Differs once any child's level has changed. @type {(children: Child[], game: string) => string} */
export const levelsStamp = (children, game) =>
  JSON.stringify(children.map(({ levels }) => levels[game]).filter(Boolean));

/** A child's level gives way only to what was chosen after it was set, and since the last game.
 * @type {(draft: Draft, level: Record<string, unknown> | undefined, stamp: string, form: Form) => Choices} */
export function choicesFrom({ options, settings, chosenOver }, level, stamp, { game, facts }) {
  const unusual = Object.entries(level ?? {}).filter(
    ([key, value]) => isPictured(game, key) || !agrees({ [key]: value }, facts.options),
  );
  const chosen = level && chosenOver !== stamp ? Object.fromEntries(unusual) : options;
  return { options: { ...firstLevel(game), ...chosen }, settings: { ...settings } };
}

/** @type {(choices: Choices, preset: Preset) => boolean} */
export const has = (choices, { options, settings }) =>
  agrees(options, choices.options) && agrees(settings, choices.settings);

/** @type {(choices: Choices, preset: Partial<Choices>) => Choices} */
export const withPreset = (choices, { options, settings }) => ({
  options: { ...choices.options, ...options },
  settings: { ...choices.settings, ...settings },
});

/** @type {(values: Record<string, unknown>, dropped?: object) => Record<string, unknown>} */
const omit = (values, dropped = {}) =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !(key in dropped)));

/** @type {(choices: Choices, preset: Preset) => Choices} */
export const withoutPreset = (choices, { options, settings }) => ({
  options: omit(choices.options, options),
  settings: omit(choices.settings, settings),
});

/** None, if the numbers are those of no picture. @param {Choices} choices @param {Question} question */
export const answerTo = (choices, { answers }) => answers.findLast((each) => has(choices, each));

/** @type {(choices: Choices, question: Question, key: string) => Choices} */
export const withAnswer = (choices, { answers }, key) =>
  withPreset(answers.reduce(withoutPreset, choices), answers.find((a) => a.key === key) ?? {});

/** @type {(choices: Choices, offered: GameModule["switches"][string]) => boolean} */
export const isBarred = ({ options }, { unless }) => Boolean(unless && options[unless]);

/** @type {(choices: Choices, key: string) => string} */
export const typedIn = ({ options }, key) => String(options[key] ?? "");

/** @type {(choices: Choices, form: Form) => string | undefined} */
export const badNumber = (choices, { game, facts }) =>
  game.numbers.find((key) => {
    const [text, { least, most }] = [typedIn(choices, key), facts.ranges[key]];
    const number = Number(text);
    if (!text) return isPictured(game, key);
    return !(Number.isInteger(number) && least <= number && number <= most);
  });

/** As `open_table` takes them. @param {Choices} choices @param {Form} form */
export function settled(choices, { game }, guided = false) {
  const barred = Object.values(game.switches).filter((each) => isBarred(choices, each));
  let now = barred.reduce(withoutPreset, choices);
  for (const key of game.numbers) {
    const number = { options: { [key]: Number(typedIn(now, key)) } };
    now = (typedIn(now, key) ? withPreset : withoutPreset)(now, number);
  }
  if (guided) now = [game.guided, { settings: { guided } }].reduce(withPreset, now);
  return /** @type {Choices & {settings: Record<string, boolean>}} */ (now);
}
