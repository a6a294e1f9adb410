import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dated,
  dayName,
  inSeries,
  listed,
  plain,
  setWords,
  t,
} from "../../src/windfall/page/base/words.js";
import { useLanguage } from "./page.mjs";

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

test("in French, the first of a named month is 1er", () => {
  useLanguage("fr");
  assert.equal(dayName("2026-05-01"), "1er mai 2026");
  assert.equal(dayName("2026-05-01", { dateStyle: "full" }), "vendredi 1er mai 2026");
  assert.match(dated(new Date(2026, 0, 1, 1, 1) / 1000), /^1er janv\. 2026\D+01:01$/);
  assert.equal(dayName("2026-05-21"), "21 mai 2026");
  assert.equal(dayName("2026-05-01", {}), "01/05/2026");
  assert.equal(dayName("2026-05-01", { month: "long", year: "numeric" }), "mai 2026");
  useLanguage("de");
  assert.equal(dayName("2026-05-01"), "1. Mai 2026");
});

test("a count picks its plural form", () => {
  useLanguage("de");
  assert.equal(t("today.streak", { count: 1 }), "1 Tag in Folge");
  assert.equal(t("today.streak", { count: 2 }), "2 Tage in Folge");
});
