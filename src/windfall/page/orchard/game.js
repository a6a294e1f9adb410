// The game of Orchard, with what it is played for and the ways on from its ending.

import { button, h } from "../base/dom.js";
import { t } from "../base/words.js";
import game from "../games/orchard/index.js";
import { shared } from "./shared-games.js";

const WHOLE = 9;

/** The words for what comes next. A short game is followed by a whole one, of cards it did not use.
 * @param {import("../table/types.js").Finished<"orchard">} table */
function onward({ settings, debrief, view }) {
  if (settings.season) return "season.back";
  if (!debrief.second_game) return "ending.again";
  return view.options.cards < WHOLE ? "orchard.longer" : "orchard.second";
}

/** @type {typeof game.ending} */
function ending(table, signal) {
  const { id, view, debrief, settings } = table;
  const harvest = game.ending(table, signal);
  const outcome = h("p", { role: "status" });
  if (!table.lobby)
    import("./stakes.js").then(({ tellOutcome }) =>
      tellOutcome(outcome, id, view.scene.score, signal),
    );
  const share = async () => (await import("./share-result.js")).shareResult(id, signal);
  const canShare = !view.scene.pieces;
  const isForSharing = canShare && !!shared.get(id) && !settings.season;
  const kind = isForSharing ? "go big" : "";
  const shareButton = canShare && button(t("share.open"), share, { icon: "share", kind });
  return {
    ...harvest,
    main: isForSharing && shareButton,
    body: [...harvest.body, outcome],
    links: [
      !isForSharing && shareButton,
      button(t("review.open"), `#/review/${id}`, { icon: "bulb" }),
      debrief.code !== null && button(t("board.title"), `#/deal/${debrief.code}`),
    ],
    again: t(onward(table)),
    next: settings.season ? `#/season?game=${id}` : undefined,
  };
}

/** @type {typeof game} */
export default {
  ...game,
  home: "#/new/orchard",
  stakesLine: async (controller) => (await import("./stakes.js")).stakesLine(controller),
  mayMark: async (game, act) => (await import("./stakes.js")).mayMark(game, act),
  ending,
};
