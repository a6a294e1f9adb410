// With real cards, the player says which one they drew. The pad leaves the orchard in sight.

import { t } from "../../base/words.js";
import { part } from "../../table/boxes.js";

const GAP = 2;

/** @param {import("../../table/stage.js").Stage} stage @param {import("../../table/boxes.js").Box} pad
 * @param {import("./plot.js").Faces} faces @param {import("./tabletop.js").Offer} offer */
export function drawPicker(stage, pad, faces, offer) {
  for (const [n, card] of Object.keys(faces).entries()) {
    const step = `draw ${card}`;
    const { x, y, w, h } = part(pad, (n % 6) / 6, Math.floor(n / 6) / 3, 1 / 6, 1 / 3);
    stage.put(
      step,
      { x: x + GAP, y: y + GAP, w: w - 2 * GAP, h: h - 2 * GAP },
      {
        text: card,
        label: t("caller.call", { card }),
        tap: offer.legal.includes(step) && (() => offer.send(step)),
        kind: "control key",
        layer: 3,
      },
    );
  }
}
