import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { savedCards } from "../../src/windfall/page/games/acorns/art.js";
import { Counting } from "../../src/windfall/page/games/acorns/counting.js";
import { narrator, news, verdictOf } from "../../src/windfall/page/games/acorns/words.js";

test("a special card that comes to nothing is told so", () => {
  const { tell } = narrator({ seats: [{ label: "Ann" }, { label: "Bo" }] });
  const before = { phase: "eat", player: 0, waiting: [], saved: [[], []], savings: [0, 0] };
  for (const [card, after, words] of [
    ["grandpa", {}, "but the tree is bare."],
    ["grandpa", { phase: "grandpa", waiting: [0, 0] }, "who picks the tree bare."],
    ["grandpa", { phase: "grandpa", waiting: [0, 0, 1] }, "Cards for everyone!"],
    ["bear", {}, "nobody has a saved card to give."],
    ["bear", { phase: "give", waiting: [1] }, "Bo gives a saved card."],
    ["monkey", {}, "the jar is already empty!"],
  ]) {
    const scene = { ...before, phase: "share", caught: null, ...after };
    const { text } = tell(before, { step: `play ${card}`, scene });
    assert.ok(text.endsWith(words), text);
  }
});

const [ANN, BO, BOT] = [{ label: "Ann" }, { label: "Bo" }, { label: "Bo", bot: "tips" }];

test("the voice tells what everyone saw, and with a device each, only to the player", () => {
  const scene = { phase: "eat", player: 0, waiting: [1], saved: [[], []], savings: [7, 0] };
  const told = (step, lobby = "", own = 0) =>
    news({ seats: [ANN, BO], lobby }, scene, { step, scene }, own);
  assert.equal(told("save 5"), "Ann saves 5 acorns, and has 7.");
  assert.equal(told("give 2", "", 1), "Bo gives 2 acorns to Ann.");
  assert.equal(told("take monkey"), "Ann takes a card from Bo.");
  assert.equal(told("draw monkey"), "");
  assert.deepEqual([told("eat 1", "room"), told("eat 1", "room", 1)], ["Ann eats 1 acorn.", ""]);
});

test("a spoken tip fits the marked card, and in company tells nothing of a hand", () => {
  function tips(other, discards, advanced = true) {
    const table = {
      seats: [ANN, other],
      settings: { tips: true },
      view: { options: { advanced } },
    };
    const scene = { phase: "eat", player: 0, hand_sizes: [3, 3], discards };
    const choices = [["eat 5"], ["play bear"], ["play monkey"], ["play monkey", "eat 1"]];
    return choices.map((legal) => {
      const prompt = narrator(table).prompt(scene, { seat: 0, legal, aids: { tip: legal[0] } });
      return prompt.match(/smallest|early/)?.[0] ?? "";
    });
  }
  assert.deepEqual(tips(BOT, ["1", "1"]), ["smallest", "", "", "early"]);
  assert.deepEqual(tips(BO, ["1", "1"]), ["", "", "", ""]);
  assert.deepEqual(tips(BO, []), ["early", "early", "early", "early"]);
  assert.equal(tips(BO, [], false)[0], "smallest");
});

test("the verdict says who won and who starts next, unless a lesson settles that", () => {
  const view = { scores: [9, 4], winners: [0], scene: { caught: null } };
  const table = { seats: [ANN, BO], view, settings: {}, debrief: { starts_next: 1 } };
  assert.equal(verdictOf(table).text, "Ann saved the most! Next time, Bo starts.");
  assert.equal(verdictOf({ ...table, settings: { lesson: true } }).text, "Ann saved the most!");
});

test("every saved card lies within its place, and none on another", () => {
  for (const count of [1, 5, 12, 45])
    for (const [width, height] of [
      [108, 36],
      [97, 88],
      [600, 55],
    ]) {
      const picture = savedCards(Array(count).fill("2"), width, height);
      const boxes = [...picture.matchAll(/<svg x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"/g)];
      assert.equal(new Set(boxes.map(([place]) => place)).size, count);
      for (const [, x, y, w, h] of boxes.map((box) => box.map(Number)))
        assert.ok(Math.min(x, y, width - x - w, height - y - h) > -0.1);
    }
});

test("each tap counts one, and the count goes on by itself when the taps stop", async ({
  mock,
}) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [counting, shown] = [new Counting(), []];
  async function after(ms) {
    mock.timers.tick(ms);
    await new Promise(setImmediate);
    return shown.length;
  }
  const done = counting.upTo("", 9, (number) => shown.push(number), new AbortController().signal);
  assert.equal(await after(1000), 0);
  for (const number of [1, 2]) {
    counting.tap();
    assert.deepEqual([await after(0), await after(2000)], [number, number]);
  }
  assert.deepEqual([await after(500), await after(500)], [3, 4]);
  counting.hurry();
  await done;
  assert.deepEqual(shown, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
