// The orchard and the tray: pick a card, rotate it, try it on the orchard, and confirm.

import { icon } from "../../art/icons.js";
import { inset, shape, slab, svg } from "../../art/pen.js";
import { backdrop } from "../../art/scenery.js";
import { scaled } from "../../shared/boxes.js";
import { announce } from "../../shared/commentary.js";
import { h, picture } from "../../shared/dom.js";
import { signed, t } from "../../shared/words.js";
import { Aim } from "./aim.js";
import {
  cardPicture,
  diePicture,
  FRUITS,
  fruitPicture,
  rotated,
  rottenPicture,
  supplyDie,
} from "./art.js";
import { layOut } from "./layout.js";
import { outlined, Plot, placementOf, ringed, stepOf, trial } from "./plot.js";
import { cardName, effect, spokenEffect, treeName } from "./words.js";

/** @import { OrchardScene, Preview } from "../../shared/wire.js" */

/** @typedef {{legal: string[], previews: Record<string, Preview>, send: (step: string) => unknown}} Offer */

/** @typedef {object} Showing
 * @property {OrchardScene} scene
 * @property {Offer | null} offer
 * @property {import("./plot.js").Outline[]} [outlines]
 * @property {import("./plot.js").Spot[]} [marked]
 * @property {(spots: ReturnType<typeof layOut>) => void} [more] Puts further pieces on the stage.
 */

const DECK = svg(
  64,
  64,
  shape(slab(16, 4, 38, 54, 6), "#e4d9bd") +
    shape(slab(11, 7, 38, 54, 6), "#5f8f5a") +
    inset(fruitPicture("pear"), 14, 17, 32),
);

const SUPPLIES = [...FRUITS.map((fruit) => supplyDie(fruit)), rottenPicture(), DECK];

/** The count is text, not part of the picture, so that a forced dark mode keeps it legible.
 * @type {(supply: number, count: number) => HTMLElement} */
const counted = (supply, count) =>
  h("div", {}, picture(SUPPLIES[supply], count ? "" : "spent"), h("p", {}, `×${count}`));

export class Tabletop {
  /** @type {Showing | undefined} */
  #showing;
  #byKeys = false;
  /** @type {{count: number, node: HTMLElement}[]} */
  #supplies = [];
  /** A small line about the game. It takes no room while it is empty. */
  note = h("div", { class: "note" });

  /** @param {import("../../shared/stage.js").Stage} stage @param {import("./plot.js").Faces} faces @param {(text: string) => void} caption */
  constructor(stage, faces, caption) {
    this.stage = stage;
    this.faces = faces;
    this.plot = new Plot(faces);
    stage.element.before(this.note);
    this.aim = new Aim(this.plot, () => {
      this.redraw();
      const { place, preview } = this.aim;
      if (!place || !this.#showing) return;
      caption(effect(place, preview, this.#showing.scene));
      if (this.#byKeys) announce(spokenEffect(place, preview, this.#showing.scene));
      this.#byKeys = false;
    });
  }

  /** @param {() => unknown} act */
  #told(act) {
    return () => {
      this.#byKeys = true;
      return act();
    };
  }

  /** @param {string} step */
  propose(step) {
    if (!step.startsWith("place")) return void this.#showing?.offer?.send(step);
    this.#told(() => this.aim.show(placementOf(step)))();
    this.stage.focusOn("confirm");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const used = !!this.#told(() => this.aim.key(event))();
    if (used) this.stage.focusOn(this.aim.preview ? "confirm" : "rotate");
    return used;
  }

  redraw() {
    if (this.#showing) this.draw(this.#showing);
  }

  /** @param {Showing} showing */
  draw(showing) {
    this.#showing = showing;
    const { stage, plot, aim } = this;
    const { scene, offer, outlines = [], marked = [], more } = showing;
    if (!stage.box.w) return;
    aim.begin(offer && scene.phase === "place" ? { scene, previews: offer.previews } : null);
    const spots = layOut(stage);
    stage.draw(() => {
      stage.put("meadow", stage.box, {
        picture: backdrop(stage.box, stage.box.h * 0.1),
        kind: "hazy",
        layer: 0,
      });
      stage.put("plot", spots.plot, {
        node: plot.element,
        label: t("orchard.plot", { trees: scene.trees.map(treeName).join("; ") }),
      });
      stage.put("tray", spots.tray, { kind: "tray", layer: 2 });
      plot.draw(scene, spots.plot, scene.phase === "over" ? 0.5 : outlines.length ? 3 : 2.1);
      plot.overlay(
        (aim.place ? trial(this.faces, aim.place, aim.preview, scene.trees) : outlined(outlines)) +
          ringed(marked),
      );
      more?.(spots);
      this.#drawSupply(spots, scene);
      this.#drawControls(spots, scene, offer);
      for (const tree of offer ? scene.wanting : []) {
        const step = `die ${tree.row},${tree.column}`;
        stage.put(step, scaled(plot.boxOf(tree), 0.9), {
          picture: diePicture(tree.fruit, 1),
          label: treeName(tree),
          tap: () => offer?.send(step),
          kind: "card",
          layer: 5,
        });
      }
    });
  }

  /** @param {ReturnType<typeof layOut>} spots @param {OrchardScene} scene */
  #drawSupply(spots, { score, dice_left, tokens_left, to_draw }) {
    this.stage.put("score", spots.score, {
      text: String(score),
      label: t("orchard.score", { score }),
      kind: "score",
      layer: 3,
    });
    const labels = [
      ...FRUITS.map((fruit, n) =>
        t("orchard.dice", { count: dice_left[n], fruit: t(`fruit.${fruit}`) }),
      ),
      t("orchard.tokens", { count: tokens_left }),
      t("orchard.deck", { count: to_draw }),
    ];
    for (const [n, count] of [...dice_left, tokens_left, to_draw].entries()) {
      if (this.#supplies[n]?.count !== count)
        this.#supplies[n] = { count, node: counted(n, count) };
      this.stage.put(`supply-${n}`, spots.supply[n], {
        node: this.#supplies[n].node,
        kind: "supply",
        label: labels[n],
        layer: 3,
      });
    }
  }

  /** @param {ReturnType<typeof layOut>} spots @param {OrchardScene} scene @param {Offer | null} turn */
  #drawControls(spots, scene, turn) {
    const { aim, faces } = this;
    const { place, preview } = aim;
    for (const [n, card] of scene.hand.entries()) {
      const rotation = place?.card === card ? place.turn : 0;
      this.stage.put(`hand-${card}`, spots.hand[n], {
        picture: cardPicture(rotated(faces[card], rotation), card),
        label: cardName(faces, card, rotation),
        tap: aim.turn && this.#told(() => aim.pick(card)),
        kind: place?.card === card ? "calm quick picked" : "calm quick",
        layer: 4,
      });
    }
    if (!turn || !aim.turn) return;
    const [rotate, seek] = spots.tools;
    this.stage.put("rotate", rotate, {
      picture: icon("again"),
      label: t("orchard.rotate"),
      tap: place && this.#told(() => aim.rotate()),
      kind: "control quick",
      layer: 3,
    });
    this.stage.put("seek", seek, {
      picture: icon("seek"),
      label: t("orchard.seek"),
      tap: this.#told(() => aim.seek()),
      kind: "control quick",
      layer: 3,
    });
    const text = preview
      ? t("orchard.confirm", { gain: signed(preview.gain) })
      : t("orchard.place");
    this.stage.put("confirm", spots.confirm, {
      text,
      label: text,
      tap: preview && place && (() => turn.send(stepOf(place))),
      kind: "control go",
      layer: 3,
    });
    if (!turn.legal.includes("stop")) return;
    const stop = t("orchard.stop");
    this.stage.put(
      "stop",
      { x: 10, y: spots.plot.h - 58, w: 170, h: 48 },
      { text: stop, label: stop, tap: () => turn.send("stop"), kind: "control", layer: 5 },
    );
  }
}
