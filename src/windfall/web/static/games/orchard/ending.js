// The harvest: the score, its grade, and the orchard that grew it.

import { gameFacts } from "../../shared/catalogue.js";
import { button, h, picture } from "../../shared/dom.js";
import { play } from "../../shared/sound.js";
import { t } from "../../shared/words.js";
import { orchardPicture } from "./plot.js";

const GRADES = 8;

/** @type {import("../../shared/types.js").GameModule["ending"]} */
export function ending({ id, view: { scene }, debrief }) {
  const orchard = h("div", { class: "harvest" });
  gameFacts().then((facts) =>
    orchard.append(picture(orchardPicture(facts.orchard.pieces.cards, scene))),
  );
  const ladder = h(
    "div",
    { class: "ladder", "aria-hidden": "true" },
    Array.from({ length: GRADES }, (_, n) => h("span", { class: n <= debrief.grade && "reached" })),
  );
  play("chime");
  return {
    title: t("orchard.harvest", { score: scene.score }),
    body: [orchard, h("p", { class: "verdict" }, t(`orchard.grade.${debrief.grade}`)), ladder],
    links: [button(t("review.open"), `#/review/${id}`, { icon: "bulb" })],
    again: t(debrief.second_game ? "orchard.second" : "ending.again"),
  };
}
