// Where a grown-up turns one-switch scanning on and off, and sets its speed.

import { grownUp, openDialog } from "./dialogs.js";
import { button, field, h, select } from "./dom.js";
import { actions } from "./page.js";
import { scanStep, setScanStep } from "./scanning.js";
import { t } from "./words.js";

const SECONDS = [1, 2, 3, 5];

export function scanningField() {
  /** @type {[string, string][]} */
  const speeds = SECONDS.map((count) => [String(count * 1000), t("scanning.step", { count })]);
  const list = select(t("scanning.title"), [["0", t("scanning.off")], ...speeds], {
    value: String(scanStep()),
    onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      setScanStep(Number(target.value)),
  });
  return field(t("scanning.title"), list);
}

async function openScanning() {
  if (!(await grownUp())) return;
  const dialog = openDialog(t("scanning.title"), [
    h("p", {}, t("scanning.about")),
    scanningField(),
    h("p", { class: "small" }, t("scanning.leave")),
    actions(button(t("close"), () => dialog.close())),
  ]);
}

export const scanningButton = () =>
  button(t("scanning.title"), openScanning, { icon: "frame", kind: "gated" });
