// Playing a game: the table, the bar's buttons and the keyboard.

import { accessTo, backToRoom } from "../rooms/member.js";
import { hostKey } from "../shared/backend.js";
import { gameModule } from "../shared/catalogue.js";
import { Connection } from "../shared/connection.js";
import { Controller } from "../shared/controller.js";
import { grownUp, openDialog } from "../shared/dialogs.js";
import { openDisplay } from "../shared/display.js";
import { button, field, fill, h, select } from "../shared/dom.js";
import { listenForKeys } from "../shared/keys.js";
import { languageButton } from "../shared/languages.js";
import { pace } from "../shared/motion.js";
import { actions } from "../shared/page.js";
import { speak } from "../shared/sound.js";
import { currentVoice } from "../shared/speech.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";
import { EndingScreen } from "./ending.js";
import { muteButton } from "./mute.js";
import { rulesOf } from "./rules.js";

const PACES = { slow: 1.5, usual: 1, quick: 0.5 };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {(controller: Controller) => boolean} */
const canUndo = ({ table, connection }) =>
  table.can_undo && !!hostKey() && !connection.access?.guest;

/** @param {Controller} controller */
async function takeBack(controller) {
  const { mayMark } = controller.display.game;
  if (!canUndo(controller) || (mayMark && !(await mayMark(controller.table, "undo")))) return;
  controller.undo();
}

/** @param {Controller} controller */
async function openMenu(controller) {
  const { display, connection } = controller;
  // The gate must be read, so the language can be changed before it too.
  if (display.game.forChildren && !(await grownUp(undefined, languageButton(true)))) return;
  const { table } = controller;
  const speed = select(
    t("play.pace"),
    Object.entries(PACES).map(([name, value]) => [String(value), t(`pace.${name}`)]),
  );
  speed.value = String(pace());
  speed.onchange = () => remember("pace", Number(speed.value));
  const undo = () => {
    menu.close();
    return takeBack(controller);
  };
  const rules = async () => {
    const close = button(t("close"), () => dialog.close());
    const dialog = openDialog(
      t("rules.title"),
      [h("div", {}, await rulesOf(table.game)), actions(close)],
      "reading",
    );
  };
  const menu = openDialog(t("play.menu"), [
    actions(
      button(t("play.continue"), () => menu.close(), { icon: "play", kind: "go" }),
      canUndo(controller) && button(t("play.undo"), undo, { icon: "undo" }),
      button(t("rules.title"), rules, { icon: "book" }),
      languageButton(),
      connection.access && button(t("room.back"), `${connection.access.room}?stay`),
      button(t("play.leave"), "#/", { icon: "home" }),
    ),
    field(t("play.pace"), speed),
    display.game.forChildren && !currentVoice() && h("p", { class: "small" }, t("voice.none")),
    h("p", { class: "small" }, t("play.kept")),
  ]);
}

/** Fill the bar. What is on offer there, and whether the ending shows, follows from the table alone.
 * @param {Controller} controller @returns {() => void} Makes them fit the table as it is now. */
function addControls(controller) {
  const { display, table } = controller;
  const { forChildren } = display.game;
  const ending = new EndingScreen();
  const undo = button(t("play.undo"), () => takeBack(controller), {
    icon: "undo",
    bare: true,
  });
  const inPlay = h(
    "div",
    { class: "tools" },
    display.board.tools?.(controller),
    (forChildren || table.settings.guided) &&
      button(t("play.repeat"), () => void speak(controller.prompt), { icon: "speak", bare: true }),
  );
  fill(
    display.left,
    button(t("play.menu"), () => openMenu(controller), { icon: "menu", bare: true }),
    !forChildren && !table.settings.strict && undo,
  );
  fill(display.right, inPlay, ending.tools, muteButton());
  return () => {
    undo.ariaDisabled = String(!canUndo(controller));
    inPlay.hidden = controller.table.over;
    ending.update(controller);
  };
}

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const [id, roomId, screen] = visit.path;
  const access = roomId ? await accessTo(id, roomId, !!screen) : undefined;
  if (roomId && !access) return backToRoom(roomId, !!screen);
  await playAt(visit, id, access);
  history.replaceState(history.state, "", `#/play/${visit.path.join("/")}`);
}

/** Fill the screen with a table, and play there until the visit ends.
 * @param {import("../shared/types.js").Visit} visit @param {string} id
 * @param {import("../shared/connection.js").RoomAccess} [access] */
export async function playAt(visit, id, access) {
  const connection = new Connection(id, visit.signal, access);
  const [own] = Object.keys(access?.seatTokens ?? {}).map(Number);
  // It is most likely the last game played, whose board can load while the table is awaited.
  if (recall("lastGame", ""))
    gameModule(recall("lastGame", ""))
      .then((game) => game.loadBoard())
      .catch(() => {});
  const table = await connection.look(own ?? null, null);
  remember("lastGame", table.game);
  const display = await openDisplay(visit, table, !!table.settings.guided);
  const controller = new Controller(connection, display, table, () => {
    fitControls();
    fitStakes?.();
  });
  const fitControls = addControls(controller);
  const fitStakes = await display.game.stakesLine?.(controller);

  listenForKeys(visit.signal, (event) => {
    if (display.board.key?.(event)) return true;
    if (event.key in ARROWS) display.stage.focus(ARROWS[event.key]);
    return event.key in ARROWS;
  });

  controller.begin(visit.query.has("new"));
  return display;
}
