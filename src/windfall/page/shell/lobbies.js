// Every open room and class on one page, for a parent or a teacher.

import { call, isSite } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { dayName, t } from "../base/words.js";
import { className } from "../classes/wording.js";
import { offerToClose, offerToDeleteLobby } from "../lobby/closing.js";
import { offerPairing } from "../lobby/pairing.js";

/** @import { DamagedLobby, LobbyLine, LobbyList } from "../base/wire.js" */

/** @type {(lobby: LobbyLine) => HTMLElement} */
function about(lobby) {
  const { id, kind, game, code, phase, paused, round, members, date } = lobby;
  if (kind === "lesson") {
    const label = t("lesson.listed", {
      name: className(lobby),
      date: dayName(date, { dateStyle: "medium" }),
    });
    return h("div", { class: "about" }, button(label, `#/lesson/${id}`, { kind: "go" }));
  }
  const name = kind === "class" ? className(lobby) : t(`${game}.title`);
  const facts = [
    paused ? t("teacher.paused") : t(`rooms.${phase}`),
    round > 0 && t("rounds.round", { round }),
    t(kind === "class" ? "teacher.here" : "wall.here", { count: members }),
    date && dayName(date, { dateStyle: "medium" }),
  ];
  const tags = facts.map((text) => text && h("span", { class: "tag" }, text));
  const address = `#/${kind === "class" ? "class" : "room"}/${id}`;
  const label = t("teacher.listed", { name, code });
  const title = isSite ? h("h2", {}, label) : button(label, address, { kind: "go" });
  return h("div", { class: "about" }, title, h("p", { class: "tags" }, tags));
}

/** @type {(lobby: DamagedLobby) => HTMLElement} */
function damage({ code, is_class, uninstalled: name }) {
  const [title, why] = name
    ? [t("teacher.listed", { name, code }), t("refusal.game.uninstalled", { name })]
    : [t(is_class ? "teacher.damaged" : "rooms.damaged"), t("rooms.damaged.why", { code })];
  return h("div", { class: "about" }, h("h2", {}, title), h("p", { class: "small" }, why));
}

/** @type {(lobby: LobbyLine | DamagedLobby) => HTMLElement} */
function line(lobby) {
  const [{ id }, is_lesson] = [lobby, "kind" in lobby && lobby.kind === "lesson"];
  const is_class = "damaged" in lobby ? lobby.is_class : is_lesson || lobby.kind === "class";
  const erase = () => offerToDeleteLobby({ id, is_class, is_lesson });
  return h(
    "li",
    { key: id },
    "damaged" in lobby ? damage(lobby) : about(lobby),
    actions(
      !is_class && button(t("rooms.close"), () => offerToClose(id), { kind: "plain" }),
      button(t(is_lesson ? "lesson.delete" : is_class ? "teacher.delete" : "rooms.delete"), erase, {
        kind: "plain",
      }),
    ),
  );
}

/** @param {LobbyList["lobbies"]} lobbies */
const lines = (lobbies) => h("ul", { class: "games lobbies" }, lobbies.map(line).reverse());

/** @param {LobbyList} list */
const draw = ({ lobbies }) =>
  page(t("rooms.title"), [
    panel("", lobbies.length ? lines(lobbies) : h("p", {}, t("rooms.none"))),
    actions(
      button(t("rooms.pair"), offerPairing, { icon: "devices" }),
      button(t("join.title"), "#/join"),
    ),
  ]);

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("classes/teacher.css");
  const load = () => call("list_lobbies", {}, { signal: visit.signal });
  if (!isSite) return void (await showStored(visit, load, draw));
  const [{ noRooms }, { fromBackups }] = await Promise.all([
    import("../site/no-rooms.js"),
    import("../site/home-notes.js"),
  ]);
  /** @param {LobbyList} list */
  function drawKept({ lobbies }) {
    const kept = fromBackups(lobbies);
    return page(t("rooms.title"), [
      kept.length > 0 &&
        panel(t("rooms.site.kept"), h("p", {}, t("rooms.site.kept.why")), lines(kept)),
      ...noRooms(),
    ]);
  }
  await showStored(visit, load, drawKept, { lobbies: [] });
}
