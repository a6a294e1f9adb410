// Where everything lies on The Little Orchard's table.

import { CREAM, line, oval, shape, svg, times } from "../../art/pen.js";
import { column, fit, part, row, scaled } from "../../shared/boxes.js";

/** @import { Box } from "../../shared/boxes.js" */

/** The raven's stones, winding in rows so that the last is beside the tree.
 * @type {(lane: Box, hops: number) => {x: number, y: number, west: boolean}[]} */
function stonesIn(lane, hops) {
  const rows = Math.ceil(((hops + 1) * 26) / lane.w);
  const across = Math.ceil((hops + 1) / rows);
  return times(hops + 1, (n) => {
    const [level, place] = [Math.floor(n / across), n % across];
    const along = (place + 0.5) / across;
    const wave = rows === 1 ? 0.3 + 0.25 * Math.sin(along * 7) : level / (rows - 1);
    return {
      x: lane.x + lane.w * (level % 2 ? along : 1 - along),
      y: lane.y + lane.h * (1 - wave),
      west: level % 2 === 1,
    };
  }).reverse();
}

/** @param {import("../../shared/stage.js").Stage} stage @param {number} hops @param {number} players */
export function layOut(stage, hops, players) {
  const { reach: all, wide } = stage;
  const tree = fit(wide ? part(all, 0.76, 0, 0.24, 0.5) : part(all, 0.6, 0.01, 0.4, 0.27));
  const lane = wide ? part(all, 0.065, 0.22, 0.715, 0.12) : part(all, 0.07, 0.15, 0.6, 0.15);
  const grid = fit(
    wide ? part(all, 0.21, 0.39, 0.56, 0.61) : part(all, 0.02, 0.35, 0.96, 0.37),
    5 / 3,
  );
  const stones = stonesIn(lane, hops);
  const size = Math.min(all.h * (wide ? 0.23 : 0.13), all.w * 0.22);
  const team = wide
    ? { x: 10, y: grid.y, w: grid.x - 20, h: grid.h }
    : part(all, 0.02, 0.72, 0.96, 0.13);
  const paired = wide && team.h / players < team.w / 2;
  return {
    horizon: lane.y - all.h * 0.04,
    tree,
    basket: wide ? fit(part(all, 0.85, 0.4, 0.14, 0.2)) : fit(part(all, 0.8, 0.23, 0.19, 0.11)),
    die: fit(wide ? part(all, 0.78, 0.63, 0.2, 0.36) : part(all, 0.3, 0.85, 0.4, 0.15), 1, 190),
    players: paired
      ? column(team, 2, 2).flatMap((level) => row(level, 2))
      : wide
        ? column(scaled(team, 0.94), players)
        : row(team, players, 1.15).map((box) => fit(box)),
    stones,
    /** @type {(colour: number, number: number) => Box} */
    card: (colour, number) => scaled(part(grid, colour / 5, (number - 1) / 3, 1 / 5, 1 / 3), 0.95),
    /** @type {(hop: number) => Box} */
    raven: (hop) => ({
      x: stones[hop].x - size / 2,
      y: stones[hop].y - size * 0.93,
      w: size,
      h: size,
    }),
    path() {
      const radius = Math.min(size * 0.26, Math.abs(stones[1].x - stones[0].x) * 0.42 || 14, 30);
      const track = `M${stones.map(({ x, y }) => `${x} ${y}`).join("L")}L${tree.x + tree.w / 2} ${tree.y + tree.h * 0.94}`;
      const slabs = stones.map(({ x, y }, n) =>
        shape(oval(x, y, radius, radius * 0.55), n === hops ? "#f0907e" : CREAM),
      );
      return svg(stage.box.w, stage.box.h, line(track, "#e6cf98", radius * 1.5) + slabs.join(""));
    },
  };
}
