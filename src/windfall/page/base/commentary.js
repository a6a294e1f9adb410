// The one live region. It outlasts every screen, because screen readers lose a replaced one.

import { h } from "./dom.js";

const region = /** @type {HTMLElement} */ (document.getElementById("commentary"));
const LINES_KEPT = 12;

/** Returns the line, so that one about a covered card can be taken out again.
 * @type {(text: string) => HTMLElement} */
export function announce(text) {
  while (region.children.length >= LINES_KEPT) region.firstElementChild?.remove();
  return region.appendChild(h("p", {}, text));
}

export const clearCommentary = () => region.replaceChildren();
