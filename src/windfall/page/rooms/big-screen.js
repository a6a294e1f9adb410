// A room on a big screen: who has come, how a race is going, and its results.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { hostKey } from "../base/backend.js";
import { fill, h, picture } from "../base/dom.js";
import { liveList, setPicture, setText } from "../base/live.js";
import { reopen } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { roomAddress, watchRoom } from "../lobby/member.js";
import { fitTiles, setName, showWall, wayIn } from "../lobby/wall.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { enterRoom } from "./closed.js";
import { called, statusOf } from "./places.js";
import { standing } from "./results.js";

/** @import { Part } from "../base/live.js" */
/** @import { GameModule } from "../table/types.js" */
/** @import { GameFacts, PlaceLine, RaceResult, RoomDescription, ShownSeat } from "../base/wire.js" */

/** @type {(seat: ShownSeat, happy: boolean) => string} */
const portrait = ({ character, bot }, happy) =>
  squirrel(
    SQUIRRELS.includes(character) ? character : SQUIRRELS[0],
    happy ? "happy" : "calm",
    !!bot,
  );

/** @returns {Part<{room: RoomDescription, place: PlaceLine}>} */
function memberTile() {
  const [face, name, state] = [picture(""), h("strong"), h("span", { class: "state" })];
  const element = h("li", {}, h("div", { class: "member" }, face, name, state));
  return {
    element,
    update({ room, place }) {
      setPicture(face, portrait(place, room.phase === "waiting" || !!place.over));
      setName(name, called(place));
      setText(state, statusOf(room, place).join("\n"));
      element.classList.toggle("done", !!place.over);
    },
  };
}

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
      h("strong", {}, standing(result)),
      picture(portrait(seat, true), "racer"),
      shown && picture(shown.drawing, "still"),
      h("span", { class: "score", "aria-hidden": "true" }, String(score)),
      h("span", { class: "state" }, shown?.text ?? t("room.score", { score })),
    ),
  );
}

/** @type {(room: RoomDescription) => string} */
function headline({ phase, places, results }) {
  if (results) return t("room.results");
  if (phase === "waiting") return t("wall.here", { count: places.length });
  return t("wall.done", { count: places.filter(({ over }) => over).length, all: places.length });
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  const [id] = path;
  const first = await enterRoom(visit, id);
  if (!first) return;
  const [game, facts] = await Promise.all([
    gameModule(first.game),
    gameFacts(first.game),
    useStylesheet("lobby/wall.css"),
  ]);
  const [status, invitation] = [h("p", { role: "status" }), wayIn(first)];
  const [members, results] = [h("ul", { "aria-label": t("room.who") }), h("ol")];
  const showMembers = liveList(members, ({ place }) => place.id, memberTile);
  fitTiles(members, signal, { shape: 1.9, least: first.race ? 6 : first.capacity });
  fitTiles(results, signal, { shape: 1.3, least: 2 });
  const { address } = first;
  let ranked = "";

  /** @param {RoomDescription} room */
  function draw(room) {
    const { phase, race, places } = room;
    if (room.address !== address) return reopen();
    // The table takes this page's place, so that Back does not bounce.
    if (phase === "playing" && !race) return location.replace(`#/play/${room.table}/${id}/screen`);
    setText(status, headline(room));
    invitation.hidden = race && phase !== "waiting";
    [members.hidden, results.hidden] = [!!room.results, !room.results];
    showMembers(places.map((place) => ({ room, place })));
    if (ranked === JSON.stringify(room.results)) return;
    ranked = JSON.stringify(room.results);
    fill(
      results,
      room.results?.map((result) => resultTile(result, game, facts)),
    );
  }

  const title = t("room.title", { game: t(`${first.game}.title`), number: first.number });
  showWall(visit, title, {
    back: hostKey() ? roomAddress(id, false) : "#/",
    status,
    body: [invitation, members, results],
    tools: [h("p", { class: "code" }, first.code)],
  });
  draw(first);
  watchRoom(id, signal, draw, (refused) => (refused ? reopen() : setText(status, t("error.0"))));
}
