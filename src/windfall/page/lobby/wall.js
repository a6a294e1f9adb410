// The frame of a page that is read from across a room: a way in, beside tiles that all fit.

import { button, h } from "../base/dom.js";
import { setText } from "../base/live.js";
import { showPage } from "../base/page.js";
import { t } from "../base/words.js";
import { notShared, qrCode } from "./invitation.js";

/** @type {(way: {qr: string[], code: string, address: string, shared: boolean}) => HTMLElement} */
export const wayIn = ({ qr, code, address, shared }) =>
  h(
    "section",
    { class: "panel way-in" },
    qrCode(qr),
    h("p", { class: "code" }, code),
    h("p", {}, t("wall.scan")),
    h("p", { class: "address" }, address.replace(/^http:\/\//, "")),
    !shared && notShared(),
  );

/** A long name is set smaller before it is cut short.
 * @type {(element: HTMLElement, name: string) => void} */
export function setName(element, name) {
  setText(element, name);
  element.style.setProperty("--letters", String([...name].length));
}

/** The number of columns that makes tiles of this shape, width over height, largest.
 * @type {(count: number, shape: number, width: number, height: number) => number} */
function bestColumns(count, shape, width, height) {
  const size = (/** @type {number} */ columns) =>
    Math.min(width / columns / shape, height / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (size(columns) > size(best)) best = columns;
  return best;
}

/** Shares a list's box among its tiles, however many come. It leaves room for `least` of them.
 * @type {(list: HTMLElement, signal: AbortSignal, tiles: {shape: number, least: number}) => void} */
export function fitTiles(list, signal, { shape, least }) {
  function fit() {
    const count = Math.max(least, list.children.length);
    const columns = bestColumns(count, shape, list.clientWidth, list.clientHeight);
    list.style.setProperty("--columns", String(columns));
    list.style.setProperty("--rows", String(Math.ceil(count / columns)));
  }
  const [sizes, arrivals] = [new ResizeObserver(fit), new MutationObserver(fit)];
  list.classList.add("tiles");
  sizes.observe(list);
  arrivals.observe(list, { childList: true });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    arrivals.disconnect();
  });
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

/** Its stylesheet is `wall`.
 * @param {import("../base/types.js").Visit} visit @param {string} title
 * @param {{back: string, status: HTMLElement, body: HTMLElement[], tools?: HTMLElement[]}} parts */
export function showWall(visit, title, { back, status, body, tools = [] }) {
  const full = button(t("wall.full"), toggleFullScreen, { icon: "frame", bare: true });
  full.hidden = !document.fullscreenEnabled;
  showPage(visit, title, [h("div", { class: "wall-body" }, body)], {
    back,
    tools: [status, ...tools, full],
    kind: "wall",
  });
}
