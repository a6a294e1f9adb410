// Dialogs, and the gate that keeps small hands out of the grown-ups' ones.

import { button, h } from "./dom.js";
import { actions } from "./page.js";
import { t } from "./words.js";

/** Open a modal dialog. It closes when the page moves on.
 * @type {(title: string, body: import("./dom.js").Child[], kind?: string) => HTMLDialogElement} */
export function openDialog(title, body, kind = "") {
  // A dialog scrolls to what has the focus, so a long one gives it to its title.
  const heading = h("h2", kind === "reading" ? { tabindex: -1, autofocus: true } : {}, title);
  const dialog = h("dialog", { class: kind, "aria-label": title }, heading, body);
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("windfall.dialog"));
  return dialog;
}

/** Whether it was closed with "yes". @type {(dialog: HTMLDialogElement) => Promise<boolean>} */
export const answer = (dialog) =>
  new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );

/** @type {(title: string, text: string, more?: HTMLElement | null) => Promise<unknown>} */
export function notice(title, text, more = null) {
  const close = actions(button(t("close"), () => dialog.close()));
  const dialog = openDialog(title, [h("p", { role: "alert" }, text), more, close]);
  return answer(dialog);
}

/** @type {(title: string, text: string, yes: string, more?: HTMLElement[]) => Promise<boolean>} */
export function confirmed(title, text, yes, more = []) {
  const buttons = actions(
    button(t("cancel"), () => dialog.close()),
    button(yes, () => dialog.close("yes"), { kind: "danger" }),
  );
  const dialog = openDialog(title, [h("p", {}, text), ...more, buttons]);
  return answer(dialog);
}

/** Ask for two numbers that are written as words. One wrong tap closes the gate.
 * @type {(title?: string, tool?: HTMLElement) => Promise<boolean>} */
export function grownUp(title = t("gate.title"), tool = undefined) {
  const first = 1 + Math.floor(Math.random() * 9);
  const wanted = [first, 1 + ((first + Math.floor(Math.random() * 8)) % 9)];
  const question = t("gate.ask", {
    first: t(`number.${wanted[0]}`),
    second: t(`number.${wanted[1]}`),
  });
  const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => {
    const key = button(String(digit), () => {
      if (key.classList.contains("go")) return;
      key.classList.add("go");
      if (digit !== wanted.shift()) dialog.close();
      else if (!wanted.length) dialog.close("yes");
    });
    return key;
  });
  const back = button(t("gate.back"), () => dialog.close(), { icon: "back", kind: "go" });
  const dialog = openDialog(
    title,
    [
      h("p", { id: "gate-question" }, question),
      h("div", { class: "keypad cluster quick gated" }, keys),
      actions(back, tool),
    ],
    "gate",
  );
  dialog.setAttribute("aria-describedby", "gate-question");
  return answer(dialog);
}
