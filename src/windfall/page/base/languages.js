// The languages, and which of them this device uses.

import { translation } from "./backend.js";
import { button } from "./dom.js";
import { recall } from "./storage.js";
import { language, setWords, t } from "./words.js";

/** Each in its own name. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ar: "العربية",
};

/** The one that was picked on this device, or else the browser's, which start.js has found. */
export async function loadLanguage() {
  const picked = recall("language", "");
  const wanted = Object.hasOwn(LANGUAGES, picked) ? picked : document.documentElement.lang;
  setWords(await translation(wanted));
}

/** Its globe can be found by someone who cannot read the page. @param {boolean} [bare] */
export function languageButton(bare = false) {
  const open = async () => (await import("./language-dialog.js")).openLanguages(LANGUAGES);
  const name = LANGUAGES[language] ?? language;
  return button(bare ? t("language.title") : name, open, { icon: "globe", kind: "language", bare });
}
