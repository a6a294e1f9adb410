// Where everything lies on The Little Orchard's table.

import { times } from "../../art/pen.js";
import { fit, part } from "../../table/boxes.js";
import { pathDrawing, windingPath } from "./path.js";
import { FIELD, SIDE } from "./spread.js";

/** @import { Box } from "../../table/boxes.js" */

/** A squirrel's square with its name below, as width over height. */
const SEAT = 0.82;

/** In fractions of the stage: left, top, width and height.
 * @type {Record<"wide" | "tall", Record<string, [number, number, number, number]>>} */
const AREAS = {
  wide: {
    tree: [0.77, 0, 0.23, 0.42],
    lane: [0.075, 0.185, 0.69, 0.1],
    field: [0.2, 0.32, 0.59, 0.68],
    team: [0.01, 0.35, 0.18, 0.65],
    basket: [0.8, 0.37, 0.14, 0.21],
    die: [0.8, 0.68, 0.175, 0.32],
  },
  tall: {
    tree: [0.62, 0, 0.38, 0.25],
    lane: [0.11, 0.14, 0.53, 0.14],
    field: [0.01, 0.325, 0.98, 0.44],
    team: [0.01, 0.78, 0.635, 0.22],
    basket: [0.78, 0.2, 0.21, 0.125],
    die: [0.67, 0.825, 0.28, 0.175],
  },
};

/** Seats in as many columns as makes them largest. @type {(area: Box, count: number) => Box[]} */
function seatsIn(area, count) {
  const plans = times(count, (n) => {
    const [across, down] = [n + 1, Math.ceil(count / (n + 1))];
    const whole = fit(area, (SEAT * across) / down, 200 * across);
    return times(count, (seat) =>
      part(whole, (seat % across) / across, Math.floor(seat / across) / down, 1 / across, 1 / down),
    );
  });
  return plans.reduce((best, plan) => (plan[0].w > best[0].w ? plan : best));
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/** @param {import("../../table/stage.js").Stage} stage @param {number} hops @param {number} players */
export function layOut(stage, hops, players) {
  const { reach: all, wide } = stage;
  /** @type {(name: string) => Box} */
  const area = (name) => part(all, ...AREAS[wide ? "wide" : "tall"][name]);
  const [tree, lane, field] = [
    fit(area("tree")),
    area("lane"),
    fit(area("field"), FIELD.w / FIELD.h),
  ];
  // The raven has only the room above the lane to stand in.
  const size = Math.min(lane.y - all.y, all.w * 0.21);
  const path = windingPath(lane, hops, size * 0.32);
  const seats = seatsIn(area("team"), players);
  const unit = field.w / FIELD.w;
  return {
    horizon: lane.y - all.h * 0.05,
    tree,
    path: pathDrawing(stage.box, path, tree),
    basket: fit(area("basket")),
    die: fit(area("die"), 1, 200),
    players: seats.map((seat) => part(seat, 0, 0, 1, SEAT)),
    names: seats.map((seat) => part(seat, 0.03, SEAT - 0.03, 0.94, 1.01 - SEAT)),
    /** @type {(place: import("./spread.js").Place) => Box} */
    card: ({ x, y, tilt }) => ({
      x: field.x + (x - SIDE / 2) * unit,
      y: field.y + (y - SIDE / 2) * unit,
      w: SIDE * unit,
      h: SIDE * unit,
      tilt,
    }),
    /** @type {(hop: number) => Box} */
    raven: (hop) => ({
      x: path.stones[hop].x - size / 2,
      y: path.stones[hop].y - size * 0.93,
      w: size,
      h: size,
    }),
  };
}
