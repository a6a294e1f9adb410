/** @type {import("../../shared/types.js").Screens} */
export default {
  review: () => import("./review.js"),
  solve: () => import("./solve.js"),
  deals: () => import("./deals.js"),
  deal: () => import("./scoreboard.js"),
  seasons: () => import("./seasons.js"),
  season: () => import("./season.js"),
  caller: () => import("./caller.js"),
  puzzles: () => import("./puzzles.js"),
  puzzle: () => import("./puzzle.js"),
  statistics: () => import("./statistics.js"),
};
