// A button that copies text.

import { announce } from "./commentary.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {(label: string, text: string, kind?: string) => HTMLElement} */
export function copyButton(label, text, kind = "") {
  /** @param {{currentTarget: HTMLElement}} event */
  function onclick({ currentTarget: copy }) {
    // The newer clipboard interface is missing over plain HTTP on a home network.
    const source = h("textarea", { class: "unseen", readonly: true, "aria-label": label }, text);
    copy.after(source);
    source.select();
    if (!document.execCommand("copy")) return source.classList.remove("unseen");
    source.remove();
    copy.focus();
    copy.textContent = t("share.copied");
    setTimeout(() => copy.replaceChildren(label), 2000);
    announce(t("share.copied"));
  }
  return h("button", { class: `button ${kind}`, type: "button", onclick }, label);
}
