// What a group of rooms has played: debriefs to print, or races' results, for any round.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { actions, panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { listed, t } from "../base/words.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { raceResults } from "./results.js";

/** @import { RoomRound, RoomRounds } from "../base/wire.js" */

/** What a room has to show, and what it lacks. Round 0 stands for each room's latest.
 * @type {(room: RoomRounds, wanted: number) => {number: number, shown?: RoomRound, lack: string}} */
function pick({ number, rounds }, wanted) {
  const among = rounds.filter((round) => !wanted || round.number === wanted);
  const lack = among.length ? (among.at(-1)?.over ? "" : "unfinished") : "unplayed";
  return { number, shown: among.filter(({ over }) => over).at(-1), lack };
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("rooms/rooms.css");
  const { path, signal } = visit;
  const [group, wanted] = [path[0], Number(path[1]) || 0];
  const { game: name, rooms } = await call("list_rounds", { group }, { signal });
  const [game, facts] = await Promise.all([gameModule(name), gameFacts(name)]);

  /** @type {(room: number, round: RoomRound) => Promise<HTMLElement>} */
  async function page(room, { number, tables: [table_id], results }) {
    const title = t("rounds.heading", { room, round: number });
    if (results) return raceResults(title, results, game, facts);
    if (!game.sheet)
      return panel(title, actions(button(t("ending.replay"), `#/replay/${table_id}`)));
    const sheet = await game.sheet(await call("look", { table_id }, { signal }));
    sheet.prepend(h("h2", { class: "sheet-title" }, title));
    return sheet;
  }

  const picks = rooms.map((room) => pick(room, wanted));
  const pages = await Promise.all(
    picks.flatMap(({ number, shown }) => (shown ? page(number, shown) : [])),
  );
  const notices = ["unfinished", "unplayed"].map((why) => {
    const numbers = picks.filter(({ lack }) => lack === why).map(({ number }) => String(number));
    const values = { count: numbers.length, rooms: listed(numbers) };
    return numbers.length > 0 && h("p", { class: "notice" }, t(`rounds.${why}`, values));
  });
  const numbers = new Set(rooms.flatMap(({ rounds }) => rounds.map(({ number }) => number)));
  const links = [0, ...numbers]
    .sort((one, other) => one - other)
    .map((round) => {
      const label = round ? t("rounds.round", { round }) : t("rounds.latest");
      const link = button(label, `#/rounds/${group}/${round}`, {
        kind: round === wanted ? "go" : "",
      });
      if (round === wanted) link.ariaCurrent = "page";
      return link;
    });
  const choices = h(
    "div",
    { class: "stack round-choices" },
    numbers.size > 1 && actions(...links),
    notices,
  );
  showPage(visit, t(game.sheet ? "debrief.title" : "rounds.title"), [choices, ...pages], {
    back: "#/rooms",
    tools: pages.length ? [button(t("print"), () => print())] : [],
  });
}
