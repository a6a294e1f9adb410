// The list of seasons, and making or importing one.

import { call } from "../base/backend.js";
import { banner } from "../base/dialogs.js";
import { button, field, filePicker, h, select } from "../base/dom.js";
import { MOST_SEASON_DEALS } from "../base/limits.js";
import { actions, go, panel, reopen } from "../base/page.js";
import { locale, plain, t } from "../base/words.js";
import { redraw, showPlayerPage } from "./player-page.js";
import { deleteButton } from "./season.js";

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
  if (location.hash === "#/seasons") reopen();
}

/** @param {AbortSignal} signal */
function maker(signal) {
  const difficulty = select(
    t("seasons.difficulty"),
    ["usual", "easy", "hard"].map((level) => [level, t(`seasons.${level}`)]),
  );
  const deals = h("input", {
    type: "number",
    min: 1,
    max: MOST_SEASON_DEALS,
    value: 6,
    required: true,
  });
  const status = h("p", { role: "status" });
  async function make() {
    if (!deals.reportValidity()) return;
    const name = t(`seasons.name.${difficulty.value}`, {
      date: new Date().toLocaleDateString(locale),
    });
    status.replaceChildren(t("seasons.making"));
    const wanted = { name: plain(name), difficulty: difficulty.value, deals: Number(deals.value) };
    await openWhenAdded(call("make_season", wanted), signal).finally(() =>
      status.replaceChildren(),
    );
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
    status,
  );
}

/** @param {AbortSignal} signal */
function importer(signal) {
  /** @type {(name: string, data: Blob) => Promise<void>} */
  const importSheet = (name, data) => openWhenAdded(call("import_season", { name, data }), signal);
  const rows = h("textarea", { rows: 3, required: true, placeholder: t("seasons.example") });
  const paste = () =>
    rows.reportValidity() && importSheet(t("seasons.pasted"), new Blob([rows.value]));
  const file = filePicker(t("seasons.file"), (sheet) =>
    importSheet(sheet.name.replace(/\.\w+$/, ""), sheet),
  );
  return panel(
    t("seasons.club"),
    actions(file),
    h("p", { class: "small centred" }, t("seasons.formats")),
    field(t("seasons.paste"), rows),
    actions(button(t("seasons.import"), paste)),
  );
}

/** @param {AbortSignal} signal */
async function list(signal) {
  const { seasons } = await call("list_seasons", {}, { signal });
  const lines = seasons.map((season) => {
    const [{ id, name, reached, deals }, damaged] = [season, "damaged" in season];
    return h(
      "li",
      {},
      h(
        "div",
        { class: "about" },
        h("h2", {}, name || t("seasons.pasted")),
        h(
          "p",
          {},
          damaged ? t("seasons.damaged") : t("seasons.progress", { reached, count: deals.length }),
        ),
      ),
      damaged ? deleteButton(id) : button(t("deals.open"), `#/season/${id}`),
    );
  });
  return [h("p", {}, t("seasons.about")), lines.length > 0 && h("ul", { class: "games" }, lines)];
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const listed = panel("", await list(visit.signal));
  const adding = h("div", { class: "turns" }, maker(visit.signal), importer(visit.signal));
  await showPlayerPage(show, visit, t("seasons.title"), [listed, adding], {
    onRename: async (signal) => redraw(listed, await list(signal), signal),
  });
}
