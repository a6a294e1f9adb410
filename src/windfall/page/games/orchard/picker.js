// With real cards, the player says which one they drew.

import { fit, part, scaled } from "../../shared/boxes.js";
import { t } from "../../shared/words.js";

/** @param {import("../../shared/stage.js").Stage} stage @param {import("../../shared/boxes.js").Box} plot
 * @param {import("./plot.js").Faces} faces @param {import("../../shared/types.js").Turn} turn */
export function drawPicker(stage, plot, faces, turn) {
  const pad = fit(scaled(plot, 0.94), 2, 560);
  stage.put("pad", scaled(pad, 1.04), { kind: "tray", layer: 6 });
  for (const [n, card] of Object.keys(faces).entries()) {
    const step = `draw ${card}`;
    const box = scaled(part(pad, (n % 6) / 6, Math.floor(n / 6) / 3, 1 / 6, 1 / 3), 0.88);
    const tap = turn.legal.includes(step) && (() => turn.send(step));
    stage.put(step, box, {
      text: card,
      label: t("caller.call", { card }),
      tap,
      kind: "control",
      layer: 7,
    });
  }
}
