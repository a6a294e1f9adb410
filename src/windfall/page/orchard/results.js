// Friends' result codes: adding them, and saying what became of each.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { LARGEST_THREAD } from "../base/limits.js";
import { actions, go } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { verbatim } from "../base/verbatim.js";
import { t } from "../base/words.js";

/** @import { Child } from "../base/dom.js" */
/** @import { AddedResults } from "../base/wire.js" */

/** @type {AddedResults | undefined} */
let carried;

/** @type {(text: string, signal: AbortSignal) => Promise<AddedResults>} */
export async function addResults(text, signal) {
  const data = new Blob([text]);
  if (data.size > LARGEST_THREAD)
    throw new Refusal(413, t("results.large", { most: LARGEST_THREAD >> 20 }));
  return call("add_results", { data }, { signal });
}

/** @type {(added: AddedResults) => boolean} */
export const hasCodes = ({ results, unread, league }) =>
  !!(results.length || unread.length || league);

/** @type {(added: AddedResults) => string[]} */
const dealsOf = ({ results }) => [...new Set(results.flatMap(({ deal }) => deal ?? []))];

/** If they are all on one board, open it and tell of them there.
 * @type {(added: AddedResults, open?: (address: string) => void) => boolean} */
export function openTheirBoard(added, open = go) {
  const deals = dealsOf(added);
  if (deals.length !== 1) return false;
  carried = added;
  open(`#/deal/${deals[0]}`);
  return true;
}

/** What was added on the way to this board. It is told once. */
export function takeCarried() {
  const added = carried;
  carried = undefined;
  return added;
}

/** Where a screen says what came of a paste. @type {(...said: (Child | Child[])[]) => HTMLElement} */
export const outcome = (...said) => h("div", { role: "status", class: "outcome" }, ...said);

/** On a phone it would lie below the fold. @param {HTMLElement} root */
export const scrollToOutcome = (root) =>
  root.querySelector(".panel > .outcome")?.scrollIntoView({ block: "nearest" });

/** @type {(added: AddedResults, here?: string) => HTMLElement[]} */
export function report(added, here) {
  const { results, unread } = added;
  const counted = ["added", "same", "no_deal"].flatMap((kind) => {
    const some = results.filter((each) => each.outcome === kind);
    if (some.length !== 1) return some.length ? t(`results.${kind}`, { count: some.length }) : [];
    const [{ name, score }] = some;
    return t(`results.${kind}.single`, { name: verbatim(name) || t("results.nameless"), score });
  });
  const refused = [
    ...(hasCodes(added) ? [] : [t("results.none")]),
    ...unread.map(({ line, code, fault }) => {
      const problem = t(fault === "mangled" ? "refusal.result.mangled" : `results.${fault}`, {
        code,
      });
      return t("results.line", { line, problem });
    }),
  ];
  const boards = dealsOf(added)
    .filter((code) => code !== here)
    .map((code) => {
      const count = results.filter(({ deal }) => deal === code).length;
      return button(t("results.board", { code, count }), `#/deal/${code}`);
    });
  return [
    ...counted.map((line) => h("p", {}, line)),
    ...refused.map((line) => h("p", { class: "refused" }, line)),
    ...(boards.length ? [actions(...boards)] : []),
  ];
}
