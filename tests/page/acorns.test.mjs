import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { narrator } from "../../src/windfall/page/games/acorns/words.js";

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
