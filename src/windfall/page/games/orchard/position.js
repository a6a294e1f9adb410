// The Orchard table for a position that belongs to no stored game: an analysis board or a puzzle.

import { gameFacts } from "../../shared/catalogue.js";
import { h } from "../../shared/dom.js";
import { listenForKeys } from "../../shared/keys.js";
import { Stage } from "../../shared/stage.js";
import { useStylesheet } from "../../shared/stylesheet.js";
import { facesOf } from "./plot.js";
import { Tabletop } from "./tabletop.js";

/** @import { OrchardScene, Preview } from "../../shared/wire.js" */

/** @typedef {object} Position
 * @property {OrchardScene} scene
 * @property {string[]} [legal]
 * @property {Record<string, Preview>} [previews] Showing the same ones again keeps the card that is being tried.
 * @property {((step: string) => unknown) | null} [onStep] Without it, the position is only to look at.
 * @property {import("./plot.js").Outline[]} [outlines]
 * @property {import("./plot.js").Spot[]} [marked] Trees to ring.
 * @property {boolean} [slim] Without `onStep`, the tray may give its room to the orchard.
 */

/** The table fills `parent`, which must have a height of its own, until `signal` aborts.
 * @param {HTMLElement} parent @param {AbortSignal} signal
 * @param {OrchardScene} [like] A scene with the same cards, if they may not be the box's. */
export async function openPosition(parent, signal, like) {
  const [facts] = await Promise.all([gameFacts("orchard"), useStylesheet("orchard")]);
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
    /** Lay a step's card on the orchard for the player to confirm. @param {string} step */
    propose: (step) => tabletop.propose(step),
  };
}
