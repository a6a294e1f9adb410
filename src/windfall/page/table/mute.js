// The button that turns the sound off and on.

import { button } from "../base/dom.js";
import { muted, setMuted } from "../base/sound.js";
import { t } from "../base/words.js";

/** @type {() => HTMLElement} */
export function muteButton() {
  function toggle() {
    setMuted(!muted());
    // The bar has one, and so has an ending that covers the bar.
    for (const old of document.querySelectorAll(".mute")) {
      const next = muteButton();
      old.replaceWith(next);
      if (old === element) next.focus();
    }
  }
  const element = button(t(muted() ? "play.unmute" : "play.mute"), toggle, {
    icon: muted() ? "muted" : "sound",
    kind: "mute",
    bare: true,
  });
  return element;
}
