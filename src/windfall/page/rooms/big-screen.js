// A room on a big screen: who has come, how a race is going, and its results.

import { stayAwake } from "../base/awake.js";
import { hostKey } from "../base/backend.js";
import { h, picture } from "../base/dom.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { fitTiles, nameTag, tiles, wall, wayIn } from "../lobby/wall.js";
import { calledBy } from "../table/players.js";
import { roomAddress } from "./access.js";
import { portrait, roomTitle, statusOf } from "./members.js";
import { standing } from "./results.js";

/** @import { GameModule } from "../table/types.js" */
/** @import { GameFacts, RaceResult, RoomDescription, RoomMember } from "../base/wire.js" */

/** @type {(room: RoomDescription, member: RoomMember) => HTMLElement} */
const memberTile = (room, member) =>
  h(
    "li",
    { key: member.id, "data-done": !!member.over },
    h(
      "div",
      { class: "member" },
      picture(portrait(member, room.phase === "waiting" || !!member.over)),
      nameTag("strong", calledBy(member)),
      h("span", { class: "state" }, statusOf(room, member).join("\n")),
    ),
  );

/** @type {(result: RaceResult, game: GameModule, facts: GameFacts) => HTMLElement} */
function resultTile(result, game, { pieces }) {
  const { place, seat, score } = result;
  const shown = game.raceResult?.(result, pieces);
  return h(
    "li",
    { "data-place": result.ranked && place },
    h(
      "div",
      { class: "result" },
      h("strong", { dir: "auto" }, standing(result)),
      picture(portrait(seat, true), "racer"),
      shown && picture(shown.drawing, "still"),
      h("span", { class: "score", "aria-hidden": "true" }, String(score)),
      h("span", { class: "state" }, shown?.text ?? t("room.score", { score })),
    ),
  );
}

/** @type {(room: RoomDescription) => string} */
function headline({ phase, members, results }) {
  if (results) return t("room.results");
  if (phase === "waiting") return t("wall.here", { count: members.length });
  return t("wall.done", { count: members.filter(({ over }) => over).length, all: members.length });
}

/** @type {(room: RoomDescription, game: GameModule, facts: GameFacts) => HTMLElement} */
function roomTiles(room, game, facts) {
  const results = room.results?.map((result) => resultTile(result, game, facts));
  if (results) return tiles("ol", { shape: 1.3, least: 2 }, results);
  const members = room.members.map((member) => memberTile(room, member));
  return tiles("ul", { shape: 1.9, least: room.race ? 6 : room.capacity }, members);
}

/** @param {import("../lobby/following.js").Following<"watch_room">} lobby
 * @param {GameModule} game @param {GameFacts} facts */
export async function showBigScreen(lobby, game, facts) {
  await useStylesheet("lobby/wall.css");
  lobby.show((room) => {
    const joinable = !room.race || room.phase === "waiting";
    return wall(roomTitle(room), [joinable && wayIn(room), roomTiles(room, game, facts)], {
      back: hostKey() ? roomAddress(room.id) : "#/",
      tools: [h("p", { role: "status" }, lobby.lost ? t("error.0") : headline(room))],
    });
  });
  fitTiles(lobby.visit);
  stayAwake(lobby.visit.signal);
  /** The table takes this page's place, so that Back does not bounce. */
  function goToTable() {
    const { id, phase, table } = lobby.news;
    if (phase === "playing" && table) location.replace(`#/play/${table}/${id}/screen`);
  }
  lobby.listen(goToTable);
  goToTable();
}
