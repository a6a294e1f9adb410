// Opening a deal that others play too, from whatever they sent.

import { call } from "../base/backend.js";
import { button, field, h } from "../base/dom.js";
import { LONGEST_DEAL_TEXT } from "../base/limits.js";
import { actions, go, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { inSeries, t } from "../base/words.js";
import { entered } from "./player-page.js";
import {
  addResults,
  hasCodes,
  openTheirBoard,
  outcome,
  report,
  scrollToOutcome,
} from "./results.js";

/** @import { Visit } from "../base/types.js" */
/** @import { AddedResults, DealCodes } from "../base/wire.js" */

/** What was last pasted, and whether it is kept out of sight.
 * @typedef {{unseen: boolean, found?: DealCodes, added?: AddedResults}} Pasted */

/** Each game of a pair is followed by the other.
 * @type {(found: DealCodes) => HTMLElement[]} */
const gameButtons = ({ codes, pair }) =>
  codes.map((code, n) =>
    button(
      t(pair ? "deals.pair" : "deals.game", { number: n + 1 }),
      `#/deal/${code}${pair ? `?then=${codes[1 - n]}` : ""}`,
      { kind: "go" },
    ),
  );

/** Whoever pasted unseen cannot check, so they are told all but the cards.
 * @type {(found: DealCodes) => HTMLElement[]} */
const told = (found) => [
  h("p", {}, t("deals.found", { count: found.codes.length })),
  ...(found.unread.length
    ? [h("p", { class: "refused" }, t("refusal.note.unread", { lines: inSeries(found.unread) }))]
    : []),
  actions(...gameButtons(found)),
];

/** Opens its deal if it has only one. Otherwise it gives what there is to tell.
 * @type {(deal: string, unseen: boolean, signal: AbortSignal) => Promise<Omit<Pasted, "unseen">>} */
async function open(deal, unseen, signal) {
  const added = await addResults(deal, signal);
  // A challenge's post may have results in it too, and its deal is still wanted.
  if (!unseen && (hasCodes(added) || deal.length > LONGEST_DEAL_TEXT))
    return openTheirBoard(added) ? {} : { added };
  const found = await call("read_deal", { deal, unseen }, { signal }).catch((error) => {
    if (!hasCodes(added)) throw error;
    return undefined;
  });
  if (found?.codes.length !== 1 || found.unread.length)
    return { found, added: hasCodes(added) ? added : undefined };
  go(`#/deal/${found.codes[0]}`);
  return {};
}

/** @type {(visit: Visit, pasted: Pasted, redraw: () => Promise<void>) => HTMLElement} */
function dealBox(visit, pasted, redraw) {
  const { unseen, found, added } = pasted;
  /** @param {Partial<Pasted>} change */
  const set = (change) => {
    Object.assign(pasted, change);
    return redraw();
  };
  async function submit() {
    const deal = entered(visit, "deal");
    if (!deal) return;
    await set({ found: undefined, added: undefined });
    await set(await open(deal, unseen, visit.signal));
    scrollToOutcome(visit.root);
    /** @type {HTMLElement | null} */ (visit.root.querySelector(".outcome a"))?.focus();
  }
  // What has been in sight is not unseen, and what was hidden must not come into sight, so each
  // has a box of its own.
  const box = { key: String(unseen), class: unseen && "concealed", name: "deal", required: true };
  const onchange = () => set({ unseen: !unseen });
  return panel(
    "",
    field(t("deals.type"), h("textarea", { ...box, rows: 5, spellcheck: "false" })),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", checked: unseen, onchange }),
      t("deals.unseen"),
    ),
    h("p", { class: "small" }, t(unseen ? "deals.unseen.how" : "deals.seen")),
    actions(button(t("deals.open"), submit, { kind: "go" })),
    outcome(found && told(found), added && report(added)),
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  /** @type {Pasted} */
  const pasted = { unseen: false };
  await useStylesheet("orchard/friends.css");
  /** @param {() => Promise<void>} redraw */
  const draw = (redraw) =>
    page(t("deals.title"), [dealBox(visit, pasted, redraw)], { back: "#/new/orchard" });
  view(visit.root, draw, visit.signal);
}
