// The host's controls in a room.

import { call } from "../base/backend.js";
import { button, field, h, select } from "../base/dom.js";
import { actions } from "../base/page.js";
import { hasWords, t } from "../base/words.js";
import { calledBy } from "../table/players.js";
import { freeCharacters } from "./members.js";

/** @import { GameFacts, RoomDescription } from "../base/wire.js" */

/** What has been typed and chosen on a room's page. `first` is a member's id.
 * @typedef {{name: string, bot: string, first: string}} Entries */

/** The attributes of a control that shows one of the entries, and keeps it up to date.
 * @type {(entries: Entries, key: keyof Entries) => object} */
export const bound = (entries, key) => ({
  value: entries[key],
  oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
    entries[key] = target.value;
  },
});

/** A solitaire's own words for a bot invite one to watch it. @type {(game: string, bot: string) => string} */
const botName = (game, bot) =>
  t(hasWords(`${game}.racer.${bot}`) ? `${game}.racer.${bot}` : `${game}.bot.${bot}`);

/** @type {(room: RoomDescription, entries: Entries) => HTMLElement | false} */
function firstField({ game, race, phase, members }, entries) {
  if (race || phase === "playing" || members.length < 2) return false;
  /** @type {[string, string][]} */
  const choices = members.map((member) => [member.id, calledBy(member)]);
  if (phase === "over") choices.unshift(["", t("room.first.usual")]);
  const [value] = choices.find(([id]) => id === entries.first) ?? choices[0];
  const question = t(phase === "over" ? "room.first" : `${game}.ask.first`);
  return field(question, select(question, choices, { ...bound(entries, "first"), value }));
}

/** @type {(room: RoomDescription, entries: Entries) => Promise<void>} */
async function start({ id, members, phase, race }, entries) {
  const chosen = members.findIndex((member) => member.id === entries.first);
  const usual = race || phase === "over" ? null : 0;
  await call("start_game", { lobby_id: id, first: chosen < 0 ? usual : chosen });
  entries.first = "";
}

/** It stays in view, however long the list of members above it is.
 * @type {(room: RoomDescription, facts: GameFacts, entries: Entries) => HTMLElement | false} */
export function startBar(room, { seats }, entries) {
  if (room.phase === "playing" || room.members.length < seats.least) return false;
  const label = t(room.phase === "over" ? "room.rematch" : "room.start");
  return h(
    "div",
    { class: "actions start-bar", key: "start" },
    button(label, () => start(room, entries), { icon: "play", kind: "go big" }),
  );
}

/** @param {string} table_id */
async function takeBack(table_id) {
  await call("undo", { table_id, version: (await call("look", { table_id })).version });
}

/** @type {(room: RoomDescription, facts: GameFacts, entries: Entries) => (HTMLElement | false)[]} */
export function hostControls(room, { bots, usual_bot, seats }, entries) {
  const { id, game, race, phase, members, round } = room;
  /** @type {[string, string][]} */
  const kinds = [...new Set([usual_bot, ...bots])].map((each) => [each, botName(game, each)]);
  const [character, playing] = [freeCharacters(room).at(-1), phase === "playing"];
  const addBot = () => call("add_bot", { lobby_id: id, character, bot: entries.bot });
  return [
    !!character &&
      h(
        "div",
        { class: "fields" },
        field(t("room.bot"), select(t("room.bot"), kinds, bound(entries, "bot"))),
        button(t("room.addBot"), addBot, { icon: "robot" }),
      ),
    firstField(room, entries),
    members.length < seats.least &&
      members.length > 0 &&
      h("p", { class: "small" }, t("room.short", { count: seats.least })),
    actions(
      playing && !race && button(t("play.undo"), () => takeBack(room.table), { icon: "undo" }),
      round > Number(playing) && button(t("rounds.title"), `#/rounds/${id}`),
    ),
  ];
}
