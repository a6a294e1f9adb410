import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { spokenEffect, spotName } from "../../src/windfall/page/games/orchard/words.js";

const faces = {
  7: [
    ["apple", "pear"],
    ["plum", "apple"],
    ["pear", "plum"],
  ],
};
const tree = (row, column, fruit, die = 0, rotten = false) => ({ row, column, fruit, die, rotten });
const trees = [
  tree(0, 0, "apple", 6),
  tree(0, 1, "plum"),
  tree(1, 0, "plum", 10),
  tree(1, 1, "apple"),
  tree(0, 2, "pear", 0, true),
];
const scene = { trees, wanting: [], tokens_left: 1 };
const place = { card: 7, row: 0, column: 0, turn: 0 };
const preview = {
  gain: 1,
  raised: [tree(0, 0, "apple", 10)],
  rotted: [tree(0, 1, "pear", 0, true)],
  wanting: [trees[3]],
};
const name = (sight, row, column) => spotName(faces, { scene, ...sight }, { row, column });

test("a spot is told by its fruit, its die or rot, and its place", () => {
  assert.equal(name({}, 0, 0), "apple showing 6 at row 0, column 0");
  assert.equal(name({}, 0, 2), "rotten fruit at row 0, column 2");
  assert.equal(name({}, -1, 0), "empty at row -1, column 0");
  assert.equal(name({ marked: [trees[1]] }, 0, 1), "plum at row 0, column 1, ringed");
  assert.equal(
    name({ scene: { ...scene, wanting: [trees[3]] } }, 1, 1),
    "apple at row 1, column 1, waiting for the last die",
  );
});

test("a spot under a card that is being tried says what the card would do there", () => {
  const fate = (sight, row, column) => name(sight, row, column).split(": ")[1];
  assert.equal(fate({ place, preview }, 2, 1), "the card adds its plum");
  assert.equal(fate({ place: { ...place, turn: 180 } }, 2, 1), "the card adds its apple");
  assert.equal(fate({ place, preview }, 0, 2), undefined);
  assert.equal(fate({ place: { ...place, column: 1 } }, 0, 2), "it blocks the card’s pear");
  const spent = { ...scene, tokens_left: 0 };
  assert.equal(fate({ place, scene: spent }, 0, 1), "it blocks the card’s pear");
});

test("a try is told with its points and every tree that it covers", () => {
  assert.deepEqual(spokenEffect(faces, { scene, place, preview }).split(/[.;] /), [
    "Card 7 at row 0, column 0, turned 0",
    "1 tree would rot: +1 in all",
    "apple showing 6 at row 0, column 0: a match, and its die would show 10",
    "plum at row 0, column 1: it would rot under the card’s pear",
    "plum showing 10 at row 1, column 0: a match",
    "apple at row 1, column 1: a match, and you could give it the last die",
  ]);
  assert.match(spokenEffect(faces, { scene, place: { ...place, row: 2 } }), /covers a tree\.$/);
});
