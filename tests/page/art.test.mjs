import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { times } from "../../src/windfall/page/art/pen.js";
import { meadow } from "../../src/windfall/page/art/scenery.js";
import { dayOf } from "../../src/windfall/page/art/seasons.js";
import { COLOURS, flowerCard } from "../../src/windfall/page/games/little-orchard/art.js";
import { layOut } from "../../src/windfall/page/games/little-orchard/layout.js";
import { SIDE, spread } from "../../src/windfall/page/games/little-orchard/spread.js";
import { visitorsOn } from "../../src/windfall/page/games/little-orchard/visitors.js";
import { FRUITS, supplyDie, tree } from "../../src/windfall/page/games/orchard/art.js";

test("every colour has its own shape", () => {
  const flowers = COLOURS.map((colour) => flowerCard(colour));
  const all = [...flowers, ...FRUITS.map(tree), ...FRUITS.map(supplyDie)];
  assert.equal(new Set(all.map((picture) => picture.replace(/#[0-9a-f]+/g, ""))).size, 11);
});

test("twenty days all look different, and each party has two different visitors", () => {
  assert.equal(new Set(times(20, (n) => meadow(800, 600, 200, dayOf(n)))).size, 20);
  for (const day of times(60, dayOf)) assert.equal(new Set(Object.values(visitorsOn(day))).size, 2);
});

test("spread cards never overlap, and a card may lie anywhere", () => {
  const spreads = times(120, (n) => spread(`table${n}`));
  for (const cards of spreads)
    for (const [n, one] of cards.entries())
      for (const other of cards.slice(n + 1)) {
        const corners = SIDE * 0.0085 * (Math.abs(one.tilt) + Math.abs(other.tilt));
        assert.ok(Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) >= SIDE + corners);
      }
  assert.deepEqual(new Set(spreads.map(([{ x }]) => Math.trunc(x))), new Set([0, 1, 2, 3, 4]));
});

test("on any path and screen, every hop is towards the tree", () => {
  for (const [w, h] of [
    [320, 500],
    [768, 950],
    [740, 300],
    [1440, 830],
  ])
    for (const hops of [2, 6, 10, 20]) {
      const box = { x: 0, y: 0, w, h };
      const { raven, tree } = layOut({ box, reach: box, wide: w > h }, hops, 2);
      for (let hop = 1; hop <= hops; hop++)
        assert.ok(raven(hop - 1).x < raven(hop).x && raven(hop).x < tree.x);
    }
});
