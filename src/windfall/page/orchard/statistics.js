// A player's figures.

import { call } from "../base/backend.js";
import { lineChart } from "../base/chart.js";
import { button, h, saveFile } from "../base/dom.js";
import { actions, figure, panel } from "../base/page.js";
import { locale, t, tenths } from "../base/words.js";
import { calledBy } from "../table/players.js";
import { lossesPanel } from "./losses.js";
import { showPlayerPage } from "./player-page.js";
import { clock } from "./today.js";

/** @import { Statistics } from "../base/wire.js" */

/** The share needs every deal solved, so it settles as the solver catches up.
 * @type {(figures: Statistics, into: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function settleShare({ share, unsolved }, into, signal) {
  into.textContent = share?.toLocaleString(locale, { style: "percent" }) ?? "–";
  const later =
    unsolved && (await call("solve_more", {}, { signal }).catch(() => null));
  if (later && later.unsolved < unsolved) await settleShare(later, into, signal);
}

/** @type {(figures: Statistics, share: HTMLElement, losses: HTMLElement) => HTMLElement[]} */
function panels({ games, mean, best, grades, recent, streak }, share, losses) {
  const save = async () => saveFile(await call("export_statistics", {}));
  const headline = Object.entries({
    games: String(games),
    mean: tenths(mean ?? 0),
    best: String(best),
    share,
    streak: String(streak),
  });
  const bars = grades.flatMap((count, n) => [
    h("span", {}, t(`orchard.grade.${n}`)),
    h("meter", { value: count, max: Math.max(...grades), "aria-hidden": "true" }),
    h("span", {}, String(count)),
  ]);
  return [
    panel(
      "",
      h(
        "div",
        { class: "figures-row" },
        headline.map(([key, value]) => figure(t(`statistics.${key}`, { count: games }), value)),
      ),
      lineChart(
        t("statistics.recent"),
        [{ name: calledBy({ label: "" }), values: recent }],
        {
          across: t("statistics.recent.across"),
          up: t("statistics.recent.up"),
          first: games - recent.length + 1,
          fromZero: false,
        },
      ),
      h("p", { class: "small" }, t("statistics.counted")),
    ),
    losses,
    panel(
      t("statistics.grades"),
      h("div", { class: "bars" }, bars),
      actions(button(t("statistics.export"), save)),
    ),
  ];
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const figures = await call(
    "statistics",
    { clock: clock() },
    { signal: visit.signal },
  );
  const share = h("span");
  await showPlayerPage(
    show,
    visit,
    t("statistics.title"),
    figures.games
      ? panels(figures, share, await lossesPanel(visit.signal))
      : [panel("", h("p", {}, t("statistics.empty")))],
  );
  settleShare(figures, share, visit.signal);
}
