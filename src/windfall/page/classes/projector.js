// What the whole class sees: the way in, and who sits where. It shows no score, and no child's trouble.

import { squirrel } from "../art/woodland.js";
import { h, picture } from "../base/dom.js";
import { liveList, setPicture, setText } from "../base/live.js";
import { listed, t } from "../base/words.js";
import { cover } from "../games/acorns/cover.js";
import { fitTiles, setName, showWall, wayIn } from "../lobby/wall.js";
import { lessonControls } from "./controls.js";
import { portrait, seatingOf, stump } from "./seats.js";
import { className, fairness } from "./wording.js";

/** @import { Part } from "../base/live.js" */
/** @import { ShownSeat, ShownTable } from "./seats.js" */

/** @returns {Part<ShownSeat>} */
function sitter() {
  const [face, name] = [picture(""), h("strong")];
  return {
    element: h("li", {}, face, name),
    update(seat) {
      setPicture(face, portrait(seat));
      setName(name, seat.name);
    },
  };
}

/** @type {(table: ShownTable) => Part<ShownTable>} */
function tableTile({ number }) {
  const label = t("teacher.table", { number });
  const seats = h("ul", { "aria-label": label });
  const progress = h("progress", { max: 100, "aria-label": label });
  const showSeats = liveList(seats, ({ key }) => key, sitter);
  const element = h("li", { class: "class-table" }, picture(stump(number)), seats, progress);
  return {
    element,
    update({ game, seats: shown }) {
      showSeats(shown);
      [progress.hidden, progress.value] = [!game, game?.progress ?? 0];
      element.classList.toggle("done", !!game?.over);
    },
  };
}

/** @type {(drawing: string, text: string) => HTMLElement} */
const sign = (drawing, text) =>
  h("div", { class: "panel sign" }, picture(drawing), h("p", {}, text));

/** @type {import("./teacher.js").ClassPage} */
export function open(visit, now, status) {
  const controls = lessonControls(now, { projected: true });
  const [tiles, note] = [h("ul"), h("p", { class: "wall-note" })];
  const showTables = liveList(tiles, ({ number }) => number, tableTile);
  const empty = sign(cover(), t("teacher.empty"));
  const paused = sign(squirrel("grandpa", "happy"), t("teacher.listen"));
  fitTiles(tiles, visit.signal, { shape: 1.05, least: 4 });
  showWall(visit, className(now()), {
    back: `#/class/${now().id}`,
    status,
    body: [wayIn(now()), h("div", { class: "classroom" }, tiles, empty, paused, note)],
    tools: controls.buttons,
  });
  return () => {
    const { tables, unseated } = seatingOf(now());
    const late = unseated
      .filter(({ pupil }) => pupil?.late && !pupil.table)
      .map(({ name }) => name);
    showTables(tables);
    const shown = now().paused ? paused : tables.length ? tiles : empty;
    for (const part of [paused, tiles, empty]) part.hidden = part !== shown;
    setText(
      note,
      late.length ? t("teacher.welcome", { names: listed(late) }) : fairness(now().options),
    );
    controls.update();
  };
}
