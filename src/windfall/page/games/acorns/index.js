import { inset, svg } from "../../art/pen.js";
import { bear, monkey, squirrel } from "../../art/woodland.js";
import { useStylesheet } from "../../base/stylesheet.js";
import { cardPicture, oak, STAGES } from "./art.js";
import { board } from "./board.js";
import { ending } from "./ending.js";
import { outcome } from "./outcome.js";

/** @type {(...cards: string[]) => string} */
const cards = (...cards) =>
  svg(300, 140, cards.map((card, n) => inset(cardPicture(card), n * 100, 0, 100, 140)).join(""));

/** @type {import("../../table/types.js").GameModule<"acorns">} */
export default {
  forChildren: true,
  conceal: (frame) => ({
    ...frame,
    step: frame.step.replace(/^(draw|take) .*/, "$1 ?"),
    scene: { ...frame.scene, hand: null },
  }),
  questions: [
    {
      key: "level",
      answers: [
        { key: "beginners", picture: cards("1", "2", "5") },
        {
          key: "advanced",
          picture: cards("grandpa", "bear", "monkey"),
          options: { advanced: true },
        },
      ],
    },
  ],
  numbers: ["ones", "twos", "fives"],
  switches: {
    play_out: { options: { ending: "play-out" } },
    fair_start: { options: { fair_start: true }, unless: "advanced" },
  },
  guided: { settings: { tips: true } },
  rules: () => ({
    aim: [squirrel("amelia"), cardPicture("5")],
    save: [STAGES.save],
    eat: [STAGES.eat],
    share: [STAGES.share],
    collect: [STAGES.collect],
    lone: [cardPicture()],
    end: [oak(0)],
    grandpa: [squirrel("grandpa")],
    bear: [bear()],
    monkey: [monkey()],
  }),
  async loadSheet() {
    const [{ sheet }] = await Promise.all([
      import("./debrief.js"),
      useStylesheet("games/acorns/debrief.css"),
    ]);
    return sheet;
  },
  async loadBoard() {
    await Promise.all([useStylesheet("table/party.css"), useStylesheet("games/acorns/board.css")]);
    return board;
  },
  ending,
  outcome,
};
