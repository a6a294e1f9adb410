// Where a teacher starts a lesson or finds one again, and a table's device finds its way in.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { button, choice, field, h, nameInput, picture } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { actions, go, page, panel, whileOpening } from "../base/page.js";
import { verbatim } from "../base/verbatim.js";
import { showStored } from "../base/view.js";
import { dayName, t } from "../base/words.js";
import { offerToDeleteLobby } from "../lobby/closing.js";
import { AGES, addressOf, WAYS } from "./choices.js";

/** @import { Choices } from "./choices.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { LobbyLine } from "../base/wire.js" */

/** @type {(lesson: {name: string, date: string}) => string} */
export const titleOf = ({ name, date }) =>
  t("lesson.listed", {
    name: verbatim(name) || t("teacher.class"),
    date: dayName(date, { dateStyle: "medium" }),
  });

/** @type {Record<string, string>} */
const PICTURES = {
  younger: squirrel("emily", "happy"),
  older: squirrel("jack", "happy"),
  shared: icon("hand"),
  each: icon("devices"),
};

/** A class with a device each is led from its own dashboard.
 * @type {(visit: Visit, choices: Choices) => Promise<void>} */
function start({ root, signal }, { ages, way }) {
  const { value: name } = /** @type {HTMLInputElement} */ (root.querySelector(".field input"));
  return whileOpening(root, async () => {
    const address =
      way === "each"
        ? `#/class/${(await call("open_class", { name })).id}`
        : `#/lesson/${(await call("open_lesson", { name, older: ages === "older" })).id}/tables`;
    if (!signal.aborted) go(address);
  });
}

/** @type {(visit: Visit, choices: Choices, redraw: () => unknown) => HTMLElement} */
function startPanel(visit, choices, redraw) {
  /** @type {(what: keyof Choices, values: string[]) => HTMLElement} */
  function ask(what, values) {
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      Object.assign(choices, { [what]: target.value });
      history.replaceState(history.state, "", addressOf("start", choices));
      redraw();
    }
    const answers = values.map((value) =>
      choice(what, value, t(`lesson.${what}.${value}`), PICTURES[value], value === choices[what]),
    );
    const label = t(`lesson.choose.${what}`);
    return h(
      "div",
      { class: "choices", role: "radiogroup", "aria-label": label, onchange },
      answers,
    );
  }
  return panel(
    t("teacher.offer"),
    h("div", { class: "side-by-side" }, WAYS.length > 1 && ask("way", WAYS), ask("ages", AGES)),
    h("p", {}, t(`lesson.way.${choices.way}.how`)),
    h(
      "div",
      { class: "fields" },
      field(t("teacher.offer.name"), nameInput({ enterkeyhint: "go", onkeydown: onEnter })),
      button(t("lesson.start"), () => start(visit, choices), { icon: "play", kind: "go big" }),
    ),
    actions(
      button(t("teacher.plan"), addressOf("plan", choices), { icon: "book" }),
      button(t("lesson.worksheet"), addressOf("worksheet", choices)),
    ),
  );
}

/** A later lesson of the same name and day gets a number, as a second Sam does.
 * @type {(lesson: LobbyLine, at: number, all: LobbyLine[]) => HTMLElement} */
function keptLine(lesson, at, all) {
  const [{ id }, title, is_lesson] = [lesson, titleOf(lesson), lesson.kind === "lesson"];
  const before = all.slice(0, at).filter((each) => titleOf(each) === title).length;
  const label = before ? `${title} (${before + 1})` : title;
  const remove = () => offerToDeleteLobby({ id, is_class: true, is_lesson });
  return h(
    "li",
    { key: id },
    h("div", { class: "about" }, button(label, `#/${lesson.kind}/${id}`)),
    actions(button(t("history.delete"), remove)),
  );
}

/** `#/lesson/start/AGES/WAY`. @param {Visit} visit @param {Choices} choices */
export async function showStart(visit, choices) {
  async function load() {
    const { lobbies } = await call("list_lobbies", {}, { signal: visit.signal });
    const kinds = isSite ? ["lesson"] : ["lesson", "class"];
    return lobbies.flatMap((each) => ("kind" in each && kinds.includes(each.kind) ? each : []));
  }
  /** @param {LobbyLine[]} kept @param {import("../base/view.js").Screen} screen */
  function draw(kept, { redraw }) {
    const art = picture(squirrel("amelia", "happy"));
    const lines = h("ul", { class: "games kept-lessons" }, kept.map(keptLine).reverse());
    return page(t("lesson.title"), [
      isSite && actions(button(t("lesson.join"), "#/table", { art, kind: "big" })),
      startPanel(visit, choices, redraw),
      kept.length > 0 && panel(t("lesson.kept"), lines),
    ]);
  }
  await showStored(visit, load, draw, []);
}
