// Asking the coach, who may need to be compiled first.

import { api } from "../../shared/api.js";
import { t } from "../../shared/words.js";
import { placementOf } from "./plot.js";
import { mine } from "./profile.js";

/** Make a request that needs the search, and keep the player told of the wait.
 * @type {(path: string, call: import("../../shared/api.js").Call, tell: (text: string) => void, doing?: string) => Promise<any>} */
export async function consult(path, call, tell, doing = t("coach.thinking")) {
  tell(doing);
  while (!(await api("coach", { method: "POST", signal: call.signal })).ready)
    tell(t("coach.preparing"));
  tell(doing);
  return api(path, call);
}

/** @type {(step: string) => string} */
export function moveName(step) {
  const [verb, row, column] = step.split(/[ ,]/);
  return verb === "place"
    ? t("orchard.try.where", placementOf(step))
    : t(`move.${verb}`, { row, column });
}

/** Show a played deal's proved optimum when it comes. The page is whole without it.
 * @type {(code: string, signal: AbortSignal, show: (score: number) => void) => Promise<void>} */
export const withOptimum = (code, signal, show) =>
  api(mine(`deals/${code}/optimum`), { signal }).then(
    ({ score, proved }) => proved && show(score),
    () => {},
  );
