// Reading an address that a messenger, a forum or a redirect has changed.

/** Our own marks, percent-encoded. After the first `=` they may belong to a value. */
const ENCODED = /^[^=]*%(25)*(2F|3F|3D)/i;
/** An entity, such as `&#43;`, stays whole: it may stand between a result's code and its marks. */
const SEPARATOR = /\?|&(?!#?\w+;)/;
/** A browser encodes some of these as it opens a link: quotes, spaces, and all beyond ASCII.
 * No `-` or `_` is among them, since a key may end in one. */
const PUNCTUATION =
  /([.,;:!?*'")\]}>/\\|]|%(20|22|3E|60|C2%(A0|BB)|D8%(8C|9B|9F)|E2%80%[89A][\dA-F]|E3%80%8[12]))+$/i;

/** What a browser would have encoded stays so. @type {(text: string) => string} */
function decoded(text) {
  try {
    if (!ENCODED.test(text)) return text;
    return decoded(decodeURIComponent(text).replace(/[^!-~]|["<>`]/gu, encodeURIComponent));
  } catch {
    return text; // Its screen says that it is no address.
  }
}

/** The fragment as it was written: `#/PATH?QUERY` or `#host=KEY`. Parameters that it has gained go
 * into the query, where no screen looks for them. @type {(hash: string) => string} */
export function mended(hash) {
  const fragment = /#((?:&#|[^#])*)/.exec(hash)?.[1] ?? "";
  const whole = decoded(fragment).replaceAll("&amp;", "&");
  const [path, ...query] = whole.split(SEPARATOR).map((part) => part.replace(PUNCTUATION, ""));
  const search = query.filter(Boolean).join("&");
  return `#${path || "/"}${search && `?${search}`}`;
}
