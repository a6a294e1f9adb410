// Notices that hold nothing up, and stay while the page moves on. They stand in one tray at the
// foot of the window. Every screen makes room for it as for a home bar, so it covers nothing.

import { button, h } from "./dom.js";
import { t } from "./words.js";

/** @type {HTMLElement | undefined} */
let tray;

function makeTray() {
  const made = h("aside", { class: "banners screen-only" });
  const { style } = document.documentElement;
  new ResizeObserver(() =>
    // Not within this frame, in which the screens' own observers have had their turn.
    requestAnimationFrame(() => style.setProperty("--banners", `${made.offsetHeight}px`)),
  ).observe(made);
  document.body.prepend(made);
  return made;
}

/** It takes the place of any that says the same. Remove the element to take it away.
 * @type {(text: string, ...ways: HTMLElement[]) => HTMLElement} */
export function banner(text, ...ways) {
  const close = button(t("close"), () => element.remove());
  const buttons = h("div", { class: "actions" }, ways, close);
  const element = h("div", { key: text }, h("p", { role: "alert" }, text), buttons);
  tray ??= makeTray();
  for (const old of [...tray.children]) if (old.getAttribute("data-key") === text) old.remove();
  tray.prepend(element);
  return element;
}
