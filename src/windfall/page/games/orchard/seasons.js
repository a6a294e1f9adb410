// The list of seasons, and making or importing one.

import { call, profileName } from "../../shared/backend.js";
import { button, field, filePicker, h, select } from "../../shared/dom.js";
import { actions, go, panel } from "../../shared/page.js";
import { language, t } from "../../shared/words.js";
import { showProfilePage } from "./profile.js";
import { deleteButton } from "./season.js";

/** @type {(name: string, sheet: Blob) => Promise<void>} */
async function importSheet(name, sheet) {
  const { id } = await call("import_season", { name, data: sheet });
  go(`#/season/${id}`);
}

function maker() {
  const difficulty = select(
    t("seasons.difficulty"),
    ["usual", "easy", "hard"].map((level) => [level, t(`seasons.${level}`)]),
  );
  const deals = h("input", { type: "number", min: 1, max: 24, value: 6, required: true });
  const status = h("p", { role: "status" });
  async function make() {
    if (!deals.reportValidity()) return;
    const name = t("seasons.name", {
      difficulty: t(`seasons.${difficulty.value}`),
      date: new Date().toLocaleDateString(language),
    });
    status.replaceChildren(t("seasons.making"));
    const wanted = { name, difficulty: difficulty.value, deals: Number(deals.value) };
    go(
      `#/season/${(await call("make_season", wanted).finally(() => status.replaceChildren())).id}`,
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

function importer() {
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

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  const { seasons } = await call(
    "list_seasons",
    { player: profileName() },
    { signal: visit.signal },
  );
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
          damaged ? t("seasons.damaged") : t("seasons.progress", { reached, deals: deals.length }),
        ),
      ),
      damaged ? deleteButton(id) : button(t("deals.open"), `#/season/${id}`),
    );
  });
  await showProfilePage(visit, t("seasons.title"), [
    panel(
      "",
      h("p", {}, t("seasons.about")),
      lines.length > 0 && h("ul", { class: "games" }, lines),
    ),
    h("div", { class: "turns" }, maker(), importer()),
  ]);
}
