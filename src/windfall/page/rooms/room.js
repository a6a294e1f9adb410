// A room's own page: for a guest, for the host, and on a big screen.

import { squirrel } from "../art/woodland.js";
import { api, hostKey } from "../shared/api.js";
import { gameFacts, gameModule } from "../shared/catalogue.js";
import { button, field, fill, h, picture, refill, select } from "../shared/dom.js";
import { actions, go, panel, showPage } from "../shared/page.js";
import { t } from "../shared/words.js";
import { invitation } from "./invitation.js";
import { doorToken, keepToken, roomAddress, tokensFor, watchRoom } from "./member.js";
import { called, freeCharacters, placeLine, takePlace } from "./places.js";

/** @import { Result, Room } from "./member.js" */

/** The table that this device should be at now, if there is just one.
 * @type {(room: Room, screen: boolean) => string | undefined} */
function tableFor({ id, phase, race, places }, screen) {
  if (phase !== "playing") return undefined;
  if (screen) return race ? undefined : `#/play/${places[0].table}/${id}/screen`;
  const tables = new Set(
    places.filter((place) => place.id in tokensFor(id) && !place.over).map(({ table }) => table),
  );
  return tables.size === 1 ? `#/play/${[...tables][0]}/${id}` : undefined;
}

/** @type {(results: Result[], still: (scene: any) => string) => HTMLElement} */
const raceResults = (results, still) =>
  panel(
    t("room.results"),
    h(
      "ol",
      { class: "gallery" },
      results.map(({ place, seat, scene, score, tokens, dice }) =>
        h(
          "li",
          {},
          h("strong", {}, t("board.line", { place, name: called(seat) })),
          picture(still(scene), "still"),
          h("p", { class: "small" }, t("room.result", { score, tokens, dice })),
        ),
      ),
    ),
  );

/** @type {(room: Room, bot: HTMLSelectElement, first: HTMLSelectElement) => HTMLElement[]} */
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
  const start = () => api(`rooms/${id}/games`, { body: { first: Number(first.value) } });
  const undo = async () =>
    api(`tables/${places[0].table}/undo`, {
      body: { version: (await api(`tables/${places[0].table}`)).version },
    });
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
          () => api(`rooms/${id}/places`, { body: { character, bot: bot.value } }),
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
    keepToken(id, "watch", key);
    history.replaceState(null, "", roomAddress(id, screen));
  }
  /** @type {Room} */
  let room = await api(`rooms/${id}`, { token: doorToken(id), signal: visit.signal });
  const [game, { [room.game]: facts }] = await Promise.all([gameModule(room.game), gameFacts()]);
  const hosting = !screen && !!hostKey();
  const bot = select(
    t("room.bot"),
    [...new Set([facts.usual_bot, ...facts.bots])].map((each) => [
      each,
      t(`${room.game}.bot.${each}`),
    ]),
  );
  const first = h("select");
  const name = h("input", { maxlength: 60, autocomplete: "off" });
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
    const seated = places.some((place) => place.id in tokensFor(id));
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
    fill(
      results,
      room.results && raceResults(room.results, (scene) => game.still?.(scene, facts.pieces) ?? ""),
    );
  }

  /** @param {string} character */
  function pickButton(character) {
    const pick = button(t(`squirrel.${character}`), async () => {
      await takePlace(room, "places", { character, name: name.value });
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
  const hear = (/** @type {Room} */ news) => {
    const changed =
      JSON.stringify(news) !== JSON.stringify(room) || status.textContent === t("error.0");
    room = news;
    if (changed) redraw();
  };
  watchRoom(id, visit.signal, hear, (refused) =>
    refused ? go(location.hash) : fill(status, t("error.0")),
  );
}
