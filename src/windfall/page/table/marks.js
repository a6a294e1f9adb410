// What sets a game apart from a first, unassisted attempt.

import { h } from "../base/dom.js";
import { t } from "../base/words.js";

/** @import { Marks } from "../base/wire.js" */

/** @type {(marks: Marks) => string[]} */
export function markNames(marks) {
  // Practice says more, and with the cards known an undo tells nothing, or only corrects an entry.
  const undos = marks.undos && !marks.practice && !marks.known;
  const shown = { ...marks, attempt: marks.attempt > 1, undos };
  return Object.entries(shown).flatMap(([mark, on]) =>
    on ? [t(`mark.${mark}`, { attempt: marks.attempt })] : [],
  );
}

/** @type {(marks: Marks) => HTMLElement[]} */
export const markTags = (marks) =>
  markNames(marks).map((name) => h("span", { class: "tag" }, name));
