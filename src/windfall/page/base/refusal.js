// What the application says when it will not do something, in words fit to show.

import { isSite } from "./backend.js";
import { button, h } from "./dom.js";
import { hasWords, listed, t } from "./words.js";

/** @typedef {{code: string, values?: Record<string, string | number | number[]>}} Sentence */
/** As core/refusals.py writes it. A proxy's answer has none of it.
 * @typedef {Partial<Sentence> & {notes?: Sentence[], detail?: string}} Explanation */

/** The status when the site's Python has failed to start or has crashed, or a file is missing. */
export const NOT_RUNNING = 599;

/** @type {(sentence: Sentence) => string} */
function said({ code, values = {} }) {
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? listed(value.map(String)) : value,
  ]);
  if (isSite && code === "storage.damaged") return t("site.damaged"); // It has no terminal.
  return t(`refusal.${code}`, Object.fromEntries(shown));
}

export class Refusal extends Error {
  /** @param {number} status As in HTTP, or zero if the application could not be reached.
   * @param {Explanation | string} [why] Text, if it is the page that refuses. */
  constructor(status, why = {}) {
    super();
    this.status = status;
    this.code = "";
    /** What a general sentence leaves out. */
    this.english = "";
    if (typeof why === "string") this.message = why;
    else if (hasWords(`error.${status}`)) this.message = t(`error.${status}`);
    else {
      const { code, values, notes = [], detail = `HTTP ${status}` } = why;
      // A page that was left open may be older than its server.
      const known = (/** @type {Sentence} */ each) => hasWords(`refusal.${each.code}`);
      this.code = code && known({ code }) ? code : "general";
      this.message = [{ code: this.code, values }, ...notes.filter(known)].map(said).join(" ");
      if (this.code.startsWith("general")) this.english = detail;
    }
  }
}

/** For when the site is not running. An installed app has no button of its own to reload. */
export const waysOn = () => [
  button(t("site.again"), () => location.reload(), { icon: "again", kind: "go" }),
  button(t("check.title"), "#/check"),
];

/** To go under an error's message. @type {(error: unknown) => HTMLElement | null} */
export const englishDetail = (error) =>
  error instanceof Refusal && error.english
    ? h(
        "details",
        { class: "small" },
        h("summary", {}, t("error.english")),
        h("p", { lang: "en", dir: "ltr" }, error.english),
      )
    : null;
