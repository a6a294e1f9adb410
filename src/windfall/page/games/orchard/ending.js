// The harvest: the score, its grade, and the orchard that grew it.

import { gameFacts } from "../../shared/catalogue.js";
import { button, h, picture } from "../../shared/dom.js";
import { play } from "../../shared/sound.js";
import { t } from "../../shared/words.js";
import { orchardPicture } from "./plot.js";

const GRADES = 8;

/** @type {import("../../shared/types.js").GameModule<"orchard">["ending"]} */
export function ending(table, signal) {
  const { id, view, debrief, settings } = table;
  const orchard = h("div", { class: "harvest" });
  const drawing = gameFacts("orchard").then(({ pieces }) =>
    orchardPicture(pieces.cards, view.scene),
  );
  drawing.then((source) => orchard.append(picture(source)));
  const rungs = Array.from({ length: GRADES }, (_, n) =>
    h("span", { class: n <= debrief.grade && "reached" }),
  );
  const outcome = h("p", { role: "status" });
  if (!table.room)
    import("./stakes.js").then(({ tellOutcome }) =>
      tellOutcome(outcome, id, view.scene.score, signal),
    );
  const share = async () => (await import("./share.js")).openShare(table, drawing, signal);
  play("chime");
  return {
    title: t("orchard.harvest", { score: view.scene.score }),
    body: [
      orchard,
      h("p", { class: "verdict" }, t(`orchard.grade.${debrief.grade}`)),
      h("div", { class: "ladder", "aria-hidden": "true" }, rungs),
      ...(view.scene.pieces ? [h("p", {}, t("orchard.pieces"))] : []),
      outcome,
    ],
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
