// The frame around every screen that is not a table.

import { meadow } from "../art/scenery.js";
import { acorn } from "../art/woodland.js";
import { button, fill, h, picture } from "./dom.js";
import { t } from "./words.js";

export const landscape = () => picture(meadow(1500, 900, 430), "landscape");

/** @typedef {{back?: string, tools?: Node[], kind?: string}} Frame */

/** @type {(title: string, body: import("./dom.js").Child[], frame?: Frame) => HTMLElement[]} */
export function page(title, body, { back = "#/", tools = [], kind = "" } = {}) {
  const home = back === "#/";
  const head = h(
    "header",
    {},
    button(t(home ? "home" : "back"), back, { icon: home ? "home" : "back", bare: true }),
    h("h1", { tabindex: -1 }, title),
    tools,
  );
  return [landscape(), h("div", { class: `page ${kind}` }, head, body)];
}

/** A page that is drawn once.
 * @type {(visit: import("./types.js").Visit, ...content: Parameters<typeof page>) => void} */
export function showPage({ root, signal }, ...content) {
  signal.throwIfAborted();
  fill(root, page(...content));
}

/** @type {(title: string, ...body: (import("./dom.js").Child | import("./dom.js").Child[])[]) => HTMLElement} */
export const panel = (title, ...body) =>
  h("section", { class: "panel" }, title && h("h2", {}, title), ...body);

/** A panel that shows only its title until it is opened.
 * @type {(title: string | import("./dom.js").Child[], body: import("./dom.js").Child[], attributes?: {kind?: string, key?: string, open?: boolean}) => HTMLElement} */
export const fold = (title, body, { kind = "", ...attributes } = {}) =>
  h(
    "details",
    { class: `panel fold ${kind}`, ...attributes },
    h("summary", {}, title),
    h("div", { class: "stack" }, body),
  );

/** @type {(...buttons: import("./dom.js").Child[]) => HTMLElement} */
export const actions = (...buttons) => h("div", { class: "actions" }, buttons);

/** One headline number. @type {(label: string, value: string | Node) => HTMLElement} */
export const figure = (label, value) => h("p", { class: "figure" }, h("strong", {}, value), label);

/** Run the present address afresh, for when its screen is no longer the right one. */
export const reopen = () => void dispatchEvent(new HashChangeEvent("hashchange"));

/** @type {(address: string) => void} */
export function go(address) {
  if (location.hash === address) reopen();
  else location.hash = address;
}

/** Go on from an address that Back should not return to. @type {(address: string) => void} */
export const goInstead = (address) =>
  location.hash === address ? reopen() : location.replace(address);

/** Shuts the screen to taps while a game is opened. If that leads to another address, it stays shut.
 * @type {(root: HTMLElement, work: () => Promise<unknown>) => Promise<void>} */
export async function whileOpening(root, work) {
  const [address, focused, parts] = [location.hash, document.activeElement, [...root.children]];
  const sign = h("p", { class: "opening", role: "status" }, picture(acorn()), t("setup.opening"));
  for (const part of parts) part.setAttribute("inert", "");
  root.append(sign);
  try {
    await work();
  } finally {
    if (location.hash === address) {
      sign.remove();
      for (const part of parts) part.removeAttribute("inert");
      if (focused instanceof HTMLElement) focused.focus();
    }
  }
}
