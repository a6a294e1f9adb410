// The harvest: the score, its grade, and the orchard that grew it.

import { h, picture } from "../../base/dom.js";
import { play } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { gameFacts } from "../../table/catalogue.js";
import { orchardPicture } from "./plot.js";

const GRADES = 8;

/** @param {import("../../table/types.js").Finished<"orchard">} table */
export const harvestPicture = async ({ view }) =>
  orchardPicture((await gameFacts("orchard")).pieces.cards, view.scene);

/** @type {import("../../table/types.js").GameModule<"orchard">["ending"]} */
export function ending(table) {
  const { view, debrief } = table;
  const orchard = h("div", { class: "harvest" });
  harvestPicture(table).then((source) => orchard.append(picture(source)));
  const rungs = Array.from({ length: GRADES }, (_, n) =>
    h("span", { class: n <= debrief.grade && "reached" }),
  );
  play("chime");
  return {
    title: t("orchard.harvest", { score: view.scene.score }),
    body: [
      orchard,
      h("p", { class: "verdict" }, t(`orchard.grade.${debrief.grade}`)),
      h("div", { class: "ladder", "aria-hidden": "true" }, rungs),
      ...(view.scene.pieces ? [h("p", {}, t("orchard.pieces"))] : []),
    ],
  };
}
