// A board on a stage, with the bar above it. Playing and replaying both happen here.

import { stayAwake } from "../base/awake.js";
import { announce } from "../base/commentary.js";
import { fill, h } from "../base/dom.js";
import { nextFrame, pause } from "../base/motion.js";
import { hush, speak } from "../base/sound.js";
import { marked } from "../base/verbatim.js";
import { hasWords, t } from "../base/words.js";
import { gameFacts, gameModule } from "./catalogue.js";
import { Stage } from "./stage.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Scene, Turn } from "./types.js" */
/** @import { Frame, Snapshot } from "../base/wire.js" */

/** @typedef {Awaited<ReturnType<typeof openDisplay>>} Display */

/** @param {Visit} visit @param {Snapshot} table @param {boolean} guided */
export async function openDisplay({ root, signal }, table, guided) {
  const [game, facts] = await Promise.all([gameModule(table.game), gameFacts(table.game)]);
  const makeBoard = await game.loadBoard();
  signal.throwIfAborted();
  const stage = new Stage();
  const words = h("p", { class: "caption" });
  const [left, right] = [h("div", { class: "tools" }), h("div", { class: "tools" })];
  const title = h("h1", { class: "unseen", tabindex: -1 }, t(`${table.game}.title`));
  const element = h(
    "div",
    {
      class: `display ${table.game}`,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    },
    title,
    h("div", { class: "bar" }, left, words, right),
    stage.element,
  );
  fill(root, element);
  document.documentElement.classList.add("staged");
  stage.measure();
  stayAwake(signal);

  /** @type {Set<string>} */
  const taught = new Set();
  /** @param {string} text */
  const caption = (text) => words.replaceChildren(marked(text));
  /** The guide's words for a lesson, the first time only. @param {string} name */
  function lesson(name) {
    const key = `${table.game}.guide.${name}`;
    if (!guided || taught.has(key) || !hasWords(key)) return "";
    taught.add(key);
    return t(key);
  }
  /** @param {string} name */
  async function teach(name) {
    const text = signal.aborted ? "" : lesson(name);
    if (!text) return;
    caption(text);
    await Promise.all([speak(text), pause(text.length * 45)]);
  }

  // A board keeps this list, so a seat that changes hands is changed in it.
  const seats = [...table.seats];
  /** @param {Snapshot["seats"]} present */
  const reseat = (present) => void Object.assign(seats, present);
  const board = makeBoard({
    stage,
    table: { ...table, seats },
    pieces: facts.pieces,
    teach,
    caption,
  });
  let redraw = () => {};
  let moving = false;
  const watcher = new ResizeObserver(() => {
    stage.measure();
    if (!moving && stage.box.w) redraw();
  });
  watcher.observe(stage.element);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    document.documentElement.classList.remove("staged");
    hush();
  });

  /** @param {Scene} scene @param {Turn | null} turn @param {number | null} seat */
  function draw(scene, turn, seat) {
    redraw = () => board.draw(scene, turn, seat);
    redraw();
  }

  /** Show one step happening, and tell it. @param {Scene} before @param {Frame} frame @param {number | null} seat
   * @param {import("./flourish.js").Flourish} [flourish] A replay has none. */
  async function perform(before, frame, seat, flourish) {
    const { text, fleeting } = board.tell(before, frame);
    const line = announce(text);
    caption(text);
    await nextFrame();
    signal.throwIfAborted();
    moving = true;
    await board.animate(before, frame, seat, flourish);
    moving = false;
    signal.throwIfAborted();
    if (fleeting) {
      line.remove();
      caption("");
    }
    draw(frame.scene, null, seat);
  }

  return { game, board, stage, element, left, right, caption, lesson, draw, perform, reseat };
}
