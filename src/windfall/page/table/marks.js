// What sets a game apart from a first, unassisted attempt.

import { h } from "../base/dom.js";
import { t } from "../base/words.js";

/** @import { Marks } from "../base/wire.js" */

/** @type {(marks: Marks) => string[]} */
export function markNames(marks) {
  const shown = { ...marks, attempt: marks.attempt > 1, undos: marks.undos && !marks.practice };
  return Object.entries(shown).flatMap(([mark, on]) =>
    on ? [t(`mark.${mark}`, { attempt: marks.attempt })] : [],
  );
}

/** @type {(marks: Marks) => HTMLElement[]} */
export const markTags = (marks) =>
  markNames(marks).map((name) => h("span", { class: "tag" }, name));
