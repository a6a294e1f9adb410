// The end of a game: its own celebration, then another go.

import { gardenLinks } from "../children/links.js";
import { followRoom } from "../rooms/member.js";
import { call } from "../shared/backend.js";
import { openDialog } from "../shared/dialogs.js";
import { button, fill, h, picture } from "../shared/dom.js";
import { pause } from "../shared/motion.js";
import { actions, go } from "../shared/page.js";
import { t } from "../shared/words.js";
import { muteButton } from "./mute.js";

/** @import { Controller } from "../shared/controller.js" */
/** @import { Ending, Finished } from "../shared/types.js" */

/** A signal that aborts with its parent, or sooner. @type {(parent: AbortSignal) => AbortController} */
function childOf(parent) {
  const child = new AbortController();
  parent.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** @type {(id: string) => void} */
const goToRematch = (id) => go(`#/play/${id}?new`);

/** @type {(table: Finished, signal: AbortSignal, options?: Record<string, number>) => Promise<void>} */
async function playAgain({ id: table_id }, signal, options) {
  goToRematch((await call("rematch", { table_id, ...(options && { options }) }, { signal })).id);
}

/** @type {(table: Finished, offer: NonNullable<Ending["offer"]>, signal: AbortSignal) => HTMLElement} */
function offerButton(table, offer, signal) {
  const offered = button(offer.label, () => playAgain(table, signal, offer.options), {
    kind: "big offer",
  });
  offered.prepend(picture(offer.picture));
  return offered;
}

/** @param {Controller} controller @param {Finished} table @param {AbortSignal} signal
 * @param {HTMLElement} news From its room. */
function openResult({ connection, display }, table, signal, news) {
  const showing = childOf(signal);
  const ending = display.game.ending(table, showing.signal);
  // In a room, the room is where the next game starts, and the host's pages are not offered.
  /** @type {Partial<Ending> | undefined} */
  const inRoom = connection.access && {
    again: t("room.back"),
    next: connection.access.room,
    links: [],
    offer: undefined,
    extras: [],
  };
  const replay = button(t("ending.replay"), `#/replay/${table.id}`);
  const {
    title,
    body,
    kind = "",
    offer,
    extras = [],
    links,
    again = t("ending.again"),
    next,
  } = { ...ending, links: [...(ending.links ?? []), replay], ...inRoom };
  const rematch = () => (next ? go(next) : playAgain(table, signal));
  const afterwards = connection.access?.afterwards?.();
  const buttons = h(
    "div",
    { class: "afterwards", inert: true },
    afterwards ??
      actions(
        button(t("home"), "#/", { icon: "home", bare: true, kind: "big" }),
        button(again, rematch, { icon: "again", kind: "go big" }),
        offer && offerButton(table, offer, signal),
        ...extras,
        gardenLinks(table),
      ),
    h(
      "div",
      { class: "actions minor" },
      links ?? [],
      button(t("ending.look"), () => dialog.close()),
    ),
    display.game.forChildren && muteButton(),
  );
  const dialog = openDialog(
    title,
    [h("div", { class: "finale" }, body, connection.access && news), buttons],
    `ending ${kind}`,
  );
  dialog.addEventListener("close", () => showing.abort());
  showing.signal.addEventListener("abort", () => dialog.close());
  display.caption(title);
  // A child who is still tapping must not tap the party away.
  pause(display.game.forChildren ? 1500 : 0).then(() => buttons.removeAttribute("inert"));
  return !afterwards && button(again, rematch, { icon: "again", bare: true, kind: "go" });
}

/** @type {(room: import("../shared/wire.js").RoomDescription) => string} */
function raceNews({ race, results, places }) {
  const count = places.filter(({ over }) => over === false).length;
  if (results) return t("room.resultsReady");
  return race && count ? t("room.stillRacing", { count }) : "";
}

/** The ending lasts exactly as long as the table stays as it finished. */
export class EndingScreen {
  /** Its buttons for the bar. */
  tools = h("div", { class: "tools", hidden: true });
  /** @type {{undos: number, followedBy: string, life: AbortController} | null} */
  #current = null;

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
    await pause(600);
    if (signal.aborted || controller.connection.signal.aborted) return;
    const { access } = controller.connection;
    const news = h("div", { role: "status", class: "race-news" });
    if (access && !access.afterwards)
      followRoom(table, access.room, signal, (room) => {
        const text = raceNews(room);
        if (text === (news.firstChild?.textContent ?? "")) return;
        const see = room.results && button(t("room.seeResults"), access.room, { icon: "star" });
        fill(news, h("p", {}, text), see);
        controller.display.caption(text);
      });
    const open = () => openResult(controller, table, signal, news);
    const result = button(t("ending.result"), open, { icon: "star", bare: true });
    fill(this.tools, result, open());
    this.tools.hidden = false;
  }
}
