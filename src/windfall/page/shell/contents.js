// Every game and every screen. Each loads when it is needed.

import { isSite } from "../base/backend.js";
import { homeOf } from "../table/catalogue.js";

/** @type {Record<string, import("../table/catalogue.js").GamePage>} */
export const GAMES = {
  "little-orchard": {
    module: () => import("../games/little-orchard/index.js"),
    cover: () => import("../games/little-orchard/cover.js"),
  },
  acorns: {
    module: () => import("../games/acorns/index.js"),
    cover: () => import("../games/acorns/cover.js"),
  },
  orchard: {
    module: () => import("../orchard/game.js"),
    cover: () => import("../games/orchard/cover.js"),
    home: () => import("../orchard/home.js"),
  },
};

/** @param {import("../base/types.js").Visit} visit */
async function showFirstScreen(visit) {
  const load = homeOf(visit.path[0]) ?? (() => import("./gathering.js"));
  return (await load()).show(visit);
}

const noRooms = () => import("../site/no-rooms.js");

/** @type {import("../base/types.js").Screens} */
const SITE_SCREENS = {
  check: () => import("../site/check.js"),
  install: () => import("../site/install.js"),
  licences: () => import("../site/licences.js"),
  class: noRooms,
  "class-report": noRooms,
  "class-sheets": noRooms,
  join: noRooms,
  pupil: noRooms,
  room: noRooms,
  rounds: noRooms,
};

/** @type {import("../base/types.js").Screens} */
const SCREENS = {
  "": () => import("./home.js"),
  new: async () => ({ show: showFirstScreen }),
  setup: () => import("./setup.js"),
  rules: () => import("../table/rules.js"),
  play: () => import("./play.js"),
  replay: () => import("../table/replay.js"),
  history: () => import("./history.js"),
  lesson: () => import("../lesson/lesson.js"),
  table: () => import("../lesson/table.js"),
  "lesson-table": () => import("../lesson/table.js"),
  "table-round": () => import("../lesson/table-round.js"),
  "class-report": () => import("../classes/report.js"),
  "class-sheets": () => import("../lesson/sheets.js"),
  garden: () => import("../children/garden.js"),
  children: () => import("../children/parents.js"),
  class: () => import("../classes/teacher.js"),
  join: () => import("../lobby/join.js"),
  pupil: () => import("../classes/pupil.js"),
  room: () => import("../rooms/room.js"),
  rooms: () => import("./lobbies.js"),
  rounds: () => import("../rooms/rounds.js"),
  debrief: () => import("../games/acorns/debrief.js"),
  review: () => import("../orchard/review.js"),
  solve: () => import("../orchard/solve.js"),
  calendar: () => import("../orchard/calendar.js"),
  deals: () => import("../orchard/deals.js"),
  deal: () => import("../orchard/scoreboard.js"),
  leagues: () => import("../orchard/leagues.js"),
  league: () => import("../orchard/league.js"),
  seasons: () => import("../orchard/seasons.js"),
  season: () => import("../orchard/season.js"),
  caller: () => import("../orchard/caller.js"),
  puzzles: () => import("../orchard/puzzles.js"),
  puzzle: () => import("../orchard/puzzle.js"),
  statistics: () => import("../orchard/statistics.js"),
  ...(isSite && SITE_SCREENS),
};

/** An address that names no screen leads home. @param {string} name */
export const loadScreen = (name) => SCREENS[Object.hasOwn(SCREENS, name) ? name : ""]();
