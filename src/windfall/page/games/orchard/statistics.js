// A player's figures.

import { api, request } from "../../shared/api.js";
import { lineChart } from "../../shared/chart.js";
import { button, download, h } from "../../shared/dom.js";
import { actions, figure, panel } from "../../shared/page.js";
import { soloName } from "../../shared/players.js";
import { language, t, tenths } from "../../shared/words.js";
import { mine, player, showProfilePage } from "./profile.js";

/** @typedef {{games: number, mean: number, best: number, grades: number[], recent: number[], share: number | null, unsolved: number, streak: number}} Figures */

/** The share needs every deal solved, so it settles as the solver catches up.
 * @type {(figures: Figures, into: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function settleShare({ share, unsolved }, into, signal) {
  into.textContent = share?.toLocaleString(language, { style: "percent" }) ?? "–";
  const later =
    unsolved && (await api(mine("statistics"), { method: "POST", signal }).catch(() => null));
  if (later && later.unsolved < unsolved) await settleShare(later, into, signal);
}

/** @type {(figures: Figures, share: HTMLElement) => HTMLElement[]} */
function panels({ games, mean, best, grades, recent, streak }, share) {
  const save = async () =>
    download("orchard.csv", await (await request(mine("statistics.csv"))).blob());
  const headline = Object.entries({
    games: String(games),
    mean: tenths(mean),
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
        headline.map(([key, value]) => figure(t(`statistics.${key}`), value)),
      ),
      lineChart(t("statistics.recent"), [{ name: soloName({ name: player() }), values: recent }], {
        first: games - recent.length + 1,
        fromZero: false,
      }),
    ),
    panel(
      t("statistics.grades"),
      h("div", { class: "bars" }, bars),
      actions(button(t("statistics.export"), save)),
    ),
  ];
}

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  /** @type {Figures} */
  const figures = await api(mine("statistics"), { signal: visit.signal });
  const share = h("span");
  await showProfilePage(
    visit,
    t("statistics.title"),
    figures.games ? panels(figures, share) : [panel("", h("p", {}, t("statistics.empty")))],
  );
  settleShare(figures, share, visit.signal);
}
