// What a room has played: a debrief to print, or a race's results, for each finished round.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { roomAddress } from "./access.js";
import { raceResults } from "./results.js";

/** @type {(lobby_id: string, signal: AbortSignal) => Promise<(() => HTMLElement)[]>} */
async function loadPanels(lobby_id, signal) {
  const { game: name, rounds } = await call("list_rounds", { lobby_id }, { signal });
  const [game, facts] = await Promise.all([gameModule(name), gameFacts(name)]);
  const sheet = await game.loadSheet?.();
  const finished = rounds.filter(({ over }) => over).reverse();
  const panels = finished.map(async ({ number, tables: [table_id], results }) => {
    const table = sheet && (await call("look", { table_id }, { signal }));
    return () => {
      const title = t("rounds.round", { round: number });
      if (results) return raceResults(title, results, game, facts);
      if (!table) return panel(title, actions(button(t("ending.replay"), `#/replay/${table_id}`)));
      const paper = sheet(table);
      paper.prepend(h("h2", { class: "sheet-title" }, title));
      return paper;
    };
  });
  return Promise.all(panels);
}

/** `#/rounds/ID`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id] = visit.path;
  await useStylesheet("rooms/rooms.css");
  /** @param {(() => HTMLElement)[]} panels */
  const draw = (panels) =>
    page(
      t("rounds.title"),
      panels.length ? panels.map((each) => each()) : [panel("", h("p", {}, t("rounds.none")))],
      { back: roomAddress(id), tools: [button(t("print"), () => print())] },
    );
  await showStored(visit, () => loadPanels(id, visit.signal), draw);
}
