// The part of set-up that says who plays, and who starts.

import { icon } from "../art/icons.js";
import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { profileName } from "../shared/backend.js";
import { fill, h, picture, select } from "../shared/dom.js";
import { play, speak } from "../shared/sound.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";

/** @import { GameFacts, Seat } from "../shared/wire.js" */

/** @type {Record<string, import("../art/icons.js").IconName>} */
const ROLES = { person: "child", bot: "robot", nobody: "moon" };

/** A radio button that is a picture.
 * @type {(group: string, value: string, label: string, art: string | undefined, checked: boolean, bare?: boolean) => HTMLElement} */
export const choice = (group, value, label, art, checked, bare = false) =>
  h(
    "label",
    { class: "choice", title: bare && label },
    h("input", { type: "radio", name: group, value, checked }),
    art && picture(art),
    h("span", { class: bare && "unseen" }, label),
  );

/** @typedef {{panels: HTMLElement[], read: (answers: FormData) => {seats: Partial<Seat>[], first: number}}} Seating */

/** @type {(name: string, facts: GameFacts, people?: [string, string][]) => [string, string][]} */
const botChoices = (name, { bots, usual_bot }, people = []) => [
  ...people,
  ...[...new Set([usual_bot, ...bots])].map(
    (bot) => /** @type {[string, string]} */ ([bot, t(`${name}.bot.${bot}`)]),
  ),
];

/** @type {(name: string, facts: GameFacts) => Seating} */
function alone(name, facts) {
  const player = h("input", { maxlength: 60, value: profileName(), autocomplete: "nickname" });
  player.oninput = () => remember("name", player.value);
  const who = select(t("setup.who"), botChoices(name, facts, [["", t("setup.me")]]));
  const fields = [
    h("label", { class: "field" }, t("setup.yourName"), player),
    h("label", { class: "field" }, t("setup.who"), who),
  ];
  return {
    panels: [h("div", { class: "panel fields" }, fields)],
    read() {
      return { seats: [who.value ? { bot: who.value } : { name: player.value }], first: 0 };
    },
  };
}

/** @type {(name: string,  facts: GameFacts) => Seating} */
export function seating(name, facts) {
  if (facts.seats.most === 1) return alone(name, facts);
  const roles = recall(`roles.${name}`, ["person", "nobody", "bot", "nobody"]);
  const playing = () => SQUIRRELS.filter((_, n) => roles[n] !== "nobody");
  const starters = h("div", { class: "choices starters" });

  const places = SQUIRRELS.map((character, n) => {
    const called = t(`squirrel.${character}`);
    const face = h("button", {
      type: "button",
      class: "portrait",
      "aria-label": t("setup.pick", { name: called }),
      onclick: () => setRole(n, roles[n] === "person" ? "nobody" : "person"),
    });
    const own = h("input", {
      maxlength: 60,
      placeholder: called,
      "aria-label": t("setup.name", { name: called }),
      autocomplete: "off",
    });
    const bot = select(t("setup.level", { name: called }), botChoices(name, facts));
    const radios = h(
      "div",
      { class: "choices roles", role: "radiogroup", "aria-label": called },
      Object.entries(ROLES).map(([role, art]) =>
        choice(character, role, t(`setup.${role}`), icon(art), false, true),
      ),
    );
    radios.addEventListener("change", (event) =>
      setRole(n, /** @type {HTMLInputElement} */ (event.target).value),
    );
    return {
      face,
      own,
      bot,
      radios,
      element: h("div", { class: "place" }, face, radios, own, bot),
    };
  });

  /** @param {number} n @param {string} role */
  function setRole(n, role) {
    roles[n] = role;
    // A game never has too few: a clockwork friend takes the empty place.
    if (playing().length < facts.seats.least)
      roles[roles.findIndex((other, at) => other === "nobody" && at !== n)] = "bot";
    // Nor too many: the last of the others steps out.
    if (playing().length > facts.seats.most)
      roles[roles.findLastIndex((other, at) => other !== "nobody" && at !== n)] = "nobody";
    remember(`roles.${name}`, roles);
    play("tap");
    if (role === "person") speak(t(`squirrel.${SQUIRRELS[n]}`));
    refresh();
  }

  function refresh() {
    for (const [n, { face, own, bot, radios, element }] of places.entries()) {
      const role = roles[n];
      fill(
        face,
        picture(
          squirrel(
            SQUIRRELS[n],
            role === "nobody" ? "asleep" : role === "bot" ? "calm" : "happy",
            role === "bot",
          ),
        ),
      );
      face.ariaPressed = String(role === "person");
      for (const radio of radios.querySelectorAll("input")) radio.checked = radio.value === role;
      [element.dataset.role, own.hidden, bot.hidden, own.disabled] = [
        role,
        role === "bot",
        role !== "bot",
        role === "nobody",
      ];
    }
    const kept = starters.querySelector("input:checked")?.getAttribute("value") ?? "";
    const first = playing().includes(kept)
      ? kept
      : (SQUIRRELS[roles.indexOf("person")] ?? playing()[0]);
    fill(
      starters,
      playing().map((character) =>
        choice(
          "first",
          character,
          t(`squirrel.${character}`),
          squirrel(character),
          character === first,
        ),
      ),
    );
  }
  refresh();

  const ask = t(`${name}.ask.first`);
  return {
    panels: [
      h(
        "fieldset",
        { class: "panel whole" },
        h("legend", {}, t("setup.players")),
        h(
          "div",
          { class: "places" },
          places.map(({ element }) => element),
        ),
      ),
      h("fieldset", { class: "panel" }, h("legend", {}, ask), starters),
    ],
    read: (answers) => ({
      seats: playing().map((character) => {
        const { own, bot } = places[SQUIRRELS.indexOf(character)];
        return bot.hidden ? { character, name: own.value } : { character, bot: bot.value };
      }),
      first: playing().indexOf(String(answers.get("first"))),
    }),
  };
}
