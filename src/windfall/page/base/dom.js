// Building elements. Strings always become text nodes; only `picture` takes markup.

import { icon, POINTING } from "../art/icons.js";
import { LONGEST_NAME } from "./limits.js";
import { repaint } from "./repaint.js";
import { marked } from "./verbatim.js";

/** @typedef {Node | string | null | undefined | false} Child */

/** The listeners that a redraw carries over. `h` adds any other that it is given. */
export const HANDLERS = new Set(["onclick", "onchange", "oninput", "onkeydown", "onsubmit"]);

/** What each picture shows. @type {WeakMap<Element, string>} */
export const sources = new WeakMap();

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes] `onclick` and the like become listeners.
 *   A `key` says which item of a list this is, from one drawing to the next.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]} */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      HANDLERS.add(name);
      // A listener that gave back false would cancel its event.
      if (value) Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
    } else if (name === "key") element.dataset.key = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, ...children);
  if (attributes.value != null && ["select", "textarea"].includes(tag))
    Reflect.set(element, "value", attributes.value);
  return element;
}

/** On a right-to-left page, a bare name, code or figure keeps its own order: "Jo B.", "-3".
 * Text with Arabic in it, or with values that `t` has isolated, is a sentence of the page's.
 * @type {(child: Node | string, parent: Element) => Node | string} */
const inOrder = (child, parent) =>
  typeof child === "string" &&
  document.dir === "rtl" &&
  /[\p{L}\d]/u.test(child) &&
  !/[\p{sc=Arabic}\u2068]/u.test(child) &&
  !parent.matches("bdi, option, textarea, [dir=auto]")
    ? h("bdi", {}, child)
    : child;

/** An element that can hold only text is marked as a whole.
 * @type {(child: Node | string, parent: Element) => Node | string} */
function untranslated(child, parent) {
  const node = typeof child === "string" ? marked(child) : child;
  if (node === child || !["OPTION", "TEXTAREA"].includes(parent.tagName)) return node;
  parent.setAttribute("translate", "no");
  return child;
}

/** @type {(element: Element, ...children: (Child | Child[])[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children
      .flat()
      .filter((child) => !!child)
      .map((child) =>
        untranslated(inOrder(/** @type {Node | string} */ (child), element), element),
      ),
  );
}

/** One of our own drawings, as decoration. @type {(source: string, kind?: string) => HTMLElement} */
export function picture(source, kind = "") {
  const element = h("span", { class: `picture ${kind}`, "aria-hidden": "true" });
  repaint(element, source);
  sources.set(element, source);
  return element;
}

/** `art` comes before any icon. `pressed` is for a button that is either on or off.
 * @typedef {{icon?: import("../art/icons.js").IconName, art?: Node, kind?: string, bare?: boolean, pressed?: boolean}} Look */

/** Buttons whose action is under way. @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/** A link if `action` is an address, and otherwise a button. A `bare` one shows only its icon.
 * @type {(label: string, action: string | (() => unknown), look?: Look) => HTMLElement} */
export function button(label, action, { icon: name, art, kind = "", bare, pressed } = {}) {
  const attributes = { class: `button ${kind} ${bare ? "bare" : ""}`, title: bare && label };
  const sign = name && picture(icon(name), POINTING.includes(name) ? "pointing" : "");
  const content = [art, sign, h("span", { class: bare && "unseen" }, label)];
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  const once = async (/** @type {{currentTarget: EventTarget}} */ { currentTarget }) => {
    if (busy.has(currentTarget)) return;
    busy.add(currentTarget);
    try {
      await action();
    } finally {
      busy.delete(currentTarget);
    }
  };
  const state = { "aria-pressed": pressed?.toString() };
  return h("button", { ...attributes, ...state, type: "button", onclick: once }, content);
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** @type {(label: string, choices: [string, string][], attributes?: object) => HTMLSelectElement} */
export const select = (label, choices, attributes = {}) =>
  h(
    "select",
    { "aria-label": label, ...attributes },
    choices.map(([value, text]) => h("option", { value }, text)),
  );

/** @type {(attributes: object) => HTMLInputElement} */
export const nameInput = (attributes) =>
  h("input", { maxlength: LONGEST_NAME, autocomplete: "off", dir: "auto", ...attributes });

/** @type {(label: string, attributes: object) => HTMLElement} */
export const tickBox = (label, attributes) =>
  h("label", { class: "switch" }, h("input", { type: "checkbox", ...attributes }), label);

/** A radio button that is a picture.
 * @type {(group: string, value: string, label: string, art: string | undefined, checked: boolean, bare?: boolean) => HTMLElement} */
export const choice = (group, value, label, art, checked, bare = false) =>
  h(
    "label",
    { class: "choice", title: bare && label },
    h("input", { type: "radio", name: group, value, checked }),
    art && picture(art),
    h("span", { class: bare && "unseen", dir: "auto" }, label),
  );

/** Rows and columns of data. The first column names each row.
 * @type {(caption: string, heads: (Child | Child[])[], rows: (Child | Child[])[][]) => HTMLElement} */
export const dataGrid = (caption, heads, rows) =>
  h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": caption },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map(([name, ...cells]) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, name),
            cells.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  );

/** Whether the user went through with it, or undefined for a file that it has not taken.
 * @type {(file: File) => Promise<boolean | undefined>} */
let saver = async () => undefined;

/** A way to save that is tried before a download link. @param {typeof saver} way */
export function useSaver(way) {
  saver = way;
}

/** False if it is known to have been cancelled. No page can know that a file was kept.
 * @type {(name: string, content: Blob) => Promise<boolean>} */
export async function download(name, content) {
  const taken = await saver(new File([content], name, { type: content.type }));
  if (taken !== undefined) return taken;
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @type {(file: import("./wire.js").Download) => Promise<boolean>} */
export const saveFile = ({ name, data }) => download(name, data);

/** Its byte-order mark leaves the reader nothing to guess. @param {string} text */
export const textFile = (text) => new Blob(["\ufeff", text]);

/** @type {(label: string, take: (file: File) => unknown) => HTMLElement} */
export function filePicker(label, take) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    target.value = "";
    for (const file of files) await take(file);
  };
  return h(
    "label",
    { class: "button" },
    label,
    h("input", { type: "file", class: "unseen", onchange }),
  );
}
