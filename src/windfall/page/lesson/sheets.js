// A sheet of paper for each table of a round, whether or not it finished.

import { call } from "../base/backend.js";
import { button, dataGrid, h } from "../base/dom.js";
import { panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { locale, t } from "../base/words.js";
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

/** `#/class-sheets/ID/ROUND`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("games/acorns/debrief.css");
  const [{ signal }, class_id, round] = [visit, visit.path[0], Number(visit.path[1])];
  const played = await call("round_tables", { class_id, round_number: round }, { signal });
  await useStylesheet("lesson/lesson.css");
  const date = new Date(`${played.date}T12:00`).toLocaleDateString(locale, { dateStyle: "long" });
  const sheets = played.tables.map(async ({ number, id, pupils }) => {
    const game = /** @type {Game | null} */ (
      id && (await call("look", { table_id: id }, { signal }))
    );
    for (const [n, seat] of game?.seats.entries() ?? [])
      if (pupils[n]) seat.name ||= t("pupil.numbered", { number: pupils[n] });
    const page = game?.over ? sheet(game) : unfinished(game);
    page.classList.add("sheet");
    page.prepend(h("h2", {}, t("lesson.sheets.table", { table: number, round, date })));
    return page;
  });
  showPage(visit, t("lesson.sheets.title", { number: round }), await Promise.all(sheets), {
    back: `#/class/${class_id}`,
    kind: "lesson",
    tools: [button(t("print"), () => print())],
  });
}
