// The home page: three doors, one for each game.

import { acorn } from "../art/woodland.js";
import { joinPanel } from "../rooms/join.js";
import { api, Refusal } from "../shared/api.js";
import { gameCover, gameFacts } from "../shared/catalogue.js";
import { button, fill, h, picture } from "../shared/dom.js";
import { actions, landscape, panel } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @typedef {{id: string, game: string, over: boolean, room: string}} Line */

/** @type {(name: string, recent: Line[]) => Promise<HTMLElement>} */
async function door(name, recent) {
  const latest = recent.find(({ game, room }) => game === name && !room);
  const unfinished = latest && !latest.over;
  return h(
    "li",
    { class: "door" },
    h(
      "a",
      { href: `#/new/${name}` },
      picture(await gameCover(name), "cover"),
      h("h2", {}, t(`${name}.title`)),
      h("p", {}, t(`${name}.blurb`)),
    ),
    unfinished &&
      button(t("home.resume"), `#/play/${latest.id}`, { icon: "play", kind: "go resume" }),
  );
}

/** @param {import("../shared/types.js").Visit} visit */
export async function show({ root, signal }) {
  const recent = await api("tables", { signal }).catch((error) => {
    if (error instanceof Refusal && [401, 403].includes(error.status)) return null;
    throw error;
  });
  const names = Object.keys(await gameFacts());
  const body = recent
    ? [
        h(
          "ul",
          { class: "doors" },
          await Promise.all(names.map((name) => door(name, recent.tables))),
        ),
        actions(
          button(t("history.title"), "#/history", { icon: "clock" }),
          button(t("rooms.title"), "#/rooms", { icon: "devices" }),
        ),
      ]
    : [joinPanel(), panel("", h("p", {}, t("home.hostLink")))];
  signal.throwIfAborted();
  const title = h("h1", { tabindex: -1 }, picture(acorn()), t("windfall"));
  fill(
    root,
    landscape(),
    h(
      "div",
      { class: "page home" },
      h("header", {}, title),
      body,
      h("p", { class: "credit" }, t("home.credit")),
    ),
  );
}
