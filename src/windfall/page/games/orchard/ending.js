// The harvest: the score, its grade, and the orchard that grew it.

import { gameFacts } from "../../shared/catalogue.js";
import { button, h, picture } from "../../shared/dom.js";
import { play } from "../../shared/sound.js";
import { recall } from "../../shared/storage.js";
import { t } from "../../shared/words.js";
import { orchardPicture } from "./plot.js";
import { copyButton, resultText, savePicture } from "./share.js";

const GRADES = 8;

/** @type {import("../../shared/types.js").GameModule<"orchard">["ending"]} */
export function ending(table) {
  const { id, view, debrief, settings } = table;
  const orchard = h("div", { class: "harvest" });
  const drawing = gameFacts("orchard").then(({ pieces }) =>
    orchardPicture(pieces.cards, view.scene),
  );
  drawing.then((source) => orchard.append(picture(source)));
  const rungs = Array.from({ length: GRADES }, (_, n) =>
    h("span", { class: n <= debrief.grade && "reached" }),
  );
  const [title, grade] = [
    t("orchard.harvest", { score: view.scene.score }),
    t(`orchard.grade.${debrief.grade}`),
  ];
  play("chime");
  return {
    title,
    body: [
      orchard,
      h("p", { class: "verdict" }, grade),
      h("div", { class: "ladder", "aria-hidden": "true" }, rungs),
    ],
    links: [
      button(t("review.open"), `#/review/${id}`, { icon: "bulb" }),
      debrief.code !== null && button(t("board.title"), `#/deal/${debrief.code}`),
      copyButton(t("share.copy"), resultText(table)),
      button(t("share.picture"), async () =>
        savePicture(await drawing, [title, grade], `orchard-${id}.png`),
      ),
    ],
    again: t(
      settings.season ? "season.back" : debrief.second_game ? "orchard.second" : "ending.again",
    ),
    next: settings.season ? `#/season/${recall("season", "")}` : undefined,
  };
}
