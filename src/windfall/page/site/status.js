// What the site says of itself, above whichever screen is showing.

import { acorn } from "../art/woodland.js";
import { button, h, picture } from "../base/dom.js";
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

let asked = false;

/** So that a device that runs short of room does not erase the games. Firefox asks the user, so
 * this waits until there is a game to keep. */
export function askToPersist() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
