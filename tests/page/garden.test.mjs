import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PASTIMES, playOf } from "../../src/windfall/page/children/friends.js";
import { freeSpots, landing, TO_A_STRETCH } from "../../src/windfall/page/children/grounds.js";
import { jarSays } from "../../src/windfall/page/children/jar.js";
import { drawing, KINDS, own, stretchesOf } from "../../src/windfall/page/children/things.js";

const at = (kind, x, y, stretch = 0) => own({ kind, colour: 0, stretch, x, y }, x);

test("every kind has a name, a friend, and a picture for each colour and mood", () => {
  const english = readFileSync(new URL("../../src/windfall/page/lang/en.json", import.meta.url));
  const named = [...String(english).matchAll(/"garden\.thing\.(\w+)"/g)].map(([, kind]) => kind);
  assert.deepEqual(new Set(named), new Set(Object.keys(KINDS)));
  const friendly = new Set(Object.values(PASTIMES).flat().join(" ").split(" "));
  assert.deepEqual(friendly, new Set([...named, "oak", "squirrel"]));
  for (const kind of named) {
    const pictures = [drawing(kind, 0), drawing(kind, 1), drawing(kind, 0, "happy")];
    assert.equal(new Set(pictures).size, 3, kind);
    assert.doesNotMatch(pictures.join(), /NaN|undefined/);
  }
});

test("a thing plays with its nearest friend, whichever of them is poked", () => {
  const [bee, near, further] = [at("bee", 30, 60), at("daisy", 40, 60), at("tulip", 50, 60)];
  const all = [bee, further, near, at("drum", 31, 60)];
  for (const poked of [bee, near])
    assert.deepEqual(playOf(poked, all), { pastime: "sip", visitor: bee, host: near });
  assert.equal(playOf(bee, [bee, at("daisy", 80, 60), at("tulip", 32, 60, 1)]), undefined);
});

test("there is always a spot for one more thing", () => {
  const placed = [];
  for (let n = 0; n < 3 * TO_A_STRETCH; n++) {
    const stretches = Array.from({ length: stretchesOf({ placed }, 1) }, (_, each) => each);
    const [spot] = stretches.flatMap((each) => freeSpots(each, placed, false));
    assert.equal(spot.stretch, Math.floor(n / TO_A_STRETCH));
    placed.push(spot);
  }
  assert.equal(stretchesOf({ placed }, 0), 3);
});

test("only what flies stays in the sky, and nothing lands out of reach", () => {
  assert.deepEqual(landing(0, 0.3, 0.2, true), { stretch: 0, x: 30, y: 20 });
  assert.deepEqual(landing(1, 0.3, 0.2, false), { stretch: 1, x: 70, y: 47 });
  assert.deepEqual(landing(0, -1, 2, false), { stretch: 0, x: 7, y: 97 });
});

test("the jar says what is true", () => {
  const [wishes, treat] = [[{ kind: "train", price: 135 }], { kind: "kite", price: 20 }];
  const says = (acorns, wish, doing = {}) => jarSays({ acorns, wish, wishes }, doing);
  assert.equal(says(9, null, { fresh: 9 }), "You saved 9 acorns! Pick something big to save for.");
  assert.equal(says(134, "train"), "A little train! You still need 1 acorn.");
  assert.equal(says(135, "train"), "A little train! You have saved enough!");
  assert.equal(says(5, "train", { treat }), "A kite! You still need 15 acorns.");
  assert.match(says(20, "train", { treat }), /^A kite costs 20 acorns/);
});
