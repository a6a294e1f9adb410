// The host's controls in a room. They stay in the page, so news never shuts an open list.

import { call } from "../base/backend.js";
import { button, field, fill, h, select } from "../base/dom.js";
import { setText } from "../base/live.js";
import { actions } from "../base/page.js";
import { hasWords, t } from "../base/words.js";
import { roomAddress } from "../lobby/member.js";
import { called, freeCharacters } from "./places.js";

/** @import { GameFacts, RoomDescription } from "../base/wire.js" */

/** A solitaire's own words for a bot invite one to watch it. @type {(game: string, bot: string) => string} */
const botName = (game, bot) =>
  t(hasWords(`${game}.racer.${bot}`) ? `${game}.racer.${bot}` : `${game}.bot.${bot}`);

/** @param {RoomDescription} room @param {GameFacts} facts */
export function hostControls(room, facts) {
  const { id: room_id, game, race, group } = room;
  const bot = select(
    t("room.bot"),
    [...new Set([facts.usual_bot, ...facts.bots])].map((each) => [each, botName(game, each)]),
  );
  const first = h("select");
  const firstField = field(t("room.first"), first);
  const addBot = button(
    t("room.addBot"),
    () => call("take_place", { room_id, character: freeCharacters(room).at(-1), bot: bot.value }),
    { icon: "robot" },
  );
  function begin() {
    const chosen = room.places.findIndex(({ id }) => id === first.value);
    return call("start_game", { room_id, first: chosen < 0 ? null : chosen });
  }
  const [start, rematch] = ["room.start", "room.rematch"].map((words) =>
    button(t(words), begin, { icon: "play", kind: "go" }),
  );
  async function takeBack() {
    const { id: table_id, version } = await call("look", { table_id: room.table });
    await call("undo", { table_id, version });
  }
  const undo = button(t("play.undo"), takeBack, { icon: "undo" });
  const rounds = button(t("rounds.title"), `#/rounds/${group}`);
  const short = h("p", { class: "small" }, t("room.short", { count: facts.seats.least }));
  let [listed, round] = ["", room.round];

  function listPlayers() {
    const choices = room.places.map((place) => [place.id, called(place)]);
    if (room.phase === "over") choices.unshift(["", t("room.first.usual")]);
    const chosen = round === room.round ? first.value : "";
    if (listed === JSON.stringify([choices, room.round])) return;
    [listed, round] = [JSON.stringify([choices, room.round]), room.round];
    fill(
      first,
      choices.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
    );
  }

  /** @param {RoomDescription} news */
  function update(news) {
    room = news;
    const { phase, places } = room;
    const enough = places.length >= facts.seats.least;
    firstField.hidden = race || phase === "playing" || places.length < 2;
    if (!firstField.hidden) {
      setText(firstField.children[0], t(phase === "over" ? "room.first" : `${game}.ask.first`));
      listPlayers();
    }
    addBot.hidden = !freeCharacters(room).length;
    start.hidden = phase !== "waiting" || !enough;
    rematch.hidden = phase !== "over" || !enough;
    short.hidden = enough || !places.length;
    undo.hidden = phase !== "playing" || race;
    rounds.hidden = room.round < (phase === "playing" ? 2 : 1);
  }

  const elements = [
    h("div", { class: "fields" }, field(t("room.bot"), bot), firstField),
    short,
    actions(
      addBot,
      start,
      rematch,
      undo,
      rounds,
      button(t("join.screen"), roomAddress(room_id, true)),
    ),
  ];
  return { elements, update, chosenBot: () => bot.value };
}
