// Names and codes, which a browser that translates the page must leave as they are.
// They travel as plain strings, also inside sentences, so they are looked for when text is drawn.

/** A web address, or capitals and digits: a room's code, a deal's, or a result's with its marks. */
const CODES = /https?:\/\/\S+|\b(?=[\d-]*[A-Z])[A-Z\d]{4,}(?:[-+][A-Z\d]+)*\b/g;
const LETTER = /[\p{L}\p{M}\d]/u;

/** @type {Set<string>} */
const known = new Set();

/** Have a name left as it is, wherever it is drawn from here on. @type {(name: string) => string} */
export function verbatim(name) {
  if (name) known.add(name);
  return name;
}

/** Each start and end of a name in the text, but not of one inside a longer word.
 * @type {(name: string, text: string) => number[][]} */
function placesOf(name, text) {
  const places = [];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const end = at + name.length;
    if (!LETTER.test(text.charAt(at - 1) + text.charAt(end))) places.push([at, end]);
  }
  return places;
}

/** The text in parts, of which every second one is a name or a code.
 * @type {(text: string) => string[]} */
export function splitAtVerbatim(text) {
  const places = [...text.matchAll(CODES)].map(({ index, 0: code }) => [
    index,
    index + code.length,
  ]);
  for (const name of known) if (text.includes(name)) places.push(...placesOf(name, text));
  const parts = [];
  let done = 0;
  for (const [start, end] of places.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < done) continue;
    parts.push(text.slice(done, start), text.slice(start, end));
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** The text with its names and codes marked. It is one node, so that a flex box keeps it together.
 * @type {(text: string) => Node | string} */
export function marked(text) {
  const parts = splitAtVerbatim(text);
  if (parts.length === 1) return text;
  const nodes = parts.flatMap((part, n) => {
    if (n % 2 === 0) return part || [];
    const kept = document.createElement("span");
    kept.setAttribute("translate", "no");
    kept.append(part);
    return kept;
  });
  if (nodes.length === 1) return nodes[0];
  const sentence = document.createElement("span");
  sentence.className = "sentence";
  sentence.append(...nodes);
  return sentence;
}
