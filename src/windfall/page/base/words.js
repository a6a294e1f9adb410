// Everything that the page shows or says comes from one file in lang/.

/** @typedef {{language: string, words: Record<string, string | Record<string, string>>}} Translation */

/** @type {Translation["words"]} */
let words = {};
export let language = "en";
/** For every `Intl` format. The digits are Latin in all languages, as they are on the cards. */
export let locale = "en";
let rightToLeft = false;

/** Formatters are slow to make, so they are made once, before anything moves. */
const formatters = () => ({
  plural: new Intl.PluralRules(language), // A region's rules may not fit the catalogue's forms.
  list: new Intl.ListFormat(locale),
  number: new Intl.NumberFormat(locale, { useGrouping: "min2" }),
  signed: new Intl.NumberFormat(locale, { signDisplay: "exceptZero", maximumFractionDigits: 1 }),
});
let formats = formatters();

/** @param {Translation} translation */
export function setWords(translation) {
  ({ language, words } = translation);
  const regional = new RegExp(`^${language}-([a-z]{2}|\\d{3})$`, "i");
  locale = `${navigator.languages.find((tag) => regional.test(tag)) ?? language}-u-ca-gregory-nu-latn`;
  rightToLeft = language === "ar";
  Object.assign(document.documentElement, { lang: language, dir: rightToLeft ? "rtl" : "ltr" });
  formats = formatters();
}

/** @type {(key: string) => boolean} */
export const hasWords = (key) => key in words;

/** Keeps a name or a code in its own order, and the sentence around it in the language's.
 * @type {(text: string) => string} */
function isolated(text) {
  if (!text || !(rightToLeft || /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text))) return text;
  // A phrase of ours, such as "{name}: {score}", may have no letter to take its direction from.
  const ours = rightToLeft && text.includes("\u2068");
  return `${ours ? "\u2067" : "\u2068"}${text}\u2069`;
}

/** Without its unseen marks of direction, for text that is spoken, shared or stored.
 * @type {(text: string) => string} */
export const plain = (text) => text.replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, "");

/** The text for a key. `values.count` picks the plural form, and `{name}` is filled in.
 * @type {(key: string, values?: Record<string, string | number>) => string} */
export function t(key, values = {}) {
  let entry = words[key];
  if (entry === undefined) throw new Error(`there are no words for ${key}`);
  if (typeof entry !== "string") {
    entry = entry[formats.plural.select(Number(values.count))] ?? entry.other;
  }
  return entry.replace(/{(\w+)}(\.?)/g, (_, name, stop) => {
    const value = values[name];
    // Adding zero turns -0, which Intl writes with its sign, into 0.
    const text = typeof value === "number" ? formats.number.format(value + 0) : String(value);
    return isolated(text) + (text.endsWith(".") ? "" : stop); // "Jo B." needs no second one.
  });
}

/** As in a sentence: "a, b, and c". @type {(items: string[]) => string} */
export const listed = (items) => formats.list.format(items.map(isolated));

/** With commas alone: "a, b, c". Even Intl's briefest list has an "and" in German and Arabic.
 * @type {(items: (string | number)[]) => string} */
export const inSeries = (items) =>
  items.map((item) => isolated(String(item))).join(language === "ar" ? "، " : ", ");

/** For parts that have commas of their own: "a, b; c". @type {(parts: string[]) => string} */
export const inGroups = (parts) => parts.join(language === "ar" ? "؛ " : "; ");

/** @type {(value: number) => string} */
export const signed = (value) => formats.signed.format(value);

/** @type {(value: number) => string} */
export const tenths = (value) =>
  value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Every date is written here, because Intl lacks the French "1er" before a month's name.
 * @type {(date: Date, options: Intl.DateTimeFormatOptions) => string} */
function written(date, options) {
  const format = new Intl.DateTimeFormat(locale, options);
  if (language !== "fr") return format.format(date);
  const parts = format.formatToParts(date);
  const named = parts.some(({ type, value }) => type === "month" && /\p{L}/u.test(value));
  return parts
    .map(({ type, value }) => (named && type === "day" && value === "1" ? "1er" : value))
    .join("");
}

/** A moment, with its time of day. @type {(seconds: number) => string} */
export const dated = (seconds) =>
  written(new Date(seconds * 1000), { dateStyle: "medium", timeStyle: "short" });

/** A day such as "2026-05-01". @type {(day: string, options?: Intl.DateTimeFormatOptions) => string} */
export const dayName = (day, options = { dateStyle: "long" }) =>
  written(new Date(`${day}T12:00`), options);
