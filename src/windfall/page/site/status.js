// What the site says of itself, above whichever screen is showing.

import { acorn } from "../art/woodland.js";
import { button, h, picture } from "../base/dom.js";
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

export function warnNothingIsKept() {
  if (document.querySelector(".unkept")) return;
  /** @type {HTMLElement} */
  const warning = h(
    "div",
    { class: "unkept", role: "alert" },
    h("p", {}, t("site.unkept")),
    button(t("close"), () => warning.remove()),
  );
  document.body.append(warning);
}

/** What happened, and what to do. @param {import("./launch-log.js").Failure} failure */
export function explainFailure({ cause }) {
  const needsAdvice = cause !== "download" && cause !== "webassembly";
  return t(`site.failed.${cause}`) + (needsAdvice ? ` ${t("site.advice")}` : "");
}

/** Or home would look as if it had no games. An empty text takes it away.
 * @param {string} text */
export function showTrouble(text) {
  const dismiss = () => document.querySelector(".trouble")?.remove();
  if (!text) return dismiss();
  if (
    location.hash === "#/check" ||
    document.querySelector(".trouble, main [role=alert]:not(:empty)")
  )
    return;
  const ways = waysOn(button(t("close"), dismiss));
  document.body.append(
    h("aside", { class: "unkept trouble" }, h("p", { role: "alert" }, text), ways),
  );
  addEventListener("hashchange", dismiss, { once: true });
}

let asked = false;

/** So that a device that runs short of room does not erase the games. Firefox asks the user, so
 * this waits until there is a game to keep. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
