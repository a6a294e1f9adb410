// The Orchard table for a position that belongs to no stored game: an analysis board or a puzzle.

import { h } from "../base/dom.js";
import { listenForKeys } from "../base/keys.js";
import { useStylesheet } from "../base/stylesheet.js";
import { facesOf } from "../games/orchard/plot.js";
import { Tabletop } from "../games/orchard/tabletop.js";
import { gameFacts } from "../table/catalogue.js";
import { Stage } from "../table/stage.js";

/** @import { OrchardScene, Preview } from "../base/wire.js" */

/** @typedef {object} Position
 * @property {OrchardScene} scene
 * @property {string[]} [legal]
 * @property {Record<string, Preview>} [previews] Showing the same ones again keeps the card that is being tried.
 * @property {((step: string) => unknown) | null} [onStep] Without it, the position is only to look at.
 * @property {import("../games/orchard/plot.js").Outline[]} [outlines]
 * @property {import("../games/orchard/plot.js").Spot[]} [marked] Trees to ring.
 * @property {boolean} [slim] Without `onStep`, the tray may give its room to the orchard.
 */

/** The table fills `parent`, which must have a height of its own, until `signal` aborts.
 * @param {HTMLElement} parent @param {AbortSignal} signal
 * @param {OrchardScene} [like] A scene with the same cards, if they may not be the box's. */
export async function openPosition(parent, signal, like) {
  const [facts] = await Promise.all([
    gameFacts("orchard"),
    useStylesheet("games/orchard/board.css"),
  ]);
  const faces = like ? facesOf(like, facts.pieces.cards) : facts.pieces.cards;
  signal.throwIfAborted();
  const stage = new Stage();
  const words = h("p", { class: "caption" });
  const element = h("div", { class: "position orchard" }, stage.element, words);
  parent.append(element);
  const tabletop = new Tabletop(stage, faces, (text) => words.replaceChildren(text));
  const watcher = new ResizeObserver(() => {
    stage.measure();
    tabletop.redraw();
  });
  watcher.observe(stage.element);
  stage.measure();
  signal.addEventListener("abort", () => watcher.disconnect());
  listenForKeys(signal, (event) => element.isConnected && tabletop.key(event));

  return {
    /** @param {Position} position */
    show({ scene, legal = [], previews = {}, onStep, outlines, marked, slim }) {
      words.replaceChildren();
      const offer = onStep ? { legal, previews, send: onStep } : null;
      tabletop.draw({ scene, offer, outlines, marked, slim: slim && !offer });
    },
    /** Give the keyboard to the hand. */
    focus: () => stage.focus(),
  };
}
