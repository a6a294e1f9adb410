// Making the nodes on the page like newly built ones. Only what differs from the last drawing is
// touched, so whatever the user or other code has done meanwhile stays. view.js says when.

import { HANDLERS, sources } from "./dom.js";
import { repaint } from "./repaint.js";

/** @typedef {{attributes: Map<string, string>, entry: unknown}} Drawn */

/** How each element was last drawn. @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();
/** The part that each stand-in holds a place for. @type {WeakMap<Node, Element>} */
const parts = new WeakMap();

/** A place in a drawing for a part that other code owns, such as a board. It is left alone.
 * @param {Element} part */
export function kept(part) {
  const standIn = document.createElement("slot");
  parts.set(standIn, part);
  return standIn;
}

/** @type {(element: Element) => "checked" | "value" | undefined} */
function entryOf(element) {
  if (element.matches("[type=checkbox], [type=radio]")) return "checked";
  return element.matches("input:not([type=file]), select, textarea") ? "value" : undefined;
}

/** @type {(element: Element) => Drawn} */
function recordOf(element) {
  const entry = entryOf(element);
  return {
    attributes: new Map([...element.attributes].map(({ name, value }) => [name, value])),
    entry: entry && Reflect.get(element, entry),
  };
}

/** Ready a new node for the page. @type {(node: ChildNode) => ChildNode} */
function adopt(node) {
  if (!(node instanceof Element) || parts.has(node)) return parts.get(node) ?? node;
  drawn.set(node, recordOf(node));
  for (const child of sources.has(node) ? [] : [...node.children]) {
    const ready = adopt(child);
    if (ready !== child) child.replaceWith(ready);
  }
  return node;
}

/** @type {(shown: HTMLElement, last: Drawn, next: Drawn) => void} */
function patchAttributes(shown, last, next) {
  for (const name of last.attributes.keys())
    if (!next.attributes.has(name)) shown.removeAttribute(name);
  for (const [name, value] of next.attributes) {
    if (last.attributes.get(name) === value) continue;
    // The page's security policy refuses the attribute.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
}

/** A control that reports its changes shows the state. Any other is the user's, until it is drawn
 * with another value. Half-typed text gives way only where `oninput` keeps the state up with it.
 * @type {(shown: HTMLElement, last: Drawn, next: Drawn) => unknown} */
function entryToShow(shown, last, next) {
  const entry = entryOf(shown);
  if (!entry) return undefined;
  const now = Reflect.get(shown, entry);
  const stated = entry === "checked" || next.attributes.has("value");
  if (stated && shown.oninput) return next.entry;
  const isText = entry === "value" && !shown.matches("select");
  if (isText && shown === document.activeElement && now !== last.entry) return now;
  return (stated && shown.onchange) || next.entry !== last.entry ? next.entry : now;
}

/** @type {(shown: ChildNode, wanted: ChildNode) => void} */
function patchNode(shown, wanted) {
  const last = drawn.get(shown);
  if (!last) {
    // Text that is the same is left alone, or a screen reader would say it again.
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  const [element, model] = /** @type {HTMLElement[]} */ ([shown, wanted]);
  const next = recordOf(model);
  drawn.set(element, next);
  for (const name of HANDLERS) Reflect.set(element, name, Reflect.get(model, name));
  const value = entryToShow(element, last, next);
  patchAttributes(element, last, next);
  const source = sources.get(model);
  if (source === undefined) patch(element, model);
  else if (source !== sources.get(element)) {
    repaint(element, source);
    sources.set(element, source);
  }
  const entry = entryOf(element);
  if (entry && Reflect.get(element, entry) !== value) Reflect.set(element, entry, value);
}

/** Only a node of the same kind can become another. @type {(node: Node) => string} */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const marks = ["data-key", "id", "name", "type", "role"].map((name) => node.getAttribute(name));
  return JSON.stringify([node.nodeName, node.classList[0], ...marks]);
}

/** For each wanted node, an old one to become it: with the same words if there is one, so that a
 * button stays itself when another comes before it.
 * @type {(old: ChildNode[], wanted: ChildNode[]) => (ChildNode | undefined)[]} */
function pair(old, wanted) {
  const free = new Set(old.filter((node) => drawn.has(node) || !(node instanceof Element)));
  /** @type {(ChildNode | undefined)[]} */
  let found = [];
  for (const label of [(/** @type {Node} */ node) => kindOf(node) + node.textContent, kindOf]) {
    /** @type {Map<string, ChildNode[]>} */
    const alike = new Map();
    for (const node of free) alike.set(label(node), [...(alike.get(label(node)) ?? []), node]);
    found = wanted.map((node, n) => found[n] ?? alike.get(label(node))?.shift());
    for (const node of found) if (node) free.delete(node);
  }
  return found;
}

/** @type {(parent: Element, nodes: ChildNode[]) => void} */
function arrange(parent, nodes) {
  const ours = new Set(nodes);
  const present = [...parent.childNodes].filter((node) => ours.has(node));
  // Moving an element blurs it, so the others go round the one with the focus.
  const focused = present.find((node) => node.contains(document.activeElement));
  for (const node of nodes) {
    const at = present.indexOf(node);
    if (at === 0 || node === focused) present.splice(0, at + 1);
    else {
      parent.insertBefore(node, present[0] ?? null);
      if (at > 0) present.splice(at, 1);
    }
  }
}

/** Make the children of `parent` like those of `model`, which is used up. Any that are not among
 * `old` are someone else's, and stay. Gives the nodes that now stand for the model's.
 * @type {(parent: Element, model: Element, old?: ChildNode[]) => ChildNode[]} */
export function patch(parent, model, old = [...parent.childNodes]) {
  const wanted = [...model.childNodes];
  const nodes = pair(old, wanted).map((shown, n) => {
    if (shown) patchNode(shown, wanted[n]);
    return shown ?? adopt(wanted[n]);
  });
  const staying = new Set(nodes);
  for (const node of old) if (!staying.has(node) && node.parentNode === parent) node.remove();
  arrange(parent, nodes);
  return nodes;
}
