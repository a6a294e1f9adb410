// Following the reader's text size. A media query cannot see iOS's, so a sample is measured.
// base/large-text.css has the sample's font, and what changes when it is large.

import { h } from "./dom.js";

/** In pixels. Up to here, every screen has room as it is. */
const ROOMY = 18;

export function followTextSize() {
  const sample = h("div", { class: "text-sample" });
  document.body.append(sample);
  new ResizeObserver(([{ contentRect }]) => {
    const { style, classList } = document.documentElement;
    style.setProperty("--sample", `${contentRect.width}px`);
    classList.toggle("large-text", contentRect.width > ROOMY);
  }).observe(sample);
}
