// A sheet of paper for each table of a round, whether or not it finished.

import { call } from "../base/backend.js";
import { button, dataGrid, h } from "../base/dom.js";
import { page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { dayName, t } from "../base/words.js";
import { sheet } from "../games/acorns/debrief.js";
import { nameOf } from "../table/players.js";

/** @typedef {import("../base/wire.js").Snapshot<"acorns">} Game */

/** @type {(game: Game | null) => HTMLElement} */
function unfinished(game) {
  if (!game) return panel("", h("p", { class: "notice" }, t("lesson.sheets.gone")));
  const jars = game.view.scene.savings.map((jar, seat) => [nameOf(game.seats, seat), String(jar)]);
  const heads = [t("debrief.squirrel"), t("debrief.chart.up")];
  return panel(
    "",
    h("p", { class: "notice" }, t("lesson.sheets.unfinished")),
    dataGrid(heads[1], heads, jars),
  );
}

/** @param {string} class_id @param {number} round_number @param {AbortSignal} signal */
async function load(class_id, round_number, signal) {
  const { date, tables } = await call("round_tables", { class_id, round_number }, { signal });
  const games = tables.map(async ({ number, id }) => ({
    table: number,
    game: /** @type {Game | null} */ (id && (await call("look", { table_id: id }, { signal }))),
  }));
  return { day: date, games: await Promise.all(games) };
}

/** `#/class-sheets/ID/ROUND`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [class_id, round] = [visit.path[0], Number(visit.path[1])];
  await Promise.all(["games/acorns/debrief.css", "lesson/lesson.css"].map(useStylesheet));
  /** @param {Awaited<ReturnType<typeof load>>} played */
  function draw({ day, games }) {
    const date = dayName(day);
    const sheets = games.map(({ table, game }) => {
      const paper = game?.over ? sheet(game) : unfinished(game);
      paper.classList.add("sheet");
      paper.prepend(h("h2", {}, t("lesson.sheets.table", { table, round, date })));
      return paper;
    });
    return page(t("lesson.sheets.title", { number: round }), sheets, {
      back: `#/class-report/${class_id}/${round}`,
      kind: "lesson",
      tools: [button(t("print"), () => print())],
    });
  }
  await showStored(visit, () => load(class_id, round, visit.signal), draw);
}
