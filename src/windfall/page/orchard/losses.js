// What a player's choices have cost: game by game, and habit by habit.

import { lineChart } from "../base/chart.js";
import { button, dataGrid, h } from "../base/dom.js";
import { LATEST_GAMES } from "../base/limits.js";
import { actions, figure, panel } from "../base/page.js";
import { t, tenths } from "../base/words.js";

/** @import { Losses } from "../base/wire.js" */

/** With fewer on each side, a comparison would mostly show which deals were hard. */
const FEWEST_COMPARED = 3;

/** @type {(values: number[]) => string} */
const mean = (values) => tenths(values.reduce((sum, each) => sum + each, 0) / values.length);

/** The later half of the games beside the earlier. @param {number[]} lost */
function trend(lost) {
  const count = Math.floor(lost.length / 2);
  if (count < FEWEST_COMPARED) return null;
  const [later, earlier] = [mean(lost.slice(-count)), mean(lost.slice(0, -count))];
  return h("p", { class: "centred" }, t("losses.trend", { count, later, earlier }));
}

/** @param {Losses} losses @param {string} name */
function overTime({ lost }, name) {
  return [
    h(
      "div",
      { class: "figures-row" },
      figure(t("losses.mean"), mean(lost)),
      figure(t("losses.latest"), tenths(lost[lost.length - 1])),
      figure(t("losses.games", { count: lost.length }), String(lost.length)),
    ),
    lineChart(t("losses.chart"), [{ name, values: lost }], {
      across: t("losses.chart.across"),
      up: t("losses.title"),
      first: 1,
    }),
    trend(lost),
  ];
}

/** @param {Losses} losses */
function byHabit({ habits }) {
  if (!habits.length) return [h("p", {}, t("losses.noHabit"))];
  const [{ kind }] = habits;
  const rows = habits.map((habit) => [
    t(`habit.${habit.kind}`),
    String(habit.turns),
    tenths(habit.lost),
  ]);
  return [
    h(
      "div",
      { class: "costliest" },
      h("h3", {}, t("losses.costliest")),
      h("strong", {}, t(`habit.${kind}`)),
      h("p", {}, t(`clue.${kind}`)),
      actions(button(t("losses.practise"), "#/puzzles", { icon: "bulb", kind: "go" })),
    ),
    dataGrid(t("losses.habits"), [t("losses.habit"), t("losses.turns"), t("losses.cost")], rows),
  ];
}

/** @type {(losses: Losses, name: string, offer: HTMLElement | null) => HTMLElement} */
export const lossesPanel = (losses, name, offer) =>
  panel(
    t("losses.title"),
    h(
      "div",
      { class: "losses stack" },
      losses.lost.length
        ? [...overTime(losses, name), ...byHabit(losses)]
        : h("p", {}, t("losses.empty")),
      offer,
    ),
    h("p", { class: "small" }, t("losses.counted", { latest: LATEST_GAMES })),
  );
