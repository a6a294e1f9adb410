// A room's own page, for a guest and for the host.

import { squirrel } from "../art/woodland.js";
import { button, field, h, nameInput, picture } from "../base/dom.js";
import { isHost } from "../base/host-key.js";
import { languageButton } from "../base/languages.js";
import { actions, go, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { Following } from "../lobby/following.js";
import { invitation } from "../lobby/invitation.js";
import { keepInvitation, recoverMembers } from "../lobby/tickets.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";
import { joinRoom, ownMembers, roomAddress, roomSource } from "./access.js";
import { bound, hostControls, startBar } from "./controls.js";
import { freeCharacters, inPlay, memberLine, roomTitle } from "./members.js";
import { raceResults } from "./results.js";

/** @import { GameFacts, RoomDescription } from "../base/wire.js" */
/** @import { GameModule } from "../table/types.js" */

/** @typedef {import("./members.js").Device & {game: GameModule, facts: GameFacts, entries: import("./controls.js").Entries}} Here */

/** What a guest is waiting for. @type {(room: RoomDescription) => string} */
export function guestsStatus(room) {
  const { phase, members, capacity } = room;
  if (ownMembers(room).length) return phase === "playing" ? "" : t("room.waiting");
  if (members.some(({ vacant }) => vacant)) return t("room.claimable");
  if (members.length === capacity) return t("room.full");
  return phase === "playing" ? t("room.late") : "";
}

/** @type {(room: RoomDescription, here: Here) => HTMLElement | false} */
function joiningPanel(room, { entries, join }) {
  const seated = ownMembers(room).length > 0;
  const picks = freeCharacters(room).map((character) => {
    const pick = () => join({ character, name: entries.name });
    return button(t(`squirrel.${character}`), pick, { art: picture(squirrel(character, "happy")) });
  });
  const claims = room.members
    .filter((member) => seated && member.vacant && !(room.race && room.phase === "playing"))
    .map((member) =>
      button(t("room.claimToo", { name: calledBy(member) }), () => join({ member_id: member.id })),
    );
  if (!picks.length && !claims.length) return false;
  return h(
    "section",
    { class: "panel", key: "joining" },
    h("h2", {}, t(seated ? "room.another" : "room.pick")),
    picks.length > 0 && [
      field(t("setup.yourName"), nameInput(bound(entries, "name"))),
      h("div", { class: "picks" }, picks),
    ],
    claims.length > 0 && actions(...claims),
  );
}

/** @type {(room: RoomDescription, here: Here) => HTMLElement} */
function membersPanel(room, here) {
  const lines = room.members.map((member) => memberLine(room, member, here));
  const watch = t(room.phase === "over" ? "room.ending" : "room.watch");
  return h(
    "section",
    { class: "panel", key: "members" },
    h("h2", {}, t("room.who")),
    lines.length ? h("ul", { class: "games members" }, lines) : h("p", {}, t("room.nobody")),
    room.table && actions(button(watch, `#/play/${room.table}/${room.id}`)),
    here.hosting && hostControls(room, here.facts, here.entries),
  );
}

/** Once games have begun, their players matter more than the way in.
 * @type {(room: RoomDescription, members: HTMLElement) => HTMLElement} */
function hostsPanels(room, members) {
  const screen = button(t("join.screen"), roomAddress(room.id, true), { kind: "plain" });
  const wayIn = panel("", invitation(room), actions(screen));
  return h("div", { class: "turns" }, room.round ? [members, wayIn] : [wayIn, members]);
}

/** @type {(room: RoomDescription, here: Here, lost: boolean) => HTMLElement[]} */
function roomPage(room, here, lost) {
  const { hosting, game, facts } = here;
  const [members, joining] = [membersPanel(room, here), joiningPanel(room, here)];
  const people = hosting ? hostsPanels(room, members) : members;
  const start = hosting && startBar(room, facts, here.entries);
  const status = lost ? t("error.0") : !hosting && guestsStatus(room);
  const body = [
    h("p", { role: "status", class: "centred" }, status),
    room.results && raceResults(t("room.results"), room.results, game, facts),
    ...(hosting || ownMembers(room).length ? [people, start, joining] : [joining, people]),
  ];
  const frame = { back: hosting ? "#/rooms" : "#/", kind: "room", tools: [languageButton(true)] };
  return page(roomTitle(room), body, frame);
}

/** Gives what takes this device to its table, if it has just one. With `stay`, not until the next game.
 * @type {(lobby: Following<"watch_room">, stay: boolean) => () => void} */
const usher = (lobby, stay) => () => {
  const room = lobby.news;
  stay &&= room.phase === "playing";
  const [table, ...more] = new Set(
    ownMembers(room).flatMap((own) => (inPlay(own) && own.table) || []),
  );
  if (stay || !table || more.length || lobby.visit.signal.aborted) return;
  stay = true;
  // So that Back comes to rest here, and does not bounce to the table.
  history.replaceState(history.state, "", `${roomAddress(room.id)}?stay`);
  go(`#/play/${table}/${room.id}`);
};

/** @param {Following<"watch_room">} lobby @param {GameModule} game @param {GameFacts} facts */
async function showRoom(lobby, game, facts) {
  const [hosting] = await Promise.all([isHost(), recoverMembers(lobby.news.id)]);
  const goToTable = usher(lobby, lobby.visit.query.has("stay"));
  /** @type {Here} */
  const here = {
    game,
    facts,
    hosting,
    entries: { name: "", bot: facts.usual_bot, first: "" },
    async join(who) {
      await joinRoom(lobby.news, here.hosting, who);
      here.entries.name = "";
      goToTable();
      await redraw();
    },
  };
  const redraw = lobby.show((room) => roomPage(room, here, lobby.lost));
  let wasLost = false;
  lobby.listen(async () => {
    // A restart, which breaks the feed, may have changed the host key.
    const returned = wasLost && !lobby.lost;
    wasLost = lobby.lost;
    if (returned) here.hosting = await isHost().catch(() => here.hosting);
    if ((await recoverMembers(lobby.news.id)) || returned) redraw();
    goToTable();
  });
  goToTable();
}

/** `#/room/ID`, and `/screen` after it for a big screen. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [[id], screen, key] = [visit.path, visit.path[1] === "screen", visit.query.get("key")];
  if (key) {
    keepInvitation({ id, is_class: false }, key);
    history.replaceState(history.state, "", roomAddress(id, screen));
  }
  const lobby = new Following(visit, roomSource(id));
  const [isOpen] = await Promise.all([lobby.connect(), useStylesheet("rooms/rooms.css")]);
  if (!isOpen) return;
  const [game, facts] = await Promise.all([
    gameModule(lobby.news.game),
    gameFacts(lobby.news.game),
  ]);
  await (screen ? (await import("./big-screen.js")).showBigScreen : showRoom)(lobby, game, facts);
}
