// Playing a game: the table, the bar's buttons and the keyboard.

import { guardLeaving } from "../base/back-button.js";
import { hostKey } from "../base/backend.js";
import { grownUp, openDialog } from "../base/dialogs.js";
import { button, field, fill, h, select } from "../base/dom.js";
import { listenForKeys } from "../base/keys.js";
import { languageButton } from "../base/languages.js";
import { pace } from "../base/motion.js";
import { actions } from "../base/page.js";
import { scanningField } from "../base/scanning-setting.js";
import { speak } from "../base/sound.js";
import { currentVoice } from "../base/speech.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";
import { gameModule } from "./catalogue.js";
import { Connection } from "./connection.js";
import { Controller } from "./controller.js";
import { openDisplay } from "./display.js";
import { EndingScreen } from "./ending.js";
import { fitMusic, musicSwitch, tellIfVoiceless } from "./listening.js";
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

/** The gate must be read, so the language can be changed before it too. */
const passGate = async () =>
  !document.querySelector("dialog.gate") && grownUp(undefined, languageButton(true));

/** @param {Controller} controller */
async function openMenu(controller) {
  const [{ display }, { access }] = [controller, controller.connection];
  if (display.game.forChildren && !(await passGate())) return;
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
  const rules = () => {
    const close = button(t("close"), () => dialog.close());
    const dialog = openDialog(
      t("rules.title"),
      [h("div", {}, rulesOf(table.game, display.game)), actions(close)],
      "reading",
    );
  };
  const menu = openDialog(t("play.menu"), [
    actions(
      button(t("play.continue"), () => menu.close(), { icon: "play", kind: "go" }),
      canUndo(controller) && button(t("play.undo"), undo, { icon: "undo" }),
      button(t("rules.title"), rules, { icon: "book" }),
      languageButton(),
      ...(access?.menu?.(table) ?? [access && button(t("room.back"), `${access.room}?stay`)]),
      button(t("play.leave"), (!access && display.game.home) || "#/", { icon: "home" }),
    ),
    h(
      "div",
      { class: "fields" },
      field(t("play.pace"), speed),
      display.game.forChildren && scanningField(),
    ),
    musicSwitch(),
    display.game.forChildren && !currentVoice() && h("p", { class: "small" }, t("voice.none")),
    h("p", { class: "small" }, t("play.kept")),
  ]);
}

/** Fill the bar. What is on offer there, and whether the ending shows, follows from the table alone.
 * @param {Controller} controller @param {EndingScreen} ending @param {HTMLElement} [tool] The shell's.
 * @returns {() => void} Makes them fit the table as it is now. */
function addControls(controller, ending, tool) {
  const { display, table } = controller;
  const { forChildren } = display.game;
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
    button(t("play.menu"), () => openMenu(controller), { icon: "menu", kind: "gated", bare: true }),
    tool,
    !forChildren && !table.settings.strict && undo,
  );
  fill(display.right, inPlay, ending.tools, muteButton());
  return () => {
    undo.ariaDisabled = String(!canUndo(controller));
    inPlay.hidden = controller.table.over;
    tool?.toggleAttribute("hidden", controller.table.over);
    ending.update(controller);
  };
}

/** Fill the screen with a table, and play there until the visit ends.
 * @param {import("../base/types.js").Visit} visit @param {string} id
 * @param {import("./connection.js").RoomAccess} [access]
 * @param {{onward?: import("./ending.js").Onward, tool?: (table: import("../base/wire.js").Snapshot) => HTMLElement | undefined}} [ways]
 *   Further ways out: from the ending, and from the bar. */
export async function playAt(visit, id, access, { onward, tool } = {}) {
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
    fitMusic(controller.table, display.game.forChildren, visit.signal);
  });
  const isNew = visit.query.has("new");
  const ending = new EndingScreen(table.over && !isNew && table, onward);
  const fitControls = addControls(controller, ending, tool?.(table));
  display.element.classList.toggle("for-children", display.game.forChildren);
  // Back is one swipe away, and leaves the game as the menu does.
  const isShut = () => !!display.game.forChildren && !controller.table.over;
  guardLeaving({ isShut, ask: passGate, signal: visit.signal });
  const fitStakes = await display.game.stakesLine?.(controller);

  listenForKeys(visit.signal, (event) => {
    if (display.board.key?.(event)) return true;
    if (event.key in ARROWS) display.stage.focus(ARROWS[event.key]);
    return event.key in ARROWS;
  });

  if (display.game.forChildren) tellIfVoiceless(table, visit.signal);
  controller.begin(isNew);
  return display;
}
