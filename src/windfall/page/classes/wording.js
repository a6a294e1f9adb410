// What the teacher's pages call a class and its rules.

import { verbatim } from "../base/verbatim.js";
import { t } from "../base/words.js";

/** @import { ClassState } from "../base/wire.js" */

/** Where a class is started and found again, with its plan and worksheet. */
export const LESSONS = "#/lesson/start/younger/each";

/** @type {(state: {name: string}) => string} */
export const className = ({ name }) => verbatim(name) || t("teacher.class");

/** @type {(options: ClassState["options"]) => string} */
export const levelName = ({ advanced }) => t(`acorns.level.${advanced ? "advanced" : "beginners"}`);

/** What is done about the first seat's advantage. @type {(options: ClassState["options"]) => string} */
export const fairness = ({ fair_start, advanced }) =>
  t(`teacher.fair.${fair_start ? "on" : advanced ? "advanced" : "off"}`);

/** @type {(state: ClassState) => string} */
export function headline({ phase, paused, pupils, tables, rounds }) {
  const [number, games] = [rounds.length, tables.flatMap(({ game }) => game ?? [])];
  if (paused) return t("teacher.paused");
  if (phase === "over") return t("teacher.over", { number });
  if (phase === "waiting")
    return t("teacher.here", { count: pupils.filter(({ vacant }) => !vacant).length });
  const count = games.filter(({ over }) => over).length;
  return t("teacher.playing", { number, count, all: games.length });
}
