// The top of the tray: the score, and what is left of the dice, the rotten fruit and the deck.

import { inset, shape, slab, svg } from "../../art/pen.js";
import { h, picture } from "../../base/dom.js";
import { t } from "../../base/words.js";
import { FRUITS, fruitPicture, rottenPicture, supplyDie } from "./art.js";

const DECK = svg(
  64,
  64,
  shape(slab(16, 4, 38, 54, 6), "#e4d9bd") +
    shape(slab(11, 7, 38, 54, 6), "#5f8f5a") +
    inset(fruitPicture("pear"), 14, 17, 32),
);

export class Supplies {
  /** The counts are text, not part of the pictures, so that a forced dark mode keeps them legible. */
  #parts = [...FRUITS.map((fruit) => supplyDie(fruit)), rottenPicture(), DECK].map((source) => ({
    image: picture(source),
    count: h("p"),
  }));
  /** @type {HTMLElement[]} */
  #nodes;

  /** @param {() => void} openDeck */
  constructor(openDeck) {
    this.#nodes = this.#parts.map(({ image, count }, n) =>
      n === 4
        ? h(
            "button",
            { type: "button", title: t("orchard.sheet"), onclick: openDeck },
            image,
            count,
          )
        : h("div", { role: "img" }, image, count),
    );
  }

  /** @param {import("../../table/stage.js").Stage} stage @param {import("./layout.js").Spots} spots
   * @param {import("../../base/wire.js").OrchardScene} scene */
  draw(stage, spots, { score, dice_left, tokens_left, to_draw }) {
    stage.put("score", spots.score, {
      text: String(score),
      label: t("orchard.score", { score }),
      kind: "score",
      layer: 3,
    });
    const labels = [
      ...FRUITS.map((fruit, n) => t(`orchard.dice.${fruit}`, { count: dice_left[n] })),
      t("orchard.tokens", { count: tokens_left }),
      t("orchard.deck", { count: to_draw }),
    ];
    for (const [n, left] of [...dice_left, tokens_left, to_draw].entries()) {
      const [node, { image, count }] = [this.#nodes[n], this.#parts[n]];
      if (node.ariaLabel !== labels[n]) {
        node.ariaLabel = labels[n];
        count.textContent = `×${left}`;
        image.classList.toggle("spent", !left);
      }
      stage.put(`supply-${n}`, spots.supply[n], { node, kind: "supply", layer: 3 });
    }
  }
}
