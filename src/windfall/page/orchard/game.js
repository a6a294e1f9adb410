// The game of Orchard, with what it is played for and the ways to its other screens.

import { button, h } from "../base/dom.js";
import { t } from "../base/words.js";
import { harvestPicture } from "../games/orchard/ending.js";
import game from "../games/orchard/index.js";

/** @type {typeof game.ending} */
function ending(table, signal) {
  const { id, view, debrief, settings } = table;
  const harvest = game.ending(table, signal);
  const outcome = h("p", { role: "status" });
  if (!table.lobby)
    import("./stakes.js").then(({ tellOutcome }) =>
      tellOutcome(outcome, id, view.scene.score, signal),
    );
  const share = async () =>
    (await import("./share-result.js")).shareResult(table, harvestPicture(table), signal);
  return {
    ...harvest,
    body: [...harvest.body, outcome],
    links: [
      button(t("review.open"), `#/review/${id}`, { icon: "bulb" }),
      !view.scene.pieces && button(t("share.open"), share, { icon: "star" }),
      debrief.code !== null && button(t("board.title"), `#/deal/${debrief.code}`),
    ],
    again: t(
      settings.season ? "season.back" : debrief.second_game ? "orchard.second" : "ending.again",
    ),
    next: settings.season ? `#/season?game=${id}` : undefined,
  };
}

/** @type {typeof game} */
export default {
  ...game,
  more: () => [
    button(t("deals.title"), "#/deals", { icon: "star" }),
    button(t("puzzles.title"), "#/puzzles", { icon: "bulb" }),
    button(t("seasons.title"), "#/seasons", { icon: "barrow" }),
    button(t("caller.title"), "#/caller", { icon: "hand" }),
    button(t("statistics.title"), "#/statistics", { icon: "clock" }),
    button(t("solve.title"), "#/solve", { icon: "seek" }),
  ],
  stakesLine: async (controller) => (await import("./stakes.js")).stakesLine(controller),
  mayMark: async (game, act) => (await import("./stakes.js")).mayMark(game, act),
  ending,
};
