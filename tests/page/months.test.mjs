// The calendar's dates, and the pars that the device keeps.

import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBackend } from "../../src/windfall/page/base/backend.js";
import * as months from "../../src/windfall/page/orchard/months.js";
import { parOf } from "../../src/windfall/page/orchard/today.js";

test("a week begins on the locale's own day", () => {
  const firsts = ["de-u-nu-latn", "en-US", "ar-EG"].map(months.firstWeekday);
  assert.deepEqual(firsts, [1, 7, 6]);
  const starts = firsts.map((first) => months.weeksOf("2026-02", first).map(([day]) => day));
  assert.deepEqual(starts[0], [
    "2026-01-26",
    "2026-02-02",
    "2026-02-09",
    "2026-02-16",
    "2026-02-23",
  ]);
  assert.deepEqual(starts[1], ["2026-02-01", "2026-02-08", "2026-02-15", "2026-02-22"]);
  assert.deepEqual([starts[2][0], starts[2].at(-1)], ["2026-01-31", "2026-02-28"]);
});

test("the keys cross months and years, and turn round with the writing", () => {
  const after = (key, rightToLeft) => months.dayAfterKey("2027-12-31", key, 1, rightToLeft);
  assert.equal(after("ArrowRight"), "2028-01-01");
  assert.equal(after("ArrowRight", true), "2027-12-30");
  assert.equal(after("ArrowUp"), "2027-12-24");
  assert.deepEqual([after("Home"), after("End")], ["2027-12-27", "2028-01-02"]);
  assert.equal(after("PageUp"), "2027-11-30");
  assert.equal(months.monthsOn("2027-12-31", 2), "2028-02-29");
  assert.equal(after("Tab"), undefined);
});

test("only a day that exists is one", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "0000-01-01", ""];
  assert.deepEqual(texts.filter(months.isDay), ["2028-02-29"]);
});

test("each par is searched for once, unless the search fails", async () => {
  const asked = [];
  useBackend({
    async call(_, { code }) {
      asked.push(code);
      if (code === "none") throw new Error("no Numba");
      return { score: code.length };
    },
  });
  const pars = [];
  for (const code of ["W1", "W22", "none", "W1", "W22", "none"]) pars.push(await parOf(code));
  assert.deepEqual(pars, [2, 3, undefined, 2, 3, undefined]);
  assert.deepEqual(asked, ["W1", "W22", "none", "none"]);
});
