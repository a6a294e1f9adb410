// What the site says of itself, above whichever screen is showing.

import { acorn } from "../art/woodland.js";
import { banner } from "../base/banners.js";
import { h, picture } from "../base/dom.js";
import { waysOn } from "../base/refusal.js";
import { t } from "../base/words.js";

/** @type {HTMLElement | undefined} */
let starting;

/** @param {boolean} waiting Whether someone is waiting for Python to start. */
export function showStarting(waiting) {
  if (waiting && !starting) {
    starting = h("p", { class: "starting", role: "status" }, picture(acorn()), t("site.starting"));
    document.body.append(starting);
  } else if (!waiting) {
    starting?.remove();
    starting = undefined;
  }
}

export const warnNothingIsKept = () => banner(t("site.unkept"));

/** What happened, and what to do. @param {import("./launch-log.js").Failure} failure */
export function explainFailure({ cause }) {
  const needsAdvice = cause !== "download" && cause !== "webassembly";
  return t(`site.failed.${cause}`) + (needsAdvice ? ` ${t("site.advice")}` : "");
}

/** @type {HTMLElement | undefined} */
let trouble;
const dismiss = () => trouble?.remove();

/** Or home would look as if it had no games. An empty text takes it away.
 * @param {string} text */
export function showTrouble(text) {
  if (!text) return dismiss();
  const isTold = trouble?.isConnected || document.querySelector("main [role=alert]:not(:empty)");
  if (isTold || location.hash === "#/check") return;
  trouble = banner(text, ...waysOn());
  addEventListener("hashchange", dismiss, { once: true });
}

let asked = false;

/** So that a device that runs short of room does not erase the games. Firefox asks the user, so
 * this waits until there is a game to keep. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
