// Making another device a host: what the host shows, and where that device enters it.

import { call } from "../base/backend.js";
import { openDialog } from "../base/dialogs.js";
import { button, field, h } from "../base/dom.js";
import { pairWith } from "../base/host-key.js";
import { onEnter } from "../base/keys.js";
import { actions, fold, go } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { redrawAll } from "../base/view.js";
import { t } from "../base/words.js";
import { notShared, qrCode } from "./invitation.js";

/** @type {(qr: string[]) => Promise<HTMLElement>} */
async function offer(qr) {
  const { code, minutes } = await call("new_pairing_code", {});
  return h(
    "div",
    { class: "invitation" },
    qrCode(qr),
    h("p", {}, t("rooms.pair.about")),
    h("p", { class: "code" }, `${code.slice(0, 4)} ${code.slice(4)}`),
    h("p", { class: "small" }, t("rooms.pair.code", { count: minutes })),
  );
}

export async function offerPairing() {
  const { shared, qr } = await call("pairing", {});
  const body = shared ? await offer(qr) : notShared();
  const close = button(t("close"), () => dialog.close());
  const dialog = openDialog(t("rooms.pair"), [body, actions(close)], "reading");
}

/** Why the last try failed. @type {(() => string) | undefined} */
let problem;

async function pair() {
  const entry = /** @type {HTMLInputElement} */ (document.querySelector("input[name=pairing]"));
  if (!entry.reportValidity()) return;
  problem = undefined;
  try {
    if (await pairWith(entry.value.trim())) return go("#/");
    problem = () => t("pair.wrong");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem = () => error.message;
  }
  await redrawAll();
}

export function pairingPanel() {
  const entry = h("input", {
    name: "pairing",
    required: true,
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onkeydown: onEnter,
  });
  return fold(t("pair.title"), [
    h("p", { class: "small" }, t("home.hostLink")),
    h("div", { class: "fields" }, field(t("pair.entry"), entry), button(t("pair.go"), pair)),
    h("div", { role: "status" }, problem && h("p", { class: "notice" }, problem())),
  ]);
}
