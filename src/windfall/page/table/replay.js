// Watching a stored game, a step at a time.

import { announce } from "../base/commentary.js";
import { button, fill, h, picture, select } from "../base/dom.js";
import { pause } from "../base/motion.js";
import { t } from "../base/words.js";
import { Connection } from "./connection.js";
import { openDisplay } from "./display.js";
import { outcomeOf } from "./outcome.js";
import { nameOf, portrait } from "./players.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Frame, Snapshot } from "../base/wire.js" */

/** Put the controls under a display, to step through these frames.
 * @param {import("./display.js").Display} display
 * @param {Frame[]} frames
 * @param {number | null} seat
 * @param {{from?: number, result?: HTMLElement}} [extras] The `result` shows at the last frame.
 * @returns {() => number} The frame that is showing. */
export function addControls(display, frames, seat, { from = 0, result } = {}) {
  const last = frames.length - 1;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: 0,
    "aria-label": t("replay.step"),
  });
  let [at, playing, work] = [0, false, Promise.resolve()];
  /** @param {() => unknown} job */
  const queue = (job) => {
    work = work.then(job).then(() => {
      slider.value = String(at);
      slider.ariaValueText = t("replay.position", { step: at, steps: last });
      if (result) result.hidden = at < last;
    });
    return work;
  };
  /** @param {() => number} target */
  const jump = (target) => {
    setPlaying(false);
    return queue(() => {
      at = Math.max(0, Math.min(last, target()));
      display.draw(frames[at].scene, null, seat);
      const text = at
        ? display.board.tell(frames[at - 1].scene, frames[at]).text
        : t("replay.start");
      display.caption(text);
      announce(text);
    });
  };
  const forward = () =>
    queue(() => at < last && display.perform(frames[at].scene, frames[++at], seat));
  const [start, stop] = [
    button(t("replay.play"), () => void run(), { icon: "play", bare: true, kind: "go" }),
    button(t("replay.pause"), () => setPlaying(false), { icon: "pause", bare: true, kind: "go" }),
  ];
  /** @param {boolean} on */
  function setPlaying(on) {
    const focused = [start, stop].some((each) => each === document.activeElement);
    [playing, start.hidden, stop.hidden] = [on, on, !on];
    if (focused) (on ? stop : start).focus();
  }
  async function run() {
    if (at === last) await jump(() => 0);
    setPlaying(true);
    while (playing && at < last) await forward().then(() => pause(350));
    setPlaying(false);
  }
  slider.oninput = () => {
    const target = Number(slider.value);
    jump(() => target);
  };
  display.element.classList.add("replaying");
  display.element.append(
    ...(result ? [result] : []),
    h(
      "div",
      { class: "bar controls" },
      button(t("replay.back"), () => void jump(() => at - 1), {
        icon: "back",
        bare: true,
        kind: "quick",
      }),
      start,
      stop,
      button(t("replay.forward"), () => void forward(), {
        icon: "next",
        bare: true,
        kind: "quick",
      }),
      slider,
      button(t("replay.end"), () => jump(() => last), { icon: "last", bare: true }),
    ),
  );
  display.stage.measure();
  jump(() => from);
  return () => at;
}

/** @type {(display: import("./display.js").Display, table: Snapshot) => HTMLElement} */
function resultStrip({ game }, { seats, view: { scores, winners } }) {
  const cheered = game.forChildren ? winners : [];
  return h(
    "div",
    { class: "result-strip", role: "status", hidden: true },
    cheered.map((seat) => picture(portrait(seats, seat, "happy"))),
    h("p", {}, outcomeOf(game, { seats, scores, winners, over: true })),
  );
}

/** @type {(table: Snapshot, at: () => number) => HTMLElement} */
function handPicker({ id, seats, view }, at) {
  const hands = seats.map(
    (_, seat) => /** @type {[string, string]} */ ([String(seat), nameOf(seats, seat)]),
  );
  const picker = select(t("replay.whose"), [["", t("replay.noHands")], ...hands]);
  picker.value = String(view.seat ?? "");
  picker.onchange = () => location.replace(`#/replay/${id}/${picker.value}?step=${at()}`);
  return picker;
}

/** @param {Visit} visit */
export async function show(visit) {
  const [id, seat] = visit.path;
  const table = await new Connection(id, visit.signal).look(seat ? Number(seat) : null, 0);
  const display = await openDisplay(visit, table, false);
  fill(display.left, button(t("history.title"), "#/history", { icon: "clock", bare: true }));
  const at = addControls(display, table.frames ?? [], table.view.seat, {
    from: Number.parseInt(visit.query.get("step") ?? "", 10) || 0,
    result: table.over ? resultStrip(display, table) : undefined,
  });
  if (!display.game.conceal || !table.over) return;
  const picker = handPicker(table, at);
  fill(display.right, picker);
  if (visit.query.has("step")) picker.focus();
}
