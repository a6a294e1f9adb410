import "./page.mjs";
import assert from "node:assert/strict";
import { test } from "node:test";
import { dated, inSeries, listed, plain, setWords, t } from "../../src/windfall/page/base/words.js";

const words = { count: "{name}: {count}", names: "{x}. {y}." };
navigator.languages = ["ar-EG"];

test("values are written as the language writes them", () => {
  setWords({ language: "de", words });
  assert.equal(t("count", { name: "Ada!", count: 12345.5 }), "Ada!: 12.345,5");
  assert.equal(listed(["a", "b", "c"]), "a, b und c");
  assert.equal(inSeries(["a", "b", "c"]), "a, b, c");
  assert.equal(t("names", { x: "Jo B.", y: "Al" }), "Jo B. Al.");
});

test("in Arabic, values keep their order and their digits", () => {
  setWords({ language: "ar", words });
  const text = t("count", { name: "Ada!", count: 12345.5 });
  assert.equal(text, "\u2068Ada!\u2069: \u206812,345.5\u2069");
  assert.equal(plain(text), "Ada!: 12,345.5");
  assert.match(dated(400 * 86400), /1971/);
});
