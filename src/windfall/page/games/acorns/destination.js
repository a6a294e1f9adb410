// Where a card will go when it is tapped, shown without a word: a light, and a trail that leads there.

import { GOLD, limb, moved, oval, shape, svg, times } from "../../art/pen.js";
import { fit, middle, scaled } from "../../table/boxes.js";

/** @import { Box } from "../../table/boxes.js" */

/** Dots and then an arrow's head, pointing right. @type {(length: number, size: number) => string} */
function trail(length, size) {
  const [end, gap] = [(length / size) * 30, 17];
  const dots = times(Math.max(0, Math.floor((end - 22) / gap)), (n) =>
    shape(oval(end - 30 - n * gap, 15, 5), GOLD),
  );
  return svg(
    end,
    30,
    dots.join("") + moved(`translate(${end} 15)`, limb("M-17-9L-6 0L-17 9", GOLD, 6)),
  );
}

/** @param {import("../../table/stage.js").Stage} stage @param {Box} cards Where the choice lies.
 * @param {Box} target A jar, or the plate. */
export function drawDestination(stage, cards, target) {
  const light = fit(scaled(target, 1.25));
  stage.put("destination", light, { kind: "destination", layer: 0 });
  const [[x0, y0], [x1, y1]] = [middle(cards), middle(light)];
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const [size, rim] = [Math.max(26, Math.min(44, light.w * 0.24)), light.w * 0.42];
  const length = Math.max(size, Math.hypot(x1 - x0, y1 - y0) - rim);
  const back = rim + length / 2;
  const [x, y] = [x1 - back * Math.cos(angle), y1 - back * Math.sin(angle)];
  stage.put(
    "trail",
    { x: x - length / 2, y: y - size / 2, w: length, h: size, tilt: (angle * 180) / Math.PI },
    { picture: trail(length, size), layer: 1 },
  );
}
