// A room's own page, for a guest and for the host.

import { squirrel } from "../art/woodland.js";
import { button, field, fill, h, picture, refill } from "../base/dom.js";
import { isHost } from "../base/host-key.js";
import { languageButton } from "../base/languages.js";
import { LONGEST_NAME } from "../base/limits.js";
import { liveList, setText } from "../base/live.js";
import { actions, go, panel, reopen, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { invitation } from "../lobby/invitation.js";
import { accessTokens, keepAccessToken, roomAddress, watchRoom } from "../lobby/member.js";
import { claimPlace, recoverPlace, takePlace } from "../lobby/tickets.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { enterRoom } from "./closed.js";
import { hostControls } from "./controls.js";
import { called, freeCharacters, placeLine } from "./places.js";
import { raceResults } from "./results.js";

/** @import { PlaceLine, RoomDescription } from "../base/wire.js" */

/** @type {(room: RoomDescription) => PlaceLine[]} */
const ownPlaces = ({ id, places }) => places.filter((place) => place.id in accessTokens(id));

/** The table that this device should be at now, if there is just one.
 * @type {(room: RoomDescription) => string | undefined} */
function tableFor(room) {
  const tables = new Set(ownPlaces(room).flatMap(({ table, over }) => (!over && table) || []));
  return tables.size === 1 ? `#/play/${[...tables][0]}/${room.id}` : undefined;
}

/** What a guest is waiting for. @type {(room: RoomDescription) => string} */
function guestsStatus(room) {
  const { phase, places, capacity } = room;
  if (ownPlaces(room).length) return phase === "playing" ? "" : t("room.waiting");
  if (places.some(({ vacant }) => vacant)) return t("room.claimable");
  if (places.length === capacity) return t("room.full");
  return phase === "playing" ? t("room.late") : "";
}

/** Calls `draw` only with something new, so that news takes away no tap.
 * @template Value @param {(value: Value) => void} draw @returns {(value: Value) => void} */
function whenChanged(draw) {
  let drawn = "";
  return (value) => {
    if (drawn !== JSON.stringify(value)) draw(value);
    drawn = JSON.stringify(value);
  };
}

/** @param {string} id @param {() => void} onSeated */
function joiningPanel(id, onSeated) {
  const name = h("input", { maxlength: LONGEST_NAME, autocomplete: "off" });
  const nameField = field(t("setup.yourName"), name);
  const [ask, picks, claims] = [h("h2"), h("div", { class: "picks" }), actions()];
  const element = panel("", ask, nameField, picks, claims);

  /** @param {string} character */
  function pickButton(character) {
    const pick = button(t(`squirrel.${character}`), async () => {
      await takePlace(id, character, name.value);
      name.value = "";
      onSeated();
    });
    pick.prepend(picture(squirrel(character, "happy")));
    return pick;
  }
  /** @param {{id: string, name: string}} place */
  const claimButton = (place) =>
    button(t("room.claimToo", place), () => claimPlace(id, place.id).then(onSeated));
  const showPicks = whenChanged((/** @type {string[]} */ free) =>
    refill(picks, ...free.map(pickButton)),
  );
  const showClaims = whenChanged((/** @type {{id: string, name: string}[]} */ vacant) =>
    refill(claims, ...vacant.map(claimButton)),
  );

  /** @param {RoomDescription} room */
  function update(room) {
    const [seated, free] = [ownPlaces(room).length > 0, freeCharacters(room)];
    const vacant = room.places.filter((place) => seated && place.vacant);
    setText(ask, t(seated ? "room.another" : "room.pick"));
    showPicks(free);
    showClaims(vacant.map((place) => ({ id: place.id, name: called(place) })));
    nameField.hidden = picks.hidden = !free.length;
    claims.hidden = !vacant.length;
    element.hidden = picks.hidden && claims.hidden;
  }
  return { element, update };
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("rooms/rooms.css");
  const [[id], screen, key] = [visit.path, visit.path[1] === "screen", visit.query.get("key")];
  if (key) {
    keepAccessToken(id, "watch", key);
    history.replaceState(history.state, "", roomAddress(id, screen));
  }
  if (screen) return (await import("./big-screen.js")).show(visit);
  const [entered, hosting] = await Promise.all([enterRoom(visit, id), isHost()]);
  if (!entered) return;
  let room = entered;
  const [game, facts] = await Promise.all([gameModule(room.game), gameFacts(room.game)]);
  const controls = hosting ? hostControls(room, facts) : null;
  const joining = joiningPanel(id, redraw);
  const [results, watching, nobody] = [h("div"), actions(), h("p", {}, t("room.nobody"))];
  const [list, status] = [
    h("ul", { class: "games members" }),
    h("p", { role: "status", class: "centred" }),
  ];
  const showPlaces = liveList(
    list,
    (/** @type {PlaceLine} */ place) => place.id,
    () => placeLine(() => room, { hostBot: controls?.chosenBot, redraw }),
  );
  const showResults = whenChanged((/** @type {RoomDescription["results"]} */ lines) =>
    fill(results, lines && raceResults(t("room.results"), lines, game, facts)),
  );
  const showWatching = whenChanged((/** @type {string[]} */ [table, phase]) =>
    refill(
      watching,
      table && button(t(phase === "over" ? "room.ending" : "room.watch"), `#/play/${table}/${id}`),
    ),
  );
  let stay = visit.query.has("stay");

  function redraw() {
    if (visit.signal.aborted) return;
    stay &&= room.phase === "playing";
    const table = tableFor(room);
    if (table && !stay) {
      // So that Back comes to rest here, and does not bounce to the table.
      history.replaceState(history.state, "", `${roomAddress(id, false)}?stay`);
      return go(table);
    }
    joining.update(room);
    controls?.update(room);
    showPlaces(room.places);
    showResults(room.results);
    showWatching([room.table, room.phase]);
    [list.hidden, nobody.hidden, watching.hidden] = [
      !room.places.length,
      !!room.places.length,
      !room.table,
    ];
    setText(status, hosting ? "" : guestsStatus(room));
  }

  const members = panel(t("room.who"), list, nobody, watching, controls?.elements);
  const body = hosting
    ? [
        status,
        results,
        h("div", { class: "turns" }, panel("", invitation(room)), members),
        joining.element,
      ]
    : [status, results, joining.element, members];
  const title = t("room.title", { game: t(`${room.game}.title`), number: room.number });
  showPage(visit, title, body, {
    back: hosting ? "#/rooms" : "#/",
    kind: "room",
    tools: [languageButton(true)],
  });
  redraw();

  let lost = false;
  /** @param {RoomDescription} news */
  async function hear(news) {
    const returned = lost;
    [room, lost] = [news, false];
    redraw();
    if (await recoverPlace(id)) redraw();
    // The host key is changed by a restart, which breaks the feed.
    if (returned && hosting && !(await isHost().catch(() => true)) && !visit.signal.aborted)
      reopen();
  }
  watchRoom(id, visit.signal, hear, (refused) => {
    lost = true;
    if (refused) reopen();
    else setText(status, t("error.0"));
  });
}
