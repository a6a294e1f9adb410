// Restoring Python's image into a worker's memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { restoreSparsely } from "../../src/windfall/page/site/image.js";

test("an image's zeros replace what the memory held, and later writes are as usual", () => {
  const memory = Int8Array.of(9, 9, 9, 9, 0, 0, 0, 0, 7, 7, 7, 7);
  restoreSparsely(memory);
  memory.set(Uint8Array.of(5, 5, 5, 5, 0, 0, 0, 0, 1, 2, 3, 255).subarray(4));
  memory.set([8], 11);
  assert.deepEqual([...memory], [0, 0, 0, 0, 1, 2, 3, -1, 7, 7, 7, 8]);
});
