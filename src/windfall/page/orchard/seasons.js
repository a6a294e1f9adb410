// The list of seasons, and making or importing one.

import { call } from "../base/backend.js";
import { banner } from "../base/banners.js";
import { notice } from "../base/dialogs.js";
import { button, field, filePicker, h, select, textFile } from "../base/dom.js";
import { MOST_SEASON_DEALS } from "../base/limits.js";
import { actions, fold, go, panel } from "../base/page.js";
import { verbatim } from "../base/verbatim.js";
import { dayName, inSeries, plain, t } from "../base/words.js";
import { entered, showPlayerPage } from "./player-page.js";
import { deleteButton } from "./season.js";
import { dateHere } from "./today.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Redraw } from "../base/view.js" */

/** Open a season once it is added. Whoever leaves meanwhile is told of it, and not fetched back.
 * @type {(adding: Promise<{id: string}>, signal: AbortSignal) => Promise<void>} */
async function openWhenAdded(adding, signal) {
  /** @type {HTMLElement | undefined} */
  let waiting;
  const leave = () => {
    waiting = banner(t("seasons.later"));
  };
  signal.addEventListener("abort", leave);
  const { id } = await adding.finally(() => {
    signal.removeEventListener("abort", leave);
    waiting?.remove();
  });
  if (!signal.aborted) return go(`#/season/${id}`);
  banner(t("seasons.ready"));
}

/** @type {(visit: Visit, local: {making: boolean}, redraw: Redraw) => HTMLElement} */
function maker(visit, local, redraw) {
  const difficulty = select(
    t("seasons.difficulty"),
    ["usual", "easy", "hard"].map((level) => [level, t(`seasons.${level}`)]),
    { name: "difficulty" },
  );
  const range = { min: 1, max: MOST_SEASON_DEALS, required: true };
  const deals = h("input", { type: "number", name: "deals", value: 6, ...range });
  /** @param {boolean} making */
  function setMaking(making) {
    local.making = making;
    redraw();
  }
  async function make() {
    const [difficulty, deals] = [entered(visit, "difficulty"), Number(entered(visit, "deals"))];
    if (!deals) return;
    const date = dayName(dateHere(), {});
    const name = plain(t(`seasons.name.${difficulty}`, { date }));
    setMaking(true);
    const making = call("make_season", { name, difficulty, deals });
    await openWhenAdded(making, visit.signal).finally(() => setMaking(false));
  }
  const fields = h(
    "div",
    { class: "fields" },
    field(t("seasons.difficulty"), difficulty),
    field(t("seasons.length"), deals),
  );
  return panel(
    t("seasons.new"),
    fields,
    actions(button(t("seasons.make"), make, { kind: "go" })),
    h("p", { role: "status" }, local.making && t("seasons.making")),
  );
}

/** @param {import("../base/wire.js").ImportedSeason} imported */
async function tellWhatWasLeft(imported) {
  const { added, unread_columns: columns, unread_worksheets: worksheets } = imported;
  const left = [
    !added && t("seasons.same"),
    columns.length && t("seasons.unread.columns", { names: inSeries(columns) }),
    worksheets.length && t("seasons.unread.worksheets", { names: inSeries(worksheets) }),
  ].filter(Boolean);
  if (left.length) await notice(t("seasons.club"), left.join(" "));
  return imported;
}

/** @param {Visit} visit */
function importer(visit) {
  /** @type {(name: string, data: Blob) => Promise<void>} */
  const importSheet = (name, data) =>
    openWhenAdded(call("import_season", { name, data }).then(tellWhatWasLeft), visit.signal);
  const rows = h("textarea", {
    name: "sheet",
    rows: 3,
    required: true,
    placeholder: t("seasons.example"),
  });
  function paste() {
    const text = entered(visit, "sheet");
    return text && importSheet(t("seasons.pasted"), textFile(text));
  }
  const file = filePicker(t("seasons.file"), (sheet) =>
    importSheet(sheet.name.replace(/\.\w+$/, ""), sheet),
  );
  return fold(t("seasons.club"), [
    actions(file),
    h("p", { class: "small centred" }, t("seasons.formats")),
    field(t("seasons.paste"), rows),
    actions(button(t("seasons.import"), paste)),
  ]);
}

/** @type {(list: import("../base/wire.js").SeasonList, reload: Redraw) => HTMLElement} */
function listPanel({ seasons }, reload) {
  const lines = seasons.map((season) => {
    const [{ id, name, reached, deals }, damaged] = [season, "damaged" in season];
    return h(
      "li",
      { key: id },
      h(
        "div",
        { class: "about" },
        h("h2", {}, verbatim(name) || t("seasons.pasted")),
        h(
          "p",
          {},
          damaged ? t("seasons.damaged") : t("seasons.progress", { reached, count: deals.length }),
        ),
      ),
      damaged ? deleteButton(id, reload) : button(t("deals.open"), `#/season/${id}`),
    );
  });
  return panel(
    "",
    h("p", {}, t("seasons.about")),
    lines.length > 0 && h("ul", { class: "games" }, lines),
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  const local = { making: false };
  await showPlayerPage(
    visit,
    () => call("list_seasons", {}, { signal: visit.signal }),
    (list, { redraw, reload }) => {
      const adding = h(
        "div",
        { class: "turns adding" },
        maker(visit, local, redraw),
        importer(visit),
      );
      return { title: t("seasons.title"), body: [listPanel(list, reload), adding] };
    },
  );
}
