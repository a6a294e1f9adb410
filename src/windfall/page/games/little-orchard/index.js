import { useStylesheet } from "../../base/stylesheet.js";
import { raven } from "./animals.js";
import { basket, cherryTree, die, flowerCard, pathPicture, turnedCard } from "./art.js";
import { board } from "./board.js";
import { ending } from "./ending.js";
import { LEVELS, levelPicture } from "./levels.js";
import { odds } from "./odds.js";
import { outcome } from "./outcome.js";

/** @type {import("../../table/types.js").GameModule<"little-orchard">} */
export default {
  forChildren: true,
  questions: [
    {
      key: "difficulty",
      note: odds,
      answers: Object.entries(LEVELS).map(([key, options]) => ({
        key,
        options,
        picture: levelPicture(options),
      })),
    },
  ],
  numbers: ["path", "head_start"],
  switches: { harvest: { settings: { harvest: true } } },
  contest: { picture: raven("happy"), sound: "caw" },
  guided: { options: LEVELS.long },
  rules: () => ({
    aim: [cherryTree(5), raven()],
    roll: [die("red"), flowerCard("red")],
    sun: [die("sun")],
    cherry: [turnedCard("red", "cherry"), basket(1)],
    raven: [turnedCard("red", "raven")],
    sleeper: [turnedCard("red", "sleeper"), turnedCard("blue", "sleeper")],
    end: [basket(5)],
    variations: [pathPicture(6, 2)],
  }),
  outcome,
  async loadBoard() {
    await Promise.all([
      useStylesheet("table/party.css"),
      useStylesheet("games/little-orchard/board.css"),
    ]);
    return board;
  },
  ending,
};
