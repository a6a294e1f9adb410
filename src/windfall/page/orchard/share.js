// The one Share dialog, which offers one thing in several forms.

import { isSite } from "../base/backend.js";
import { copyButton } from "../base/copy.js";
import { openDialog } from "../base/dialogs.js";
import { button, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";

/** @typedef {{label: string, text: string}} TextForm */
/** Text to copy, or a file to save. @typedef {TextForm | {label: string, save: () => unknown}} Form */

/** Numbers, single words and the endings that are kept for private networks. */
const PRIVATE_HOST = /^[\d.]+$|^[^.]*$|\.(localhost|local|lan|home|internal|arpa)\.?$/;

/** Empty unless it would open for a friend far away. A server's pages need its host key.
 * A name's last full stop is encoded, or it would be taken for a sentence's.
 * @type {(code: string, screen?: string) => string} */
export const linkTo = (code, screen = "deal") =>
  isSite && !PRIVATE_HOST.test(location.hostname)
    ? `${location.origin}${location.pathname}#/${screen}/${code.replace(/\.$/, "%2E")}`
    : "";

/** @param {Form} form */
const formButton = (form) =>
  "text" in form ? copyButton(form.label, form.text) : button(form.label, form.save);

/** The first form is shown, and is the main action. The others lie below it.
 * @param {string} title
 * @param {[TextForm, ...(Form | false | "")[]]} forms
 * @param {AbortSignal} signal
 * @param {string} [note] About the first form. */
export async function openShare(title, [{ label, text }, ...others], signal, note) {
  await useStylesheet("orchard/share.css");
  signal.throwIfAborted();
  const buttons = others.flatMap((form) => (form ? formButton(form) : []));
  const send = "share" in navigator && button(t("share.send"), () => navigator.share({ text }));
  const body = [
    h("p", { class: "shared-text", tabindex: 0 }, text),
    note && h("p", { class: "small" }, note),
    actions(copyButton(label, text, "go"), send),
    buttons.length > 0 &&
      h("details", {}, h("summary", {}, t("share.others")), h("div", { class: "forms" }, buttons)),
    actions(button(t("close"), () => dialog.close())),
  ];
  const dialog = openDialog(title, body, "reading");
  dialog.classList.add("sharing");
  signal.addEventListener("abort", () => dialog.close());
}
