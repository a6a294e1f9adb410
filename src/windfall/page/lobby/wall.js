// The frame of a page that is read from across a room: a way in, beside tiles that all fit.

import { button, h } from "../base/dom.js";
import { page } from "../base/page.js";
import { verbatim } from "../base/verbatim.js";
import { t } from "../base/words.js";
import { notShared, qrCode } from "./invitation.js";

/** @import { Child } from "../base/dom.js" */

/** @type {(way: {qr: string[], code: string, address: string, shared: boolean}) => HTMLElement} */
export const wayIn = ({ qr, code, address, shared }) =>
  h(
    "section",
    { class: "panel way-in" },
    qrCode(qr),
    h("p", { class: "code" }, code),
    h("p", {}, t("wall.scan")),
    h("p", { class: "address" }, verbatim(address.replace(/^http:\/\//, ""))),
    !shared && notShared(),
  );

/** A long name is set smaller before it is cut short.
 * @type {(tag: "strong" | "bdi", name: string) => HTMLElement} */
export function nameTag(tag, name) {
  const element = h(tag, { dir: "auto" }, name);
  element.style.setProperty("--letters", String([...name].length));
  return element;
}

/** Tiles of a `shape`, width over height, with room left for `least` of them.
 * @type {(tag: "ul" | "ol", size: {shape: number, least: number}, items: Child[]) => HTMLElement} */
export const tiles = (tag, { shape, least }, items) =>
  h(tag, { class: "tiles", "data-shape": shape, "data-least": least }, items);

/** Share a list's box among its tiles, in the number of columns that makes them largest.
 * @param {HTMLElement} list */
function fit({ children, dataset, clientWidth, clientHeight, style }) {
  const count = Math.max(Number(dataset.least), children.length);
  const size = (/** @type {number} */ columns) =>
    Math.min(
      clientWidth / columns / Number(dataset.shape),
      clientHeight / Math.ceil(count / columns),
    );
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (size(columns) > size(best)) best = columns;
  style.setProperty("--columns", String(best));
  style.setProperty("--rows", String(Math.ceil(count / best)));
}

/** Keep a wall's tiles fitted, however many come. @param {import("../base/types.js").Visit} visit */
export function fitTiles({ root, signal }) {
  function refit() {
    const list = root.querySelector(".tiles");
    if (list instanceof HTMLElement) fit(list);
  }
  const [sizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
  sizes.observe(root);
  changes.observe(root, { childList: true, characterData: true, subtree: true });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    changes.disconnect();
  });
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** Its stylesheet is lobby/wall.css.
 * @type {(title: string, body: Child[], frame: {back: string, tools: HTMLElement[]}) => HTMLElement[]} */
export function wall(title, body, { back, tools }) {
  const full = button(t("wall.full"), toggleFullScreen, { icon: "frame", bare: true });
  return page(title, [h("div", { class: "wall-body" }, body)], {
    back,
    tools: document.fullscreenEnabled ? [...tools, full] : tools,
    kind: "wall",
  });
}
