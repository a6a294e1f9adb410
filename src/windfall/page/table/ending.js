// The end of a game: its own celebration, then another go.

import { call } from "../base/backend.js";
import { openDialog } from "../base/dialogs.js";
import { button, fill, h, picture } from "../base/dom.js";
import { pause } from "../base/motion.js";
import { actions, go } from "../base/page.js";
import { childOf } from "../base/signals.js";
import { t } from "../base/words.js";
import { muteButton } from "./mute.js";

/** @import { Controller } from "./controller.js" */
/** @import { Ending, Finished } from "./types.js" */

/** Further ways on from a finished game. @typedef {(table: Finished) => HTMLElement | false} Onward */

/** @type {(id: string) => void} */
const goToRematch = (id) => go(`#/play/${id}?new`);

/** @type {(table: Finished, signal: AbortSignal, options?: Record<string, number>) => Promise<void>} */
async function playAgain({ id: table_id }, signal, options) {
  goToRematch((await call("rematch", { table_id, ...(options && { options }) }, { signal })).id);
}

/** @type {(table: Finished, offer: NonNullable<Ending["offer"]>, signal: AbortSignal) => HTMLElement} */
const offerButton = (table, { label, options, picture: art }, signal) =>
  button(label, () => playAgain(table, signal, options), { art: picture(art), kind: "big offer" });

/** @param {Controller} controller @param {Finished} table @param {AbortSignal} signal
 * @param {boolean} atOnce @param {HTMLElement} [news] From its room. @param {Onward} [onward] */
function openResult({ connection, display }, table, signal, atOnce, news, onward) {
  const showing = childOf(signal);
  const ending = display.game.ending(table, showing.signal, atOnce);
  // In a room, the room is where the next game starts, and the host's pages are not offered.
  /** @type {Partial<Ending> | undefined} */
  const inRoom = connection.access && {
    again: t("room.back"),
    next: connection.access.room,
    main: false,
    links: [],
    offer: undefined,
    extras: [],
  };
  const { forChildren } = display.game;
  const {
    title,
    body,
    kind = "",
    main,
    offer,
    extras = [],
    links,
    again = t("ending.again"),
    next,
    told,
  } = { ...ending, ...inRoom };
  const rematch = () => (next ? go(next) : playAgain(table, signal));
  const afterwards = connection.access?.afterwards?.();
  const buttons = h(
    "div",
    { class: "afterwards stack", inert: true },
    afterwards ??
      actions(
        button(t("home"), (!connection.access && display.game.home) || "#/", {
          icon: "home",
          bare: true,
          kind: "big",
        }),
        main || button(again, rematch, { icon: "again", kind: "go big" }),
        offer && offerButton(table, offer, signal),
        ...extras,
        onward?.(table),
      ),
    h(
      "div",
      { class: "actions minor for-grown-ups" },
      links ?? [],
      main && button(again, rematch, { icon: "again" }),
      button(t("ending.look"), () => dialog.close()),
    ),
  );
  const dialog = openDialog(
    title,
    [h("div", { class: "finale stack" }, body, news), buttons, forChildren && muteButton()],
    `ending ${kind}`,
  );
  dialog.addEventListener("close", () => showing.abort());
  showing.signal.addEventListener("abort", () => dialog.close());
  display.caption(title);
  // A child who is still tapping must not tap the party away.
  Promise.resolve(told)
    .then(() => pause(forChildren && !atOnce ? 1500 : 0))
    .then(() => buttons.removeAttribute("inert"));
  return !afterwards && button(again, rematch, { icon: "again", bare: true, kind: "go" });
}

/** The ending lasts exactly as long as the table stays as it finished. It takes its time only when
 * the game has just ended: whoever comes back to it wants the result, or a lesson's code, at once. */
export class EndingScreen {
  /** Its buttons for the bar. */
  tools = h("div", { class: "tools", hidden: true });
  /** @type {{undos: number, followedBy: string, life: AbortController} | null} */
  #current = null;

  /** The ending that is no longer news, known by its number of undos. @type {number | undefined} */
  #seen;

  /** @param {import("../base/wire.js").Snapshot | false} found The table, if it was found finished.
   * @param {Onward} [onward] */
  constructor(found, onward) {
    if (found) this.#seen = found.marks.undos;
    this.onward = onward;
  }

  /** @param {Controller} controller */
  update(controller) {
    const { table, connection } = controller;
    // A rematch that begins while the ending is up takes every screen with it.
    if (
      this.#current &&
      !connection.access &&
      table.followed_by &&
      table.followed_by !== this.#current.followedBy
    )
      return goToRematch(table.followed_by);
    // Another device may undo and finish again between two pieces of news.
    if (table.over && table.marks.undos === this.#current?.undos) return;
    this.#current?.life.abort();
    this.#current = null;
    this.tools.hidden = true;
    if (!table.over) return;
    this.#current = {
      undos: table.marks.undos,
      followedBy: table.followed_by,
      life: childOf(connection.signal),
    };
    this.#begin(controller, /** @type {Finished} */ (table), this.#current.life.signal);
  }

  /** @param {Controller} controller @param {Finished} table @param {AbortSignal} signal */
  async #begin(controller, table, signal) {
    const { undos } = table.marks;
    await pause(this.#seen === undos ? 0 : 600);
    if (signal.aborted || controller.connection.signal.aborted) return;
    const news = controller.connection.access?.news?.(table, signal, controller.display.caption);
    const open = () => {
      const atOnce = this.#seen === undos;
      this.#seen = undos;
      return openResult(controller, table, signal, atOnce, news, this.onward);
    };
    const result = button(t("ending.result"), open, { icon: "star", bare: true });
    fill(this.tools, result, open());
    this.tools.hidden = false;
  }
}
