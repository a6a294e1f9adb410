// Everything that the page shows or says comes from one catalogue in lang/.

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
export let language = "en";

export async function loadWords() {
  ({ language, words: catalogue } = await (await fetch("api/words")).json());
  document.documentElement.lang = language;
}

/** @type {(key: string) => boolean} */
export const hasWords = (key) => key in catalogue;

/** The text for a key. `values.count` picks the plural form, and `{name}` is filled in.
 * @type {(key: string, values?: Record<string, string | number>) => string} */
export function t(key, values = {}) {
  let entry = catalogue[key];
  if (entry === undefined) throw new Error(`the catalogue has no ${key}`);
  if (typeof entry !== "string") {
    entry = entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other;
  }
  return entry.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(language).format(items);

/** @type {(value: number, digits?: number) => string} */
export const signed = (value, digits = 0) =>
  value.toLocaleString(language, { signDisplay: "exceptZero", maximumFractionDigits: digits });

/** @type {(seconds: number) => string} */
export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
