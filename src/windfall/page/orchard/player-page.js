// A screen of one player's results, which follows each change to them and of who is playing.

import { call } from "../base/backend.js";
import { go, page } from "../base/page.js";
import { remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { listPlayers } from "../people/player.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Screen } from "../base/view.js" */

/** @typedef {(key: string, ask: () => Promise<number | undefined>) => number | undefined} Later */
/** @typedef {Screen & {player: import("../base/wire.js").Person, later: Later}} PlayerScreen */

/** Figures that take a search, and that a screen is whole without. Each is asked for once, while
 * no other is, and `onAnswer` has the screen drawn again, which asks for the next.
 * @type {(onAnswer: () => unknown) => Later} */
export function lateFigures(onAnswer) {
  /** @type {Map<string, number | undefined>} */
  const known = new Map();
  let asking = false;
  return (key, ask) => {
    if (asking || known.has(key)) return known.get(key);
    asking = true;
    ask()
      .catch(() => undefined)
      .then((figure) => {
        known.set(key, figure);
        asking = false;
        onAnswer();
      });
    return undefined;
  };
}

/** @template State
 * @param {Visit} visit
 * @param {() => Promise<State>} load
 * @param {(state: State, screen: PlayerScreen) => {title: string, body: import("../base/dom.js").Child[], back?: string, kind?: string}} draw */
export function showPlayerPage(visit, load, draw) {
  /** @type {Later | undefined} */
  let later;
  return showStored(
    visit,
    () => Promise.all([listPlayers(visit.signal), load(), useStylesheet("orchard/pages.css")]),
    ([{ current: player }, state], screen) => {
      later ??= lateFigures(screen.redraw);
      const {
        title,
        body,
        back = "#/new/orchard",
        kind,
      } = draw(state, { ...screen, player, later });
      return page(title, body, { back, kind });
    },
  );
}

/** What a screen's field holds. It is empty if that will not do, and the browser then says why.
 * @type {(visit: Visit, name: string) => string} */
export function entered({ root }, name) {
  const control = /** @type {HTMLInputElement} */ (root.querySelector(`[name=${name}]`));
  return control.reportValidity() ? control.value : "";
}

/** Whoever has left meanwhile is not fetched to the table.
 * @type {(choices: {deal?: string, options?: Record<string, unknown>, settings?: Record<string, boolean>}, signal?: AbortSignal) => Promise<string>} */
export async function startOrchard(choices, signal) {
  const { id } = await call("open_table", { game: "orchard", seats: [{}], ...choices });
  remember("played.orchard", true);
  if (!signal?.aborted) go(`#/play/${id}?new`);
  return id;
}
