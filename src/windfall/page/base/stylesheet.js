// Styles that only some screens need, so that the first page does not wait for them.

import { h } from "./dom.js";

/** @type {Map<string, Promise<void>>} */
const sheets = new Map();

/** Load a sheet once, by its path in the page.
 * If it cannot be had, the screen goes without, and the next asks again.
 * @param {string} name */
export function useStylesheet(name) {
  const loaded =
    sheets.get(name) ??
    new Promise((resolve) => {
      const href = new URL(`../${name}`, import.meta.url);
      const link = h("link", { rel: "stylesheet", href });
      link.onload = () => resolve();
      link.onerror = () => {
        sheets.delete(name);
        link.remove();
        resolve();
      };
      document.head.append(link);
    });
  sheets.set(name, loaded);
  return loaded;
}
