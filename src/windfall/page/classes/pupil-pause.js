// The teacher's pause, over whatever a pupil's device is showing.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { h, picture } from "../base/dom.js";
import { hush, speak } from "../base/sound.js";
import { t } from "../base/words.js";

/** @type {(signal: AbortSignal) => (paused: boolean) => void} */
export function pauseSign(signal) {
  const sign = h(
    "dialog",
    { class: "paused", "aria-label": t("pupil.paused"), closedby: "none" },
    h("div", {}, picture(squirrel("oliver", "calm")), picture(icon("pause"), "badge")),
    h("h2", {}, t("pupil.paused")),
    h("p", {}, t("pupil.paused.more")),
  );
  function raise() {
    if (!sign.isConnected) return;
    sign.close();
    sign.showModal();
  }
  // Neither Escape nor an ending that opens meanwhile may get in front of it.
  sign.addEventListener("close", () => sign.open || raise());
  const others = new MutationObserver(raise);
  others.observe(/** @type {HTMLElement} */ (document.querySelector("main")), { childList: true });

  /** @param {boolean} paused */
  function show(paused) {
    if (paused === sign.isConnected) return;
    hush();
    if (paused) {
      document.body.append(sign);
      raise();
      speak(t("pupil.paused"));
    } else {
      sign.close();
      sign.remove();
    }
  }
  signal.addEventListener("abort", () => {
    others.disconnect();
    show(false);
  });
  return show;
}
