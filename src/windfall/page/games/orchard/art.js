// Fruit trees, dice and cards. One tree is 100 units square.

import {
  CREAM,
  eye,
  INK,
  limb,
  line,
  memoized,
  moved,
  numeral,
  oval,
  puff,
  shape,
  slab,
  svg,
  wash,
} from "../../art/pen.js";

export const FRUITS = ["apple", "pear", "plum"];

const STALK = line("M0-11q0-5 3-8") + shape("M2-14Q9-22 16-16Q9-10 2-14Z", "#a9cf7a");

/** Each fruit has its own outline and its own shape of tree, as well as its colour.
 * @type {Record<string, {fruit: string, crown: string, leaf: string, ground: string, die: string, pip: string}>} */
const KINDS = {
  apple: {
    fruit:
      STALK +
      shape(
        "M0-10C14-19 22-3 15 10C11 18 5 18 0 16C-5 18-11 18-15 10C-22-3-14-19 0-10Z",
        "#d8403a",
      ) +
      line("M-11-3q1-4 5-4", "#ffb9ad", 2.6),
    crown: puff(50, 43, 33, 30, 9),
    leaf: "#7fae62",
    ground: "#f6d3c4",
    die: "#c5322f",
    pip: "#fff",
  },
  pear: {
    fruit:
      moved("translate(0 -6)", STALK) +
      shape("M0-18C8-18 6-7 11-1C21 12 10 20 0 20C-10 20-21 12-11-1C-6-7-8-18 0-18Z", "#f6d13f") +
      line("M-9 9q0-4 2-7", "#fff6c9", 2.6),
    crown: "M50 5C64 10 66 24 73 34C88 52 84 76 50 76C16 76 12 52 27 34C34 24 36 10 50 5Z",
    leaf: "#5f9459",
    ground: "#f8edb6",
    die: "#f6d13f",
    pip: INK,
  },
  plum: {
    fruit: moved(
      "rotate(24)",
      moved("translate(0 -4)", STALK) +
        shape(oval(0, 1, 13.5, 17.5), "#6d3f9c") +
        line("M1-14q7 14 0 30", "#3f2160", 1.8) +
        line("M-8-2q0-5 3-7", "#cdb0ec", 2.6),
    ),
    crown:
      "M14 70C-2 56 12 18 50 18C88 18 102 56 86 70Q77 77 68 69Q59 77 50 69Q41 77 32 69Q23 77 14 70Z",
    leaf: "#a3c283",
    ground: "#dccdee",
    die: "#6d3f9c",
    pip: "#fff",
  },
};

/** @type {(fruit: string) => string} */
export const fruitPicture = (fruit) => svg(48, 48, moved("translate(24 26)", KINDS[fruit].fruit));

/** Centred on the origin. @type {(fruit: string) => string} */
export const fruitAlone = (fruit) => KINDS[fruit].fruit;

/** @type {(fruit: string) => string} */
export const tree = memoized((fruit) => {
  const kind = KINDS[fruit];
  return (
    wash(slab(2, 2, 96, 96, 9), kind.ground) +
    wash(oval(50, 90, 26, 4), INK, 0.14) +
    shape("M42 90Q46 82 45 66H55Q54 82 58 90Z", "#9a6238") +
    shape(kind.crown, kind.leaf) +
    moved("translate(48 42) scale(1.05)", kind.fruit)
  );
});

/** @type {Record<number, number[][]>} */
const PIPS = {
  1: [[0, 0]],
  3: [
    [-13, 13],
    [0, 0],
    [13, -13],
  ],
  6: [-14, 0, 14].flatMap((y) => [
    [-11, y],
    [11, y],
  ]),
};

/** The die's highest face: a basket of fruit, with its worth on its side.
 * @type {(ink: string, ground: string) => string} */
const basket = (ink, ground) =>
  line("M-19-2C-21-29 21-29 19-2", ink, 3) +
  `<g stroke="${ground}" stroke-width="1.8">${
    [oval(0, -12, 6.5), oval(-9, -6, 6.5), oval(9, -6, 6.5)].map((d) => shape(d, ink)).join("") +
    shape("M-24-4H24V2H22L18 21Q17 24 14 24H-14Q-17 24-18 21L-22 2H-24Z", ink)
  }</g>` +
  numeral(10, 0, 10, 27, ground);

/** A die about 54 square, centred on the origin. @type {(fruit: string, value: number) => string} */
export function die(fruit, value) {
  const { die: fill, pip } = KINDS[fruit];
  const face = PIPS[value]?.map(([x, y]) => wash(oval(x, y, value === 1 ? 7 : 5.2), pip)).join("");
  return (
    wash(slab(-26, -23, 56, 56, 12), INK, 0.35) +
    `<path d="${slab(-27, -27, 54, 54, 11)}" fill="${fill}" stroke="#fffdf5" stroke-width="3"/>` +
    (face ?? basket(pip, fill))
  );
}

/** How far across and down a tree its die lies: in the corner, clear of the fruit. */
export const DIE_SPOT = 77;

/** @type {(fruit: string, value: number) => string} */
export const dieOnTree = (fruit, value) =>
  moved(`translate(${DIE_SPOT} ${DIE_SPOT}) scale(.78)`, die(fruit, value));

/** The rotten fruit token, with its worm. */
export const ROTTEN =
  shape(oval(0, 0, 36), "#5c4630") +
  shape("M0-13C18-24 29-4 21 12C16 24 6 22 0 21C-8 25-17 21-21 12C-29-4-18-24 0-13Z", "#a37f45") +
  wash(oval(-11, 8, 5) + oval(9, 12, 3) + oval(7, -2, 6), "#5c4630") +
  limb("M7-2C6-12 18-10 16-21", "#f5b5ad", 7) +
  eye("calm", 16, -22, 1.8);

/** Turn a card's rows a quarter clockwise, so many times.
 * @type {(face: string[][], rotation: number) => string[][]} */
export const rotated = (face, rotation) =>
  rotation
    ? rotated(
        face[0].map((_, across) => face.map((row) => row[across]).reverse()),
        rotation - 90,
      )
    : face;

/** A card with its top left corner on the origin. Its trees are drawn in their fruits' order, so
 * one card is repainted as another, or as itself rotated, by moving them.
 * @type {(face: string[][], card: number) => string} */
export const card = memoized((face, card) => {
  const [width, height] = [face[0].length * 100, face.length * 100];
  const trees = FRUITS.flatMap((fruit) =>
    face.flatMap((row, down) =>
      row.map((each, across) =>
        each === fruit ? moved(`translate(${across * 100} ${down * 100})`, tree(fruit)) : "",
      ),
    ),
  );
  return (
    wash(slab(0, 3, width + 4, height + 4, 12), INK, 0.28) +
    shape(slab(-1, -1, width + 2, height + 2, 11), "#fffdf5") +
    trees.join("") +
    shape(oval(100, 100, 14), CREAM) +
    numeral(card, 100, 100, 17)
  );
});

/** A card in a square, so that it can rotate in place.
 * @type {(face: string[][], number: number) => string} */
export const cardPicture = memoized((face, number) =>
  svg(
    316,
    316,
    moved(`translate(${158 - face[0].length * 50} ${156 - face.length * 50})`, card(face, number)),
  ),
);

/** @type {(face: string[][], number: number) => string} */
export const uprightCard = (face, number) =>
  svg(210, 312, moved("translate(3 3)", card(face, number)));

/** @type {(fruit: string, value: number) => string} */
export const diePicture = (fruit, value) =>
  svg(64, 64, moved("translate(31 30)", die(fruit, value)));

export const rottenPicture = () => svg(78, 78, moved("translate(39 39)", ROTTEN));

/** A die in the supply shows its fruit, so that it is not known by colour alone.
 * @type {(fruit: string) => string} */
export const supplyDie = (fruit) =>
  svg(
    64,
    64,
    shape(slab(3, 3, 58, 58, 13), KINDS[fruit].die) +
      wash(oval(32, 32, 24), CREAM) +
      moved("translate(32 34) scale(.95)", KINDS[fruit].fruit),
  );
