import { inset, svg } from "../../art/pen.js";
import { useStylesheet } from "../../base/stylesheet.js";
import { t } from "../../base/words.js";
import { cardPicture, diePicture, FRUITS, fruitPicture, rottenPicture } from "./art.js";
import { cover } from "./cover.js";
import { ending } from "./ending.js";
import { orchardPicture } from "./plot.js";

const SAMPLE = [
  ["plum", "apple"],
  ["apple", "plum"],
  ["pear", "pear"],
];

/** @type {import("../../table/types.js").GameModule<"orchard">} */
export default {
  forChildren: false,
  questions: [
    {
      key: "length",
      answers: [9, 5].map((cards) => ({
        key: String(cards),
        options: { cards },
        picture: svg(
          280,
          110,
          Array.from({ length: cards }, (_, n) =>
            inset(cardPicture(SAMPLE, n + 1), 85 + (n - (cards - 1) / 2) * 24, 0, 110),
          ).join(""),
        ),
      })),
    },
  ],
  numbers: ["cards"],
  switches: {},
  guided: { options: { cards: 5 } },
  rules: () => ({
    aim: FRUITS.map(fruitPicture),
    turn: [cardPicture(SAMPLE, 1)],
    cover: [cover()],
    dice: [1, 3, 6, 10].map((value) => diePicture("apple", value)),
    shortage: [diePicture("pear", 1)],
    rot: [rottenPicture()],
    end: [diePicture("plum", 10)],
    controls: [],
  }),
  labels: ({ options: { cards, deck, dice, tokens }, settings }, usual) => [
    ...(cards < usual.cards ? [t("orchard.label.short", { count: cards })] : []),
    ...((deck ?? dice ?? tokens) === undefined ? [] : [t("orchard.label.pieces")]),
    ...(settings.season ? [t("orchard.label.season")] : []),
  ],
  raceResult: ({ scene, score, debrief: { tokens = 0, dice = 0 } }, { cards }) => ({
    drawing: orchardPicture(cards, scene),
    text: t("orchard.result", { score, tokens, dice }),
  }),
  async loadBoard() {
    const [{ board }] = await Promise.all([
      import("./board.js"),
      useStylesheet("games/orchard/board.css"),
      useStylesheet("games/orchard/ending.css"),
    ]);
    return board;
  },
  ending,
};
