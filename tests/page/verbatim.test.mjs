import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { splitAtVerbatim } from "../../src/windfall/page/base/verbatim.js";
import { calledBy } from "../../src/windfall/page/table/players.js";

const shown = (text) =>
  splitAtVerbatim(text)
    .map((part, n) => (n % 2 ? `[${part}]` : part))
    .join("");

test("names are found in a sentence, the longest first, and never inside a word", () => {
  for (const label of ["Rose", "Rose (2)", "Ro", "a.*"]) calledBy({ label });
  assert.equal(shown("Rose (2) and Rose’s Roses: a.*"), "[Rose (2)] and [Rose]’s Roses: [a.*]");
  assert.equal(shown("\u2068Ro\u2069"), "\u2068[Ro]\u2069");
  assert.equal(shown(calledBy({ label: "Pupil 3" })), "Pupil 3");
});

test("codes and addresses are found by their shape", () => {
  const codes = ["BCDFGH", "W4F7K-2M9QX", "HRV1-4F7K2M-9QX4F7+AU2", "http://10.0.0.7:8642/"];
  for (const code of codes) assert.equal(shown(`Open ${code} here`), `Open [${code}] here`);
  assert.equal(shown("A Harvest of 2026"), "A Harvest of 2026");
});
