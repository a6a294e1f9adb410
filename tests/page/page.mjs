// Import this before any module of the page. They can then load, and they speak English.

import "./globals.mjs";
import { readFileSync } from "node:fs";
import { setWords } from "../../src/windfall/page/base/words.js";

export function useLanguage(language) {
  const file = new URL(`../../src/windfall/page/lang/${language}.json`, import.meta.url);
  setWords({ language, words: JSON.parse(readFileSync(file)) });
}

useLanguage("en");
