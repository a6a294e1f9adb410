// The part of set-up that shows who plays, and who starts. seating.js has the model.

import { squirrel } from "../art/woodland.js";
import { choice, h, nameInput, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { keepDraft } from "../people/draft.js";
import { calledBy } from "../table/players.js";
import {
  chosenAt,
  people,
  playing,
  starter,
  withChosen,
  withPlace,
  withStarter,
} from "./seating.js";

/** @import { GameFacts } from "../base/wire.js" */
/** @import { Place } from "./seating.js" */
/** @import { Setup } from "./setup-state.js" */
/** @typedef {{target: HTMLInputElement}} Entry */

/** @type {Record<string, import("../art/pen.js").Mood>} */
const MOODS = { person: "happy", bot: "calm", nobody: "asleep" };

/** @type {(game: string, facts: GameFacts) => [string, string][]} */
export const botChoices = (game, { bots, usual_bot }) =>
  [...new Set([usual_bot, ...bots])].map((bot) => [bot, t(`${game}.bot.${bot}`)]);

/** @type {(place: Place) => string} */
const nameAt = ({ character, role, child, name }) =>
  calledBy({ character, label: role === "person" ? (child?.label ?? name.trim()) : "" });

/** @type {(value: string, label: string) => HTMLElement} */
const option = (value, label) => h("option", { value, dir: "auto" }, label);

/** One list has everyone who could have this squirrel.
 * @type {(setup: Setup, place: Place, called: string) => HTMLElement} */
const playerList = (setup, place, called) =>
  h(
    "select",
    {
      "aria-label": t("setup.name", { name: called }),
      value: chosenAt(place),
      onchange: (/** @type {Entry} */ { target }) =>
        setup.seat(withChosen(setup.places, place.character, target.value, setup)),
    },
    option("nobody", t("setup.nobody")),
    setup.children.map((child) => option(child.id, calledBy(child))),
    option("new", t("setup.newChild")),
    option("guest", t("setup.guest")),
    h(
      "optgroup",
      { label: t("setup.bot") },
      botChoices(setup.name, setup.facts).map(([bot, label]) => option(`bot:${bot}`, label)),
    ),
  );

/** @type {(setup: Setup, place: Place, called: string) => HTMLElement} */
const nameField = (setup, { character, name }, called) =>
  nameInput({
    value: name,
    placeholder: t("children.name"),
    "aria-label": t("setup.called", { name: called }),
    oninput: (/** @type {Entry} */ { target }) =>
      setup.seat(withPlace(setup.places, character, { name: target.value })),
    // If this fails, Play tries again and says why.
    onchange: () => setup.recognise().catch(() => {}),
  });

/** @type {(setup: Setup, place: Place) => HTMLElement} */
function placeCard(setup, place) {
  const { character, role, child } = place;
  const called = t(`squirrel.${character}`);
  return h(
    "div",
    { class: "place stack", key: character, "data-role": role },
    picture(squirrel(character, MOODS[role], role === "bot"), "portrait"),
    playerList(setup, place, called),
    role === "bot" && h("p", { class: "small" }, t("setup.bot")),
    role === "person" && !child && nameField(setup, place, called),
  );
}

/** @type {(place: Place, facts: GameFacts) => string | false} */
function helpsAt({ child }, { helps }) {
  const own = helps.filter((help) => child?.helps.includes(help)).join(".");
  return !!(child && own) && `${t(`setup.helps.${own}`, { name: calledBy(child) })} `;
}

/** @param {Setup} setup */
export function playersPanel(setup) {
  const { places, facts } = setup;
  const cards = places.map((place) => placeCard(setup, place));
  const helps = people(places).map((place) => helpsAt(place, facts));
  return h(
    "fieldset",
    { class: "panel whole" },
    h("legend", {}, t("setup.who")),
    h("div", { class: "places" }, cards),
    h("p", { class: "small own-helps" }, helps),
  );
}

/** @param {Setup} setup */
export function starterPanel(setup) {
  const { places } = setup;
  const starters = playing(places).map((place) => {
    const { character } = place;
    return choice(
      "first",
      character,
      nameAt(place),
      squirrel(character),
      place === starter(places),
    );
  });
  // A click, since picking the one who is already marked is a choice too.
  function onclick(/** @type {Entry} */ { target }) {
    if (!target.value) return;
    keepDraft(setup.name, { firstChosen: true });
    setup.seat(withStarter(setup.places, target.value));
  }
  return (
    starters.length > 1 &&
    h(
      "fieldset",
      { class: "panel", key: "first" },
      h("legend", {}, t("room.first")),
      h("div", { class: "choices starters", onclick }, starters),
      !setup.game.contest && h("p", { class: "note small" }, t(`${setup.name}.starts.later`)),
    )
  );
}
