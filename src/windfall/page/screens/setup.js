// Setting up a game. A child can do it by the pictures; the rest is folded away.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { call, isSite } from "../shared/backend.js";
import { gameFacts, gameModule } from "../shared/catalogue.js";
import { button, field, h, picture } from "../shared/dom.js";
import { actions, go, showPage } from "../shared/page.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { choice, seating } from "./seating.js";

/** @import { GameFacts } from "../shared/wire.js" */
/** @import { GameModule, Visit } from "../shared/types.js" */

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

/** @type {(name: string, game: GameModule, facts: GameFacts) => HTMLElement} */
const grownUps = (name, game, { options, ranges }) =>
  h(
    "details",
    { class: "panel" },
    h("summary", {}, t("setup.more")),
    Object.keys(game.switches).map((key) =>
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
        const { least, most } = ranges[key];
        /** @type {Record<string, unknown>} */
        const defaults = options;
        const asked = game.questions.some(({ answers }) => key in (answers[0].options ?? {}));
        return field(
          t(`${name}.number.${key}`, { least, most }),
          h("input", {
            type: "number",
            name: key,
            min: least,
            max: most,
            placeholder: !asked && defaults[key],
          }),
        );
      }),
    ),
  );

/** @type {(game: GameModule, answers: FormData, guided: boolean) => {options: Record<string, unknown>, settings: Record<string, boolean>}} */
function chosen(game, answers, guided) {
  /** @type {import("../shared/types.js").Preset[]} */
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

/** Keeps the notes and the switches true to what is chosen.
 * @type {(game: GameModule, form: HTMLFormElement) => void} */
function follow(game, form) {
  const options = () => chosen(game, new FormData(form), false).options;
  function refresh() {
    const now = options();
    for (const [key, { unless }] of Object.entries(game.switches))
      form[key].disabled = Boolean(unless && now[unless]);
    for (const { key, note } of game.questions) {
      /** @type {(text: string) => void} */
      const show = (text) => {
        if (JSON.stringify(options()) === JSON.stringify(now))
          form.querySelector(`#note-${key}`)?.replaceChildren(text);
      };
      note?.(now).then(
        ({ long }) => show(long),
        () => show(""),
      );
    }
  }
  form.addEventListener("change", refresh);
  refresh();
}

/** Says when there is more below, which a tablet's hidden scroll bar does not.
 * @type {(...parts: HTMLElement[]) => HTMLElement} */
function scroller(...parts) {
  const box = h("div", { class: "choosing" }, parts);
  const mark = () =>
    box.classList.toggle("goes-on", box.scrollHeight - box.scrollTop - box.clientHeight > 20);
  const sizes = new ResizeObserver(mark);
  for (const each of [box, ...parts]) sizes.observe(each);
  box.addEventListener("scroll", mark);
  return box;
}

/** @param {Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const [game, facts] = await Promise.all([gameModule(name), gameFacts(name)]);
  const players = seating(name, facts);
  const form = h(
    "form",
    { onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    players.panels,
    questions(name, game),
    grownUps(name, game, facts),
  );
  follow(game, form);

  /** @param {boolean} guided */
  async function start(guided) {
    if (!form.reportValidity()) return;
    const answers = new FormData(form);
    const { options, settings } = chosen(game, answers, guided);
    const { seats, first } = players.read(answers);
    if (facts.seats.most > 1) options.first = first;
    const { id } = await call("open_table", { game: name, options, settings, seats });
    remember(`played.${name}`, true);
    go(`#/play/${id}?new`);
  }

  async function openRooms() {
    if (isSite) return (await import("../site/no-rooms.js")).explainRooms();
    if (!form.reportValidity()) return;
    const { askForRooms } = await import("../rooms/opening.js");
    askForRooms({ game: name, ...chosen(game, new FormData(form), false) });
  }

  const played = recall(`played.${name}`, false);
  const guide = button(t("setup.guided"), () => start(true), {
    kind: played ? "guide" : "guide go",
  });
  guide.prepend(picture(game.forChildren ? squirrel("grandpa", "happy") : icon("bulb")));
  const begin = actions(
    guide,
    button(t("setup.play"), () => start(false), { icon: "play", kind: "go big" }),
  );
  begin.classList.add("begin");
  const elsewhere = h(
    "div",
    { class: "elsewhere" },
    button(t("rooms.open"), openRooms, { icon: "devices" }),
    game.more?.(),
  );
  showPage(visit, t(`${name}.title`), [scroller(form, elsewhere), begin], {
    tools: [button(t("rules.title"), `#/rules/${name}`, { icon: "book", bare: true })],
    kind: "setup",
  });
}
