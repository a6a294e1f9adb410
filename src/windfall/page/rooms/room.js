// A room's own page: for a guest, for the host, and on a big screen.

import { squirrel } from "../art/woodland.js";
import { call, hostKey } from "../shared/backend.js";
import { gameFacts, gameModule } from "../shared/catalogue.js";
import { button, field, fill, h, picture, refill, select } from "../shared/dom.js";
import { LONGEST_NAME } from "../shared/limits.js";
import { actions, go, panel, showPage } from "../shared/page.js";
import { t } from "../shared/words.js";
import { invitation } from "./invitation.js";
import { accessTokens, keepAccessToken, roomAddress, watchRoom, watchToken } from "./member.js";
import { called, freeCharacters, placeLine, takePlace } from "./places.js";

/** @import { GameModule } from "../shared/types.js" */
/** @import { GameFacts, RaceResult, RoomDescription } from "../shared/wire.js" */

/** The table that this device should be at now, if there is just one.
 * @type {(room: RoomDescription, screen: boolean) => string | undefined} */
function tableFor({ id, phase, race, places }, screen) {
  if (phase !== "playing") return undefined;
  if (screen) return race ? undefined : `#/play/${places[0].table}/${id}/screen`;
  const tables = new Set(
    places.filter((place) => place.id in accessTokens(id) && !place.over).map(({ table }) => table),
  );
  return tables.size === 1 ? `#/play/${[...tables][0]}/${id}` : undefined;
}

/** @type {(results: RaceResult[], game: GameModule, facts: GameFacts) => HTMLElement} */
function raceResults(results, game, { pieces }) {
  const lines = results.map((result) => {
    const { place, seat, score } = result;
    const shown = game.raceResult?.(result, pieces);
    return h(
      "li",
      {},
      h("strong", {}, t("board.line", { place, name: called(seat) })),
      shown && picture(shown.drawing, "still"),
      h("p", { class: "small" }, shown?.text ?? t("room.score", { score })),
    );
  });
  return panel(t("room.results"), h("ol", { class: "gallery" }, lines));
}

/** @type {(room: RoomDescription, bot: HTMLSelectElement, first: HTMLSelectElement) => HTMLElement[]} */
function hostControls(room, bot, first) {
  const { id, phase, race, places } = room;
  const [character] = freeCharacters(room).slice(-1);
  const chosen = first.value;
  fill(
    first,
    places.map((place, seat) =>
      h("option", { value: seat, selected: chosen === String(seat) }, called(place)),
    ),
  );
  const start = () =>
    call("start_game", { room_id: id, first: phase === "over" ? null : Number(first.value) });
  async function undo() {
    const { id: table_id, version } = await call("look", { table_id: places[0].table ?? "" });
    await call("undo", { table_id, version });
  }
  return [
    h(
      "div",
      { class: "fields" },
      field(t("room.bot"), bot),
      phase === "waiting" &&
        !race &&
        places.length > 1 &&
        field(t(`${room.game}.ask.first`), first),
    ),
    actions(
      character &&
        button(
          t("room.addBot"),
          () => call("take_place", { room_id: id, character, bot: bot.value }),
          { icon: "robot" },
        ),
      phase !== "playing" &&
        places.length > 0 &&
        button(t(phase === "over" ? "room.rematch" : "room.start"), start, {
          icon: "play",
          kind: "go",
        }),
      phase === "playing" && !race && button(t("play.undo"), undo, { icon: "undo" }),
      button(t("join.screen"), roomAddress(id, true)),
    ),
  ];
}

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const [[id], screen, key] = [visit.path, visit.path[1] === "screen", visit.query.get("key")];
  if (key) {
    keepAccessToken(id, "watch", key);
    history.replaceState(history.state, "", roomAddress(id, screen));
  }
  if (screen) return (await import("./big-screen.js")).show(visit);
  let room = await call(
    "look_in",
    { room_id: id },
    { token: watchToken(id), signal: visit.signal },
  );
  const [game, facts] = await Promise.all([gameModule(room.game), gameFacts(room.game)]);
  const hosting = !screen && !!hostKey();
  const bot = select(
    t("room.bot"),
    [...new Set([facts.usual_bot, ...facts.bots])].map((each) => [
      each,
      t(`${room.game}.bot.${each}`),
    ]),
  );
  const first = h("select");
  const name = h("input", { maxlength: LONGEST_NAME, autocomplete: "off" });
  const nameField = field(t("setup.yourName"), name);
  const [picks, ask] = [h("div", { class: "picks" }), h("h2")];
  const joining = panel("", ask, nameField, picks);
  const [results, members, status] = [
    h("div"),
    panel(""),
    h("p", { role: "status", class: "centred" }),
  ];
  let stay = visit.query.has("stay");

  function redraw() {
    stay &&= room.phase === "playing";
    const table = tableFor(room, screen);
    if (table && !stay) return go(table);
    const { places, phase, race } = room;
    const seated = places.some((place) => place.id in accessTokens(id));
    const free = screen ? [] : freeCharacters(room);
    joining.hidden = !free.length;
    fill(ask, t(seated ? "room.another" : "room.pick"));
    refill(picks, ...free.map(pickButton));
    const lines = places.map((place) =>
      placeLine(room, place, { screen, hostBot: hosting ? () => bot.value : null, redraw }),
    );
    refill(
      members,
      h("h2", {}, t("room.who")),
      lines.length ? h("ul", { class: "games members" }, lines) : h("p", {}, t("room.nobody")),
      phase !== "waiting" &&
        !race &&
        actions(button(t("room.watch"), `#/play/${places[0].table}/${id}`)),
      ...(hosting ? hostControls(room, bot, first) : []),
    );
    fill(status, !hosting && phase !== "playing" && t("room.waiting"));
    fill(results, room.results && raceResults(room.results, game, facts));
  }

  /** @param {string} character */
  function pickButton(character) {
    const pick = button(t(`squirrel.${character}`), async () => {
      await takePlace(id, character, name.value);
      name.value = "";
      redraw();
    });
    pick.prepend(picture(squirrel(character, "happy")));
    return pick;
  }

  const invite = (hosting || screen) && panel("", invitation(room));
  const body = [
    results,
    !hosting && joining,
    h("div", { class: invite && "turns" }, invite, members),
    status,
    hosting && joining,
  ];
  const title = t("room.title", { game: t(`${room.game}.title`), number: room.number });
  showPage(visit, title, body, {
    back: hosting ? "#/rooms" : "#/",
    kind: screen ? "big-screen" : "",
  });
  redraw();
  const hear = (/** @type {RoomDescription} */ news) => {
    const changed =
      JSON.stringify(news) !== JSON.stringify(room) || status.textContent === t("error.0");
    room = news;
    if (changed) redraw();
  };
  watchRoom(id, visit.signal, hear, (refused) =>
    refused ? go(location.hash) : fill(status, t("error.0")),
  );
}
