// Asking the coach, who may need to be compiled first.

import { call } from "../../base/backend.js";
import { t } from "../../base/words.js";
import { placementOf } from "./plot.js";
import { whereItLies } from "./words.js";

/** How moves are told apart on the orchard. The expert's best is always the first. */
export const OUTLINES = [
  { colour: "#1551a8", dashes: "" },
  { colour: "#9a3412", dashes: "22 18" },
  { colour: "#6d3f9c", dashes: "2 18" },
];

/** Make a request that needs the search, and keep the player told of the wait.
 * @template Answer
 * @param {() => Promise<Answer>} ask @param {AbortSignal} signal @param {(text: string) => void} tell */
export async function consult(ask, signal, tell, doing = t("coach.thinking")) {
  tell(doing);
  while (!(await call("prepare_coach", {}, { signal })).ready) tell(t("coach.preparing"));
  tell(doing);
  return ask();
}

/** The coach takes longer to start than to think, so it starts before it is asked.
 * If that fails, `consult` tries again and says why. */
export function warmCoach() {
  call("prepare_coach", {}).catch(() => {});
}

/** @type {(step: string) => string} */
export function moveName(step) {
  const [verb, row, column] = step.split(/[ ,]/);
  return verb === "place" ? whereItLies(placementOf(step)) : t(`move.${verb}`, { row, column });
}

/** A played deal's optimum, if it can be proved.
 * @type {(code: string, signal: AbortSignal) => Promise<number | undefined>} */
export async function optimumOf(code, signal) {
  const { score, proved } = await call("optimum", { code }, { signal });
  return proved ? score : undefined;
}
