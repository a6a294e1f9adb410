// The part of set-up that says who plays, and who starts.

import { icon } from "../art/icons.js";
import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { choice, fill, h, picture, select } from "../base/dom.js";
import { LONGEST_NAME } from "../base/limits.js";
import { play, speak } from "../base/sound.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";
import { draftOf, keepDraft } from "../people/draft.js";
import { HELPS, knownChildren } from "../people/known.js";
import { calledBy } from "../table/players.js";

/** @import { Child, GameFacts, ShownSeat } from "../base/wire.js" */

/** @type {Record<string, import("../art/icons.js").IconName>} */
const ROLES = { person: "child", bot: "robot", nobody: "moon" };

/** @typedef {object} Seating
 * @property {HTMLElement[]} panels
 * @property {() => Record<string, unknown> | undefined} level That of the first child who has one.
 * @property {() => Promise<{seats: Partial<ShownSeat>[], first: number, children?: (string | null)[]} | null>} settle
 *   Remembers any new children. Null if the game is not to start. */

const USUAL_ROLES = ["person", "nobody", "bot", "nobody"];

/** @type {(name: string, facts: GameFacts, people?: [string, string][]) => [string, string][]} */
const botChoices = (name, { bots, usual_bot }, people = []) => [
  ...people,
  ...[...new Set([usual_bot, ...bots])].map(
    (bot) => /** @type {[string, string]} */ ([bot, t(`${name}.bot.${bot}`)]),
  ),
];

/** @type {(name: string, facts: GameFacts) => Seating} */
function alone(name, facts) {
  const player = h("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
  });
  const who = select(t("setup.who"), botChoices(name, facts, [["", t("setup.me")]]));
  const fields = [
    h("label", { class: "field" }, t("setup.yourName"), player),
    h("label", { class: "field" }, t("setup.who"), who),
  ];
  return {
    panels: [h("div", { class: "panel fields" }, fields)],
    level: () => undefined,
    async settle() {
      return { seats: [who.value ? { bot: who.value } : { name: player.value }], first: 0 };
    },
  };
}

/** One squirrel's controls. @param {string} name @param {GameFacts} facts @param {string} character */
function placeFor(name, facts, character) {
  const called = t(`squirrel.${character}`);
  const kept = draftOf(name).places[character] ?? {};
  const face = h("button", {
    type: "button",
    class: "portrait",
    "aria-label": t("setup.pick", { name: called }),
  });
  const own = h("input", {
    maxlength: LONGEST_NAME,
    value: kept.name,
    placeholder: called,
    "aria-label": t("setup.name", { name: called }),
    autocomplete: "off",
  });
  const who = select(t("setup.child", { name: called }), []);
  const person = h("div", { class: "who" }, own, who);
  const bot = select(t("setup.level", { name: called }), botChoices(name, facts));
  if (kept.bot && facts.bots.includes(kept.bot)) bot.value = kept.bot;
  const radios = h(
    "div",
    { class: "choices roles", role: "radiogroup", "aria-label": called },
    Object.entries(ROLES).map(([role, art]) =>
      choice(character, role, t(`setup.${role}`), icon(art), false, true),
    ),
  );
  const element = h("div", { class: "place" }, face, radios, person, bot);

  /** @param {string} role */
  function draw(role) {
    const mood = role === "nobody" ? "asleep" : role === "bot" ? "calm" : "happy";
    if (element.dataset.role !== role)
      fill(face, picture(squirrel(character, mood, role === "bot")));
    element.dataset.role = role;
    face.ariaPressed = String(role === "person");
    for (const radio of radios.querySelectorAll("input")) radio.checked = radio.value === role;
    [person.hidden, bot.hidden] = [role === "bot", role !== "bot"];
    own.hidden = !["new", "guest"].includes(who.value);
    own.placeholder = who.value === "guest" ? t("setup.guest.name") : called;
    own.disabled = who.disabled = role === "nobody";
  }
  return { character, called, face, own, who, bot, radios, element, draw };
}

/** @type {(name: string, facts: GameFacts, signal: AbortSignal, onChild: () => void) => Promise<Seating>} */
export async function seating(name, facts, signal, onChild) {
  if (facts.seats.most === 1) return alone(name, facts);
  const known = await knownChildren(signal);
  let children = known.now;
  const kept = recall(`roles.${name}`, USUAL_ROLES);
  // Watching is chosen afresh each time, though earlier versions stored it.
  const roles = [...(kept.includes("person") ? kept : USUAL_ROLES)];
  const places = SQUIRRELS.map((character) => placeFor(name, facts, character));
  const playing = () => places.filter((_, n) => roles[n] !== "nobody");
  const people = () => places.filter((_, n) => roles[n] === "person");
  const starters = h("div", { class: "choices starters" });
  const helps = h("p", { class: "small own-helps" });
  let first = draftOf(name).first;

  /** @typedef {typeof places[number]} Place */
  /** @type {(place: Place) => Child | undefined} */
  const childAt = ({ who }) => children.find(({ id }) => id === who.value);
  /** @type {(place: Place) => string} */
  const nameAt = (place) =>
    (people().includes(place) && (childAt(place)?.name ?? place.own.value.trim())) || place.called;
  const starter = () =>
    playing().find(({ character }) => character === first) ?? people()[0] ?? playing()[0];

  /** Each squirrel keeps who had it, or else goes to a child whose squirrel it is.
   * @param {(string | undefined)[]} wanted */
  function offerChildren(wanted) {
    const offered = [
      ...children.map(calledBy).map((called, n) => [children[n].id, called]),
      ["new", t("setup.newChild")],
      ["guest", t("setup.guest")],
    ];
    for (const [n, { who, character }] of places.entries()) {
      fill(
        who,
        offered.map(([value, text]) => h("option", { value }, text)),
      );
      const owner = children.find(
        (child) => child.character === character && !wanted.includes(child.id),
      );
      who.value = offered.find(([value]) => value === wanted[n])?.[0] ?? owner?.id ?? "new";
    }
    const deleted = (/** @type {number} */ n) => wanted[n] && places[n].who.value !== wanted[n];
    vacate(places.filter((_, n) => deleted(n)));
  }

  /** Their children have gone, and no new child is to be made in their stead. @param {Place[]} left */
  function vacate(left) {
    const emptied = left.filter((place) => people().includes(place));
    for (const place of emptied) roles[places.indexOf(place)] = "nobody";
    if (emptied.length) {
      if (!people().length) roles[places.indexOf(places.find(childAt) ?? emptied[0])] = "person";
      if (playing().length < facts.seats.least) roles[roles.indexOf("nobody")] = "bot";
      remember(`roles.${name}`, roles);
    }
    left.forEach(keep);
    refresh();
  }

  /** A child has one place, so they leave any other. @param {Place} place */
  function takePlace(place) {
    const left = places.filter(
      (other) => other !== place && childAt(other) && other.who.value === place.who.value,
    );
    for (const { who } of left) who.value = "new";
    keep(place);
    vacate(left);
  }

  /** @param {Child | undefined} child */
  function helpsOf(child) {
    const own = HELPS[name]?.filter((help) => child?.helps.includes(help)) ?? [];
    if (!child || !own.length) return "";
    return `${t(`setup.helps.${own.sort().join(".")}`, { name: calledBy(child) })} `;
  }

  /** @param {Place} place */
  function keep({ character, who, own, bot }) {
    const kept = { who: who.value, name: own.value, bot: bot.value };
    keepDraft(name, { places: { ...draftOf(name).places, [character]: kept } });
  }

  /** @param {number} n @param {string} role */
  function setRole(n, role) {
    roles[n] = role;
    // A game never has too few: a clockwork friend takes the empty place.
    if (playing().length < facts.seats.least)
      roles[roles.findIndex((other, at) => other === "nobody" && at !== n)] = "bot";
    // Nor too many: the last of the others steps out.
    if (playing().length > facts.seats.most)
      roles[roles.findLastIndex((other, at) => other !== "nobody" && at !== n)] = "nobody";
    if (people().length) remember(`roles.${name}`, roles);
    play("tap");
    if (role === "person") speak(nameAt(places[n]));
    refresh();
    onChild();
  }

  function refresh() {
    for (const [n, place] of places.entries()) place.draw(roles[n]);
    fill(helps, people().map(childAt).map(helpsOf));
    fill(
      starters,
      playing().map((place) =>
        choice(
          "first",
          place.character,
          nameAt(place),
          squirrel(place.character),
          place === starter(),
        ),
      ),
    );
  }

  for (const [n, place] of places.entries()) {
    place.face.onclick = () => setRole(n, "person");
    place.radios.onchange = ({ target }) =>
      setRole(n, /** @type {HTMLInputElement} */ (target).value);
    place.bot.onchange = () => keep(place);
    place.own.oninput = () => {
      keep(place);
      refresh();
    };
    place.who.onchange = () => {
      takePlace(place);
      onChild();
    };
  }
  starters.onchange = ({ target }) => {
    first = /** @type {HTMLInputElement} */ (target).value;
    keepDraft(name, { first });
  };
  offerChildren(SQUIRRELS.map((character) => draftOf(name).places[character]?.who));
  const arrived = known.later.then((all) => {
    children = all;
    offerChildren(places.map(({ who }) => who.value));
  });

  /** With no name typed, a squirrel is the same child as last time. @param {Place} place */
  async function enrol(place) {
    const { character, own } = place;
    const seated = people().map(childAt);
    const same = children.find(
      (child) => !child.name && child.character === character && !seated.includes(child),
    );
    const child =
      (!own.value.trim() && same) || (await call("add_child", { name: own.value, character }));
    if (!children.includes(child)) children = [...children, child];
    own.value = "";
    offerChildren(places.map((each) => (each === place ? child.id : each.who.value)));
    keep(place);
  }

  async function settle() {
    if (!people().length && !(await grownUp(t("setup.watch")))) {
      setRole(places.indexOf(playing()[0]), "person");
      return null;
    }
    await arrived;
    const newcomers = people().filter(({ who }) => who.value === "new");
    for (const place of newcomers) await enrol(place);
    people().forEach(keep);
    return {
      seats: playing().map(({ character, own, bot }) =>
        bot.hidden ? { character, name: own.value } : { character, bot: bot.value },
      ),
      children: playing().map((place) => (place.bot.hidden && childAt(place)?.id) || null),
      first: playing().indexOf(starter()),
    };
  }

  const row = h(
    "div",
    { class: "places" },
    places.map(({ element }) => element),
  );
  return {
    panels: [
      h("fieldset", { class: "panel whole" }, h("legend", {}, t("setup.players")), row, helps),
      h("fieldset", { class: "panel" }, h("legend", {}, t(`${name}.ask.first`)), starters),
    ],
    level: () =>
      people()
        .map((place) => childAt(place)?.levels[name])
        .find(Boolean),
    settle,
  };
}
