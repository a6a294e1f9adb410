// Acorn cards, the oak, and the four pictures of a turn.

import {
  CREAM,
  GOLD,
  inset,
  limb,
  line,
  memoized,
  moved,
  numeral,
  oval,
  shadow,
  shape,
  slab,
  svg,
  times,
  wash,
} from "../../art/pen.js";
import { broadTree } from "../../art/scenery.js";
import { ACORN, bear, monkey, squirrel } from "../../art/woodland.js";

export const CARD_SHAPE = 5 / 7;

/** @type {(x: number, y: number, size: number, tilt?: number) => string} */
const acornAt = (x, y, size, tilt = 0) =>
  moved(`translate(${x} ${y}) scale(${size}) rotate(${tilt})`, ACORN);

const OAK_LEAF =
  shape(
    "M0 30C-12 28-20 18-11 14C-26 8-24-4-12-3C-22-14-16-22-8-17C-8-36 8-36 8-17C16-22 22-14 12-3C24-4 26 8 11 14C20 18 12 28 0 30Z",
    "#b9dc8a",
  ) + line("M0 38V-18M0 16l-8-8M0 16l8-8M0 0l-7-8M0 0l7-8", "#3f7a34");

export const oakLeaf = () => svg(76, 76, moved("translate(38 34) rotate(30)", OAK_LEAF));

/** @type {Record<string, [string, string]>} */
const FACES = {
  1: ["#fff1cf", acornAt(50, 80, 1.7, 10)],
  2: ["#dff0d0", acornAt(33, 70, 1.2, -14) + acornAt(67, 98, 1.2, 14)],
  5: [
    "#ffdfb8",
    [
      [28, 58],
      [72, 58],
      [50, 84],
      [28, 110],
      [72, 110],
    ]
      .map(([x, y]) => acornAt(x, y, 0.88))
      .join(""),
  ],
  grandpa: ["#dbe8f7", inset(squirrel("grandpa"), 4, 22, 96)],
  bear: ["#ffe0dc", inset(bear("happy"), 4, 22, 92)],
  monkey: ["#fff59e", inset(monkey(), 4, 22, 92)],
};

/** A card's face, or its back if the card is not known. @type {(card?: string) => string} */
export const cardPicture = memoized((card = "?") => {
  const [fill, picture] = FACES[card] ?? [
    "#4f8f4a",
    moved("translate(50 66) rotate(18) scale(1.15)", OAK_LEAF),
  ];
  const value = Number(card) ? numeral(Number(card), 21, 25, 29) : "";
  return svg(
    100,
    140,
    wash(slab(2, 5, 96, 134, 12), "#2c4a1a", 0.25) +
      shape(slab(2, 2, 96, 133, 12), "#fffdf5") +
      wash(slab(7, 7, 86, 123, 8), fill) +
      picture +
      value,
  );
});

/** Too small for its acorns to be counted, a card shows its colour and a large number.
 * @type {(card: string) => string} */
const smallCard = (card) =>
  svg(
    25,
    35,
    `<g stroke-width="1.2">${shape(slab(1, 1, 23, 33, 4), FACES[card][0])}</g>` +
      numeral(Number(card), 12.5, 12, 19) +
      acornAt(12.5, 26.5, 0.34),
  );

/** Saved cards, face up, in as many rows as makes them largest.
 * @type {(cards: string[], width: number, height: number) => string} */
export function savedCards(cards, width, height) {
  const room = Math.max(4, cards.length);
  /** @type {(rows: number) => number} */
  const widthIn = (rows) => Math.min(width / Math.ceil(room / rows), (height / rows) * CARD_SHAPE);
  const w = Math.max(...times(room, (n) => widthIn(n + 1)));
  const [across, h] = [Math.min(cards.length, Math.floor(width / w + 0.001)), w / CARD_SHAPE];
  const left = (width - across * w) / 2;
  const top = (height - Math.ceil(cards.length / across) * h) / 2;
  const drawn = cards.map((card, n) => {
    const picture = w < 38 ? smallCard(card) : cardPicture(card);
    return inset(picture, left + (n % across) * w, top + Math.floor(n / across) * h, w, h);
  });
  return svg(width, height, drawn.join(""));
}

const ON_THE_OAK = [
  [100, 44],
  [58, 88],
  [146, 84],
  [64, 48],
  [138, 46],
  [100, 112],
  [36, 72],
  [166, 66],
  [124, 104],
  [78, 108],
  [84, 72],
  [118, 72],
];

/** The oak thins out as its cards are drawn. @type {(cards: number) => string} */
export const oak = memoized((cards) =>
  broadTree(
    ON_THE_OAK.slice(0, Math.ceil(cards / 3))
      .map(([x, y], n) => acornAt(x, y, 0.72, n % 2 ? 14 : -12))
      .join("") +
      shape(slab(76, 146, 48, 32, 9), CREAM) +
      numeral(cards, 100, 162, 24),
    "#5f9f48",
  ),
);

const HEAP = [
  [50, 40],
  [32, 43],
  [68, 43],
  [41, 28],
  [60, 28],
  [50, 15],
];

/** A squirrel's jar of savings, with the total on its label. @type {(total?: number) => string} */
export const jar = memoized((total) =>
  svg(
    100,
    110,
    shadow(50, 104, 38) +
      shape(oval(50, 46, 33, 8), "#6e3d22") +
      HEAP.slice(0, Math.ceil((total ?? 12) / 4))
        .map(([x, y], n) => acornAt(x, y, 0.72, n * 37 - 50))
        .reverse()
        .join("") +
      shape("M20 52C2 74 14 104 34 104H66C86 104 98 74 80 52Z", "#d9824b") +
      shape("M15 45Q50 56 85 45V54Q50 66 15 54Z", "#e9a06a") +
      shape(oval(50, 81, 23, 17), CREAM) +
      (total === undefined ? acornAt(50, 80, 0.75) : numeral(total, 50, 81, 26)),
  ),
);

export const plate = memoized(() =>
  svg(
    140,
    140,
    shadow(70, 128, 56) +
      shape(oval(70, 70, 64, 60), "#fffdf5") +
      line(oval(70, 70, 54, 50), "#7db4dd", 5) +
      line(oval(70, 70, 42, 38), "#e4dcc8"),
  ),
);

const CRUMBS = wash(oval(76, 70, 3) + oval(84, 56, 2.4) + oval(68, 80, 2), "#b5793a");

/** @type {Record<string, string>} */
export const STAGES = {
  save: jar(),
  eat: svg(
    100,
    100,
    inset(plate(), 0, 2, 100) +
      acornAt(48, 50, 1.7, -15) +
      wash(oval(67, 56, 8) + oval(61, 67, 7), "#fffdf5") +
      CRUMBS,
  ),
  share: svg(
    100,
    100,
    moved("rotate(-16 50 90)", inset(cardPicture(), 18, 28, 44, 62)) +
      moved("rotate(14 50 90)", inset(cardPicture(), 40, 28, 44, 62)) +
      limb("M22 20Q50-2 76 17", GOLD, 5) +
      shape("M86 26L66 25L79 7Z", GOLD),
  ),
  collect: broadTree(acornAt(62, 76, 1.5, -12) + acornAt(136, 70, 1.5, 12), "#5f9f48"),
};
