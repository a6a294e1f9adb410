// The site has no host and no terminal, so what it says of its storage names neither.

import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";

document.documentElement.dataset.backend = "worker";
const { Refusal } = await import("../../src/windfall/page/base/refusal.js");

test("the site's storage refusals advise no computer and no restore", () => {
  for (const cause of ["damaged", "disk", "failed", "full", "locked", "newer", "readOnly"]) {
    const { code, message } = new Refusal(503, { code: `storage.${cause}` });
    assert.equal(code, `storage.${cause}`);
    assert.doesNotMatch(message, /host|computer|terminal|restore/i);
  }
});
