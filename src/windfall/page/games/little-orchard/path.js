// The raven's path. It winds more as it gets longer, but every hop is towards the tree.

import { CREAM, line, oval, shape, svg, times } from "../../art/pen.js";
import { footprints } from "./animals.js";

/** @import { Box } from "../../table/boxes.js" */
/** @typedef {{x: number, y: number}} Point */

const SAMPLES = 160;
const MOST_BENDS = 7;

/** A wave across the lane that ends at its foot, with the distance walked to each point.
 * @type {(lane: Box, bends: number) => (Point & {walked: number})[]} */
function wave(lane, bends) {
  const swing = bends > 2 ? 0.5 : 0.25;
  const points = times(SAMPLES + 1, (n) => ({
    x: lane.x + (lane.w * n) / SAMPLES,
    y: lane.y + lane.h * (0.5 + swing * Math.cos(Math.PI * bends * (1 - n / SAMPLES))),
  }));
  let walked = 0;
  return points.map(({ x, y }, n) => {
    if (n) walked += Math.hypot(x - points[n - 1].x, y - points[n - 1].y);
    return { x, y, walked };
  });
}

/** @param {Box} lane @param {number} hops @param {number} stride The room that a stone would like. */
export function windingPath(lane, hops, stride) {
  let track = wave(lane, 2);
  for (let bends = 3; bends <= MOST_BENDS && track[SAMPLES].walked < hops * stride; bends++)
    track = wave(lane, bends);
  const step = track[SAMPLES].walked / hops;
  const stones = times(
    hops + 1,
    (n) => track.find(({ walked }) => walked >= n * step) ?? track[SAMPLES],
  );
  return { track, stones, radius: Math.min(step * 0.44, stride * 0.8) };
}

/** @type {(stage: Box, path: ReturnType<typeof windingPath>, tree: Box) => string} */
export function pathDrawing(stage, { track, stones, radius }, tree) {
  const trunk = { x: tree.x + tree.w / 2, y: tree.y + tree.h * 0.94 };
  const earth = `M${[...track, trunk].map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  const slabs = stones.map(({ x, y }, n) =>
    shape(oval(x, y, radius, radius * 0.62), n === stones.length - 1 ? "#f0907e" : CREAM),
  );
  return svg(
    stage.w,
    stage.h,
    line(earth, "#c4a667", radius * 1.9 + 4) +
      line(earth, "#e6cf98", radius * 1.9) +
      slabs.join("") +
      footprints(stones[0].x, stones[0].y, radius),
  );
}
