// The best possible line, for a typed deal or a finished game, to step through.

import { addControls } from "../../screens/replay.js";
import { call, profileName } from "../../shared/backend.js";
import { openDisplay } from "../../shared/display.js";
import { button, field, fill, h } from "../../shared/dom.js";
import { actions, go, panel, showPage } from "../../shared/page.js";
import { Refusal } from "../../shared/refusal.js";
import { language, t } from "../../shared/words.js";
import { consult } from "./coach.js";

/** @import { Visit } from "../../shared/types.js" */

/** @type {(visit: Visit, typed: string, problem?: string) => void} */
function askForDeal(visit, typed, problem) {
  const deal = h(
    "textarea",
    { required: true, maxlength: 1000, rows: 2, placeholder: "4 7 8 3 14 18 2 10 9" },
    typed,
  );
  const solve = () =>
    deal.reportValidity() && go(`#/solve?${new URLSearchParams({ deal: deal.value })}`);
  const body = panel(
    "",
    field(t("solve.deal"), deal),
    problem && h("p", { role: "alert" }, problem),
    actions(button(t("solve.go"), solve, { kind: "go" })),
  );
  showPage(visit, t("solve.title"), [body], { back: "#/new/orchard" });
}

/** @param {Visit} visit */
export async function show(visit) {
  const [[id], deal, { signal }] = [visit.path, visit.query.get("deal") ?? "", visit];
  if (!id && !deal) return askForDeal(visit, "");
  const back = id ? `#/review/${id}` : "#/solve";
  const status = h("p", { role: "status" });
  // Outside the status, or a screen reader would read out ten of these a second.
  const found = h("p", {});
  /** @param {import("../../site/searcher.js").Progress} progress */
  const onProgress = ({ best, positions }) =>
    found.replaceChildren(
      t("solve.progress", { best, positions: positions.toLocaleString(language) }),
    );
  showPage(
    visit,
    t("solve.title"),
    [
      panel(
        "",
        status,
        h("progress", { "aria-hidden": "true" }),
        actions(button(t("solve.stop"), back)),
        found, // Last, so that Stop does not move under a finger.
      ),
    ],
    { back },
  );
  const ask = () =>
    id
      ? call("best_line", { table_id: id }, { signal, onProgress })
      : call("solve", { deal, player: profileName() }, { signal, onProgress });
  try {
    const { score, proved, line } = await consult(
      ask,
      signal,
      (text) => status.replaceChildren(text),
      t("solve.searching"),
    );
    if (!line || score === null)
      return showPage(visit, t("solve.title"), [panel("", h("p", {}, t("solve.unseen")))], {
        back,
      });
    const display = await openDisplay(visit, line, false);
    fill(display.left, button(t("back"), back, { icon: "back", bare: true }));
    fill(
      display.right,
      h("strong", { class: "banner" }, t(proved ? "solve.proved" : "solve.unproved", { score })),
    );
    addControls(display, line.frames ?? [], null);
  } catch (error) {
    if (!(deal && error instanceof Refusal && error.status === 422)) throw error;
    askForDeal(visit, deal, error.message);
  }
}
