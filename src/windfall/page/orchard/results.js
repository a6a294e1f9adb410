// Friends' result codes, and whole threads of them: adding them, and saying what became of each.

import { call } from "../base/backend.js";
import { button, field, filePicker, h, textFile } from "../base/dom.js";
import { LARGEST_THREAD, MOST_LEAGUE_DEALS } from "../base/limits.js";
import { actions, go, goInstead, page, panel } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { useStylesheet } from "../base/stylesheet.js";
import { verbatim } from "../base/verbatim.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { entered } from "./player-page.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { AddedResults } from "../base/wire.js" */

/** What a box was given last, as something to draw. @typedef {{last?: () => Child | Child[]}} Sent */

const MOST_FAULTS = 20;
const MOST_BOARDS = 6;

/** @type {AddedResults | undefined} */
let carried;
/** @type {Promise<unknown>} */
let pasting = Promise.resolve();

/** A screen that is dear to load waits for this, and so is not loaded again for each batch. */
export const afterPasting = () => pasting;

/** A long paste goes on though its screen is left, and a sign says how far it has got.
 * @type {(thread: string | Blob, signal: AbortSignal, league_id?: string) => Promise<AddedResults>} */
export async function addResults(thread, signal, league_id) {
  const data = typeof thread === "string" ? textFile(thread) : thread;
  if (data.size > LARGEST_THREAD)
    throw new Refusal(413, t("results.large", { most: LARGEST_THREAD >> 20 }));
  const bar = h("progress", { "aria-label": t("results.checking") });
  const sign = h("p", { class: "opening pasting", role: "status" }, t("results.checking"), bar);
  /** @param {import("../base/backend.js").Progress} progress */
  const onProgress = ({ done, total }) => Object.assign(bar, { max: total, value: done });
  document.body.append(sign);
  const adding = call("add_results", { data, league_id }, { onProgress });
  pasting = Promise.allSettled([adding]).then(() => sign.remove());
  await pasting;
  signal.throwIfAborted();
  return adding;
}

/** @type {(added: AddedResults) => boolean} */
export const hasCodes = ({ results, unread, league }) =>
  !!(results.length || unread.length || league);

/** @type {(added: AddedResults) => string[]} */
const dealsOf = ({ results }) => [...new Set(results.flatMap(({ deal }) => deal ?? []))];

/** If they came with a league, or are all on one board, open it and tell of them there.
 * @type {(added: AddedResults, open?: (address: string) => void) => boolean} */
export function openTheirBoard(added, open = go) {
  const deals = dealsOf(added);
  if (!added.league && deals.length !== 1) return false;
  carried = added;
  open(added.league ? `#/league/${added.league}` : `#/deal/${deals[0]}`);
  return true;
}

/** Follow a link that holds a result's code or a league's.
 * @type {(visit: Visit, code: string) => Promise<void>} */
export async function openLinked({ root, signal }, code) {
  await useStylesheet("orchard/friends.css");
  const added = await addResults(code, signal);
  if (openTheirBoard(added, goInstead)) return;
  const draw = () => page(t("results.title"), [panel("", report(added))], { back: "#/deals" });
  view(root, draw, signal);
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
  root.querySelector(".panel .outcome")?.scrollIntoView({ block: "nearest" });

/** @type {(added: AddedResults) => string[]} */
function counted({ results, outside }) {
  const outcomes = ["added", "same", "no_deal"].flatMap((kind) => {
    const some = results.filter((each) => each.outcome === kind);
    if (some.length !== 1) return some.length ? t(`results.${kind}`, { count: some.length }) : [];
    const [{ name, score }] = some;
    return t(`results.${kind}.single`, { name: verbatim(name) || t("results.nameless"), score });
  });
  return outside ? [...outcomes, t("results.outside", { count: outside })] : outcomes;
}

/** @type {(added: AddedResults) => string[]} */
function refused(added) {
  const more = added.unread.length - MOST_FAULTS;
  const faults = added.unread.slice(0, MOST_FAULTS).map(({ line, code, fault }) => {
    const key = fault === "mangled" ? "refusal.result.mangled" : `results.${fault}`;
    return t("results.line", { line, problem: t(key, { code }) });
  });
  if (more > 0) faults.push(t("results.more", { count: more }));
  return hasCodes(added) ? faults : [t("results.none")];
}

/** @type {(added: AddedResults, here?: string) => HTMLElement[]} */
function waysOn(added, here) {
  const { league, results, outside } = added;
  if (league && league !== here) return [button(t("league.open"), `#/league/${league}`)];
  if (outside !== null) return [];
  const deals = dealsOf(added);
  const boards = deals.length > MOST_BOARDS ? [] : deals.filter((code) => code !== here);
  async function make() {
    go(`#/league/${(await call("make_league", { deals: deals.join("\n") })).id}`);
  }
  return [
    ...(deals.length > 1 && deals.length <= MOST_LEAGUE_DEALS
      ? [button(t("results.league"), make, { kind: "go" })]
      : []),
    ...boards.map((code) => {
      const count = results.filter(({ deal }) => deal === code).length;
      return button(t("results.board", { code, count }), `#/deal/${code}`);
    }),
  ];
}

/** `here` is the code of the deal that the screen shows, or the id of its league.
 * @type {(added: AddedResults, here?: string) => HTMLElement[]} */
export function report(added, here) {
  const buttons = waysOn(added, here);
  return [
    ...counted(added).map((line) => h("p", {}, line)),
    ...refused(added).map((line) => h("p", { class: "refused" }, line)),
    ...(buttons.length ? [actions(...buttons)] : []),
  ];
}

/** @typedef {object} BoxOptions
 * @property {string} [title] @property {string} [label] @property {string} [add]
 * @property {string} [here] As for `report`. Without it, a league that is pasted is opened.
 * @property {string} [league_id]
 * @property {typeof panel} [frame] */

/** @type {(visit: Visit, sent: Sent, screen: import("../base/view.js").Screen, options: BoxOptions) => HTMLElement} */
export function pasteBox(visit, sent, { redraw, reload }, options) {
  const { here, league_id, frame = panel } = options;
  /** @param {string | Blob} thread */
  async function take(thread) {
    sent.last = undefined;
    await redraw();
    const added = await addResults(thread, visit.signal, league_id);
    if (!here && added.league) openTheirBoard(added);
    // A long thread makes the box slow, but a code with a slip is left there to be mended.
    const box = visit.root.querySelector("textarea[name=results]");
    if (box && added.results.length && !added.unread.length) Reflect.set(box, "value", "");
    sent.last = () => report(added, here);
    await reload();
    scrollToOutcome(visit.root);
  }
  function paste() {
    const text = entered(visit, "results");
    return text && take(text);
  }
  const box = h("textarea", { name: "results", required: true, rows: 2, spellcheck: "false" });
  return frame(
    options.title ?? t("results.title"),
    field(options.label ?? t("results.paste"), box),
    actions(button(options.add ?? t("results.add"), paste), filePicker(t("results.file"), take)),
    outcome(sent.last?.()),
  );
}
