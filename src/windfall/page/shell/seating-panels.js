// The part of set-up that shows who plays, and who starts. seating.js has the model.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { choice, h, nameInput, picture, select } from "../base/dom.js";
import { play, speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { keepDraft } from "../people/draft.js";
import { calledBy } from "../table/players.js";
import { people, playing, starter, withPlace, withRole, withStarter, withWho } from "./seating.js";

/** @import { GameFacts } from "../base/wire.js" */
/** @import { Place } from "./seating.js" */
/** @import { Setup } from "./setup-state.js" */
/** @typedef {{target: HTMLInputElement}} Entry */

/** @type {Record<string, import("../art/icons.js").IconName>} */
const ROLES = { person: "child", bot: "robot", nobody: "moon" };
/** @type {Record<string, import("../art/pen.js").Mood>} */
const MOODS = { person: "happy", bot: "calm", nobody: "asleep" };

/** @type {(game: string, facts: GameFacts) => [string, string][]} */
export const botChoices = (game, { bots, usual_bot }) =>
  [...new Set([usual_bot, ...bots])].map((bot) => [bot, t(`${game}.bot.${bot}`)]);

/** @type {(place: Place) => string} */
const nameAt = ({ character, role, child, name }) =>
  calledBy({ character, label: role === "person" ? (child?.label ?? name.trim()) : "" });

/** @type {(setup: Setup, place: Place, called: string) => HTMLElement} */
function personAt(setup, { character, role, who, child, name }, called) {
  const disabled = role === "nobody";
  const typed = nameInput({
    value: name,
    disabled,
    placeholder: who === "guest" ? t("setup.guest.name") : called,
    "aria-label": t("setup.name", { name: called }),
    oninput: (/** @type {Entry} */ { target }) =>
      setup.seat(withPlace(setup.places, character, { name: target.value })),
    // If this fails, Play tries again and says why.
    onchange: () => setup.recognise().catch(() => {}),
  });
  /** @type {[string, string][]} */
  const children = setup.children.map((each) => [each.id, calledBy(each)]);
  const list = select(
    t("setup.child", { name: called }),
    [...children, ["new", t("setup.newChild")], ["guest", t("setup.guest")]],
    {
      value: who || "new",
      disabled,
      onchange: (/** @type {Entry} */ { target }) =>
        setup.seat(withWho(setup.places, character, target.value, setup)),
    },
  );
  for (const option of list.options) option.dir = "auto";
  return h("div", { class: "who" }, !child && typed, list);
}

/** @type {(setup: Setup, place: Place, called: string) => HTMLElement} */
const botAt = (setup, { character, bot }, called) =>
  select(t("setup.level", { name: called }), botChoices(setup.name, setup.facts), {
    value: bot,
    onchange: (/** @type {Entry} */ { target }) =>
      setup.seat(withPlace(setup.places, character, { bot: target.value })),
  });

/** @type {(setup: Setup, place: Place) => HTMLElement} */
function placeCard(setup, place) {
  const { character, role } = place;
  const called = t(`squirrel.${character}`);
  /** @param {string} role */
  function give(role) {
    setup.seat(withRole(setup.places, character, role, setup));
    play("tap");
    if (role === "person") speak(nameAt({ ...place, role }));
  }
  return h(
    "div",
    { class: "place stack", key: character, "data-role": role },
    h(
      "button",
      {
        type: "button",
        class: "portrait",
        "aria-label": t("setup.pick", { name: called }),
        "aria-pressed": String(role === "person"),
        onclick: () => give("person"),
      },
      picture(squirrel(character, MOODS[role], role === "bot")),
    ),
    h(
      "div",
      {
        class: "choices roles",
        role: "radiogroup",
        "aria-label": called,
        onchange: (/** @type {Entry} */ { target }) => give(target.value),
      },
      Object.entries(ROLES).map(([each, art]) =>
        choice(character, each, t(`setup.${each}`), icon(art), each === role, true),
      ),
    ),
    (role === "bot" ? botAt : personAt)(setup, place, called),
  );
}

/** @type {(place: Place, facts: GameFacts) => string | false} */
function helpsAt({ child }, { helps }) {
  const own = helps.filter((help) => child?.helps.includes(help)).join(".");
  return !!(child && own) && `${t(`setup.helps.${own}`, { name: calledBy(child) })} `;
}

/** @param {Setup} setup */
export function seatingPanels(setup) {
  const { places, facts } = setup;
  const cards = places.map((place) => placeCard(setup, place));
  const helps = people(places).map((place) => helpsAt(place, facts));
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
  return [
    h(
      "fieldset",
      { class: "panel whole" },
      h("legend", {}, t("setup.players")),
      h("div", { class: "places" }, cards),
      h("p", { class: "small own-helps" }, helps),
    ),
    h(
      "fieldset",
      { class: "panel" },
      h("legend", {}, t(`${setup.name}.ask.first`)),
      h("div", { class: "choices starters", onclick }, starters),
      !setup.game.contest && h("p", { class: "note small" }, t(`${setup.name}.starts.later`)),
    ),
  ];
}
