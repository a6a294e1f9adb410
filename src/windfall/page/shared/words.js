// Everything that the page shows or says comes from one file in lang/.

/** @typedef {{language: string, words: Record<string, string | Record<string, string>>}} Translation */

/** @type {Translation["words"]} */
let words = {};
export let language = "en";

/** Formatters are slow to make, so they are made once, before anything moves. */
const formatters = () => ({
  plural: new Intl.PluralRules(language),
  list: new Intl.ListFormat(language),
  signed: new Intl.NumberFormat(language, { signDisplay: "exceptZero", maximumFractionDigits: 1 }),
});
let formats = formatters();

/** @param {Translation} translation */
export function setWords(translation) {
  ({ language, words } = translation);
  document.documentElement.lang = language;
  formats = formatters();
}

/** @type {(key: string) => boolean} */
export const hasWords = (key) => key in words;

/** The text for a key. `values.count` picks the plural form, and `{name}` is filled in.
 * @type {(key: string, values?: Record<string, string | number>) => string} */
export function t(key, values = {}) {
  let entry = words[key];
  if (entry === undefined) throw new Error(`there are no words for ${key}`);
  if (typeof entry !== "string") {
    entry = entry[formats.plural.select(Number(values.count))] ?? entry.other;
  }
  return entry.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** @type {(items: string[]) => string} */
export const listed = (items) => formats.list.format(items);

/** @type {(value: number) => string} */
export const signed = (value) => formats.signed.format(value);

/** @type {(value: number) => string} */
export const tenths = (value) =>
  value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(seconds: number) => string} */
export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
