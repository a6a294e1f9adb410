// Running the lesson: the buttons that the dashboard and the projector both have.

import { icon } from "../art/icons.js";
import { call } from "../base/backend.js";
import { button } from "../base/dom.js";
import { setPicture, setText } from "../base/live.js";
import { t } from "../base/words.js";
import { askForRound } from "./next-round.js";

/** @type {(control: HTMLElement, label: string, urged: boolean) => void} */
function relabel(control, label, urged) {
  setText(control.children[1], label);
  control.classList.toggle("go", urged);
}

/** @param {() => import("../base/wire.js").ClassState} now */
export function lessonControls(now, { projected = false } = {}) {
  const togglePause = () => call("pause_class", { class_id: now().id, paused: !now().paused });
  const start = button("", () => askForRound(now), { icon: "next" });
  const pause = button("", togglePause, { icon: "pause" });
  const report = button(t("teacher.talk"), "#/", { icon: "speak", kind: "go" });
  return {
    buttons: [pause, report, start],
    update() {
      const { id, phase, paused, rounds, tables } = now();
      const ready = phase === "waiting" && tables.length > 0;
      const pausing = document.activeElement === pause;
      relabel(start, t("teacher.round.start", { number: rounds.length + 1 }), ready);
      relabel(pause, t(paused ? "teacher.resume" : "teacher.pause"), paused);
      setPicture(pause.children[0], icon(paused ? "play" : "pause"));
      pause.hidden = phase !== "playing" && !paused;
      // When time runs out, a teacher pauses and talks about the tables that have finished.
      report.hidden = phase !== "over" && !(paused && tables.some(({ game }) => game?.over));
      report.setAttribute(
        "href",
        `#/class-report/${id}/${rounds.length}${projected ? "/screen" : ""}`,
      );
      if (pausing && pause.hidden) (report.hidden ? start : report).focus({ preventScroll: true });
    },
  };
}
