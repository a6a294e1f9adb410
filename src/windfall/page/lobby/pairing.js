// Making another device a host: what the host shows, and where that device enters it.

import { call } from "../base/backend.js";
import { openDialog } from "../base/dialogs.js";
import { button, field, fill, h } from "../base/dom.js";
import { pairWith } from "../base/host-key.js";
import { actions, go, panel } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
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

export function pairingPanel() {
  const entry = h("input", {
    required: true,
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const problem = h("div", { role: "status" });
  const say = (/** @type {string} */ text) => fill(problem, h("p", { class: "notice" }, text));
  const pair = button(t("pair.go"), async () => {
    if (!entry.reportValidity()) return;
    try {
      if (await pairWith(entry.value.trim())) go("#/");
      else say(t("pair.wrong"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
    }
  });
  entry.onkeydown = ({ key }) => void (key === "Enter" && pair.click());
  return panel(
    t("pair.title"),
    h("p", { class: "small" }, t("home.hostLink")),
    h("div", { class: "fields" }, field(t("pair.entry"), entry), pair),
    problem,
  );
}
