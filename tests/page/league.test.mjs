import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  inBrief,
  isTied,
  nextDeal,
  shareOfBest,
} from "../../src/windfall/page/orchard/league-figures.js";
import { namesIn } from "../../src/windfall/page/table/outcome.js";

const deal = (day, mine = {}, code = "W") => ({ day, code, mine: { attempts: 0, ...mine } });
const [played, playing] = [
  { attempts: 1, played: true },
  { attempts: 1, playing: "id" },
];

test("the deal offered is an unfinished one, then today's, then the first not begun", () => {
  const toCome = deal("04", {}, null);
  assert.equal(nextDeal([deal("01"), deal("02", playing), deal("03"), toCome], "03"), 1);
  assert.equal(nextDeal([deal("01"), deal("02"), deal("03"), toCome], "03"), 2);
  assert.equal(nextDeal([deal("01"), deal("02"), deal("03")], "03", [0, null, 31]), 1);
  assert.equal(nextDeal([deal("01"), deal("02"), deal("03", played), toCome], "03"), 0);
  assert.equal(
    nextDeal([deal("02", { attempts: 1 }), deal("03", played), toCome], "03"),
    undefined,
  );
});

test("a share of the optimum covers only the deals that have both a score and an optimum", () => {
  assert.equal(shareOfBest([30, null, 99, 0], [40, 50, undefined, 20]), 0.5);
  assert.equal(shareOfBest([30, null], [undefined, 50]), undefined);
});

test("only those who share a total are tied", () => {
  const lines = [9, 7, 7, 5].map((total) => ({ total }));
  assert.deepEqual(
    lines.map((line) => isTied(lines, line)),
    [false, true, true, false],
  );
});

test("a brief table has the top, and the player between their neighbours", () => {
  const places = (own) =>
    inBrief(
      Array.from({ length: 9 }, (_, place) => ({ place, mine: place === own })),
      2,
    ).map(({ place }) => place);
  assert.deepEqual([6, 0, -1].map(places), [
    [0, 1, 5, 6, 7],
    [0, 1],
    [0, 1],
  ]);
});

test("an unsigned game from elsewhere is someone's, and never this device's player's", () => {
  const names = [true, false].map((claimed) =>
    namesIn({ seats: [{ label: "" }], marks: { claimed } }),
  );
  assert.deepEqual(names, [["Someone"], ["Player"]]);
});
