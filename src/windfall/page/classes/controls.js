// Running the lesson: what the dashboard and the projector both have.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { go } from "../base/page.js";
import { t } from "../base/words.js";
import { askForRound } from "./next-round.js";
import { headline } from "./wording.js";

/** @import { ClassState } from "../base/wire.js" */

/** @type {(state: ClassState, lost: boolean) => HTMLElement} */
export const statusLine = (state, lost) =>
  h("p", { role: "status", "data-lost": lost }, lost ? t("error.0") : headline(state));

/** In a pause, this also puts the picture question to every pupil. @param {ClassState} state */
async function talkItOver({ id, rounds }) {
  await call("talk_it_over", { class_id: id, round_number: rounds.length });
  go(`#/class-report/${id}/${rounds.length}`);
}

/** @type {(state: ClassState) => HTMLElement[]} */
export function lessonControls(state) {
  const { id, phase, paused, rounds, tables } = state;
  const togglePause = () => call("pause_class", { class_id: id, paused: !paused });
  return [
    paused && button(t("teacher.resume"), togglePause, { icon: "play", kind: "go" }),
    !paused && phase === "playing" && button(t("teacher.pause"), togglePause, { icon: "pause" }),
    (phase === "over" || (paused && phase === "playing")) &&
      button(t("teacher.talk"), () => talkItOver(state), { icon: "speak", kind: "go" }),
    button(t("teacher.round.start", { number: rounds.length + 1 }), () => askForRound(state), {
      icon: "next",
      kind: phase === "waiting" && tables.length ? "go" : "",
    }),
  ].filter((each) => !!each);
}
