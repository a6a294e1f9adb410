// Whose scores these are.

import { call } from "../base/backend.js";
import { field, h, refill } from "../base/dom.js";
import { LONGEST_NAME } from "../base/limits.js";
import { go, showPage } from "../base/page.js";
import { remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Visit } from "../base/types.js" */

/** @typedef {(visit: Visit) => Promise<void>} Show */

const TYPING_PAUSE = 250;

/** Where a screen that is being shown again puts its body. @type {WeakMap<Visit, HTMLElement>} */
const bodies = new WeakMap();

let released = Promise.resolve();
addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    const over = new AbortController();
    const release = () => {
      over.abort();
      setTimeout(resolve, 50); // After the click.
    };
    for (const name of ["pointerup", "pointercancel", "contextmenu"])
      addEventListener(name, release, { signal: over.signal });
  });
});

/** Redraw a part, but not from under a finger, whose tap would be lost.
 * @type {(part: HTMLElement, content: Child[], signal: AbortSignal) => Promise<void>} */
export async function redraw(part, content, signal) {
  await released;
  signal.throwIfAborted();
  refill(part, ...content);
}

/** @type {(show: Show, visit: Visit, body: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function showAgain(show, visit, body, signal) {
  const again = { ...visit, signal };
  bodies.set(again, body);
  await show(again);
}

/** A page that follows the name as it is typed. Its whole body is drawn again, unless it has
 * boxes to keep, and so gives an `onRename` of its own.
 * @type {(show: Show, visit: Visit, title: string, body: Child[], how?: {back?: string, onRename?: (signal: AbortSignal) => Promise<void>}) => Promise<void>} */
export async function showPlayerPage(show, visit, title, body, how = {}) {
  const shown = bodies.get(visit);
  if (shown) return redraw(shown, body, visit.signal);
  const [{ players }] = await Promise.all([
    call("list_players", {}, { signal: visit.signal }),
    useStylesheet("orchard/pages.css"),
  ]);
  const personal = h("div", { class: "personal" }, body);
  const {
    back = "#/new/orchard",
    onRename = (signal) => showAgain(show, visit, personal, signal),
  } = how;
  const name = h("input", {
    maxlength: LONGEST_NAME,
    list: "players",
    placeholder: t("player.unnamed"),
  });
  let renaming = new AbortController();
  visit.signal.addEventListener("abort", () => renaming.abort());
  name.oninput = () => {
    remember("name", name.value);
    renaming.abort();
    renaming = new AbortController();
    const { signal } = renaming;
    setTimeout(() => signal.aborted || onRename(signal), TYPING_PAUSE);
  };
  const known = h(
    "datalist",
    { id: "players" },
    players.map((value) => h("option", { value })),
  );
  const whose = field(t("profile"), name);
  whose.classList.add("whose");
  showPage(visit, title, [known, personal], { back, tools: [whose] });
}

/** @type {(choices: {deal?: string, settings?: Record<string, boolean>}) => Promise<string>} */
export async function startOrchard(choices) {
  const { id } = await call("open_table", {
    game: "orchard",
    seats: [{}],
    ...choices,
  });
  go(`#/play/${id}?new`);
  return id;
}
