// What the whole class sees: the way in, and who sits where. It shows no score, and no child's trouble.

import { squirrel } from "../art/woodland.js";
import { stayAwake } from "../base/awake.js";
import { confirmed } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { goInstead } from "../base/page.js";
import { listed, t } from "../base/words.js";
import { cover } from "../games/acorns/cover.js";
import { fitTiles, nameTag, tiles, wall, wayIn } from "../lobby/wall.js";
import { lessonControls, statusLine } from "./controls.js";
import { setProjecting } from "./projecting.js";
import { portrait, seatingOf, stump } from "./seats.js";
import { className, fairness, LESSONS } from "./wording.js";

/** @import { ClassState } from "../base/wire.js" */

/** @type {(table: import("./seats.js").ShownTable) => HTMLElement} */
function tableTile({ number, game, seats }) {
  const label = t("teacher.table", { number });
  const sitters = seats.map((seat) =>
    h("li", { key: seat.key }, picture(portrait(seat)), nameTag("strong", seat.name)),
  );
  return h(
    "li",
    { class: "class-table", key: number, "data-done": !!game?.over },
    picture(stump(number)),
    h("ul", { class: "sitters", "aria-label": label }, sitters),
    game && h("progress", { max: 100, value: game.progress, "aria-label": label }),
  );
}

/** @type {(drawing: string, text: string) => HTMLElement} */
const sign = (drawing, text) =>
  h("div", { class: "panel sign" }, picture(drawing), h("p", {}, text));

/** @type {(state: ClassState) => HTMLElement} */
function classroom(state) {
  const { tables, unseated } = seatingOf(state);
  const late = unseated.filter(({ pupil }) => pupil?.late && !pupil.table).map(({ name }) => name);
  const note = late.length
    ? t("teacher.welcome", { names: listed(late) })
    : fairness(state.options);
  const seating = tables.length
    ? tiles("ul", { shape: 1.05, least: 4 }, tables.map(tableTile))
    : sign(cover(), t("teacher.empty"));
  return h(
    "div",
    { class: "classroom" },
    state.paused ? sign(squirrel("grandpa", "happy"), t("teacher.listen")) : seating,
    h("p", { class: "wall-note" }, note),
  );
}

/** @param {string} id */
async function showDashboard(id) {
  const label = t("teacher.dashboard");
  if (!(await confirmed(label, t("teacher.dashboard.sure"), label))) return;
  setProjecting("");
  goInstead(`#/class/${id}`);
}

/** @param {import("../lobby/following.js").Following<"watch_class">} lobby */
export function open(lobby) {
  lobby.show((state) =>
    wall(className(state), [wayIn(state), classroom(state)], {
      back: LESSONS,
      tools: [
        statusLine(state, lobby.lost),
        ...lessonControls(state),
        button(t("teacher.dashboard"), () => showDashboard(state.id), { icon: "menu", bare: true }),
      ],
    }),
  );
  fitTiles(lobby.visit);
  stayAwake(lobby.visit.signal);
}
