import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { guardLeaving, isHeld } from "../../src/windfall/page/base/back-button.js";

test("Back is held at a table that a fresh load opened, whatever the earlier entry's number", () => {
  const walks = [];
  Object.assign(history, { state: null, go: (way) => walks.push(way) });
  assert.equal(isHeld(), false);
  guardLeaving({
    isShut: () => true,
    ask: async () => false,
    signal: new AbortController().signal,
  });
  history.state = { entry: 1 };
  assert.deepEqual([isHeld(), walks], [true, [1]]);
});
