// A player's figures.

import { call } from "../base/backend.js";
import { lineChart } from "../base/chart.js";
import { button, h, saveFile } from "../base/dom.js";
import { actions, figure, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { locale, t, tenths } from "../base/words.js";
import { calledBy } from "../table/players.js";
import { CatchingUp } from "./catching-up.js";
import { lossesPanel } from "./losses.js";
import { showPlayerPage } from "./player-page.js";
import { clock } from "./today.js";

/** @import { Statistics } from "../base/wire.js" */

/** @type {(figures: Statistics, name: string, losses: HTMLElement) => HTMLElement[]} */
function panels({ games, mean, best, share, grades, recent, streak }, name, losses) {
  const save = async () => saveFile(await call("export_statistics", {}));
  const headline = Object.entries({
    games: String(games),
    mean: tenths(mean ?? 0),
    best: String(best),
    share: share?.toLocaleString(locale, { style: "percent" }) ?? "–",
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
      recent.length > 1 &&
        lineChart(t("statistics.recent"), [{ name, values: recent }], {
          across: t("statistics.recent.across"),
          up: t("statistics.recent.up"),
          first: games - recent.length + 1,
          fromZero: false,
        }),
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
  const { signal } = visit;
  const catchingUp = new CatchingUp(signal);
  const load = () =>
    Promise.all([
      call("statistics", { clock: clock() }, { signal }),
      call("losses", {}, { signal }),
      useStylesheet("orchard/puzzles.css"),
    ]);
  const solveMore = async () => (await call("solve_more", {}, { signal })).unsolved;
  await showPlayerPage(visit, load, ([figures, losses], screen) => {
    const [title, name] = [t("statistics.title"), calledBy(screen.player)];
    if (!figures.games) return { title, body: [panel("", h("p", {}, t("statistics.empty")))] };
    // The share needs every deal solved. Each that is stored reloads it, until none is.
    if (figures.unsolved) screen.later(`${screen.player.id} ${figures.unsolved}`, solveMore);
    const offer = catchingUp.draw(losses.unreviewed, screen);
    return { title, body: panels(figures, name, lossesPanel(losses, name, offer)) };
  });
}
