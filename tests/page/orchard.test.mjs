import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lateFigures } from "../../src/windfall/page/orchard/player-page.js";
import { verdictOn } from "../../src/windfall/page/orchard/puzzle.js";
import { nextUnsolved } from "../../src/windfall/page/orchard/puzzle-progress.js";

test("late figures are asked for once and in turn, even if one fails", async () => {
  const asked = [];
  const ask = (key) => async () => {
    asked.push(key);
    if (key === "b") throw new Error("the queue is full");
    return asked.length;
  };
  const draw = () => ["a", "b", "c"].map((key) => later(key, ask(key)));
  const later = lateFigures(draw);
  draw();
  draw();
  assert.deepEqual(asked, ["a"]);
  await new Promise(setImmediate);
  assert.deepEqual(draw(), [1, undefined, 3]);
  assert.deepEqual(asked, ["a", "b", "c"]);
});

test("the next puzzle is a new one, or else one that is unsolved", () => {
  const names = ["a", "b", "c"];
  assert.equal(nextUnsolved({ c: "tried" }, names, "b"), "a");
  assert.equal(nextUnsolved({ a: "later", c: "shown" }, names, "b"), "c");
  assert.equal(nextUnsolved({ a: "later", c: "first" }, names, "b"), undefined);
});

test("a puzzle's verdict fits the try", () => {
  const reason = { kind: "none", values: {}, trees: [] };
  const puzzle = { answer: { step: "best" }, other: { step: "played" }, reason };
  const judged = { lost: 2, reason };
  for (const [own, attempt, words] of [
    [true, { step: "played", judged }, /You played that/],
    [false, { step: "played", judged }, /2\.0.*Try again/],
    [false, { step: "played", wait: "Thinking" }, /^Thinking$/],
    [false, { ended: "solved" }, /Yes, that is the best move/],
    [false, { ended: "solved", judged: { lost: 0.2, reason } }, /0\.2/],
    [false, { ended: "shown" }, /This is the best move/],
  ])
    assert.match(verdictOn(puzzle, own, attempt)[0], words);
});
