// Choosing a deal that others play too.

import { call } from "../base/backend.js";
import { button, field, h, picture } from "../base/dom.js";
import { LONGEST_DEAL_TEXT } from "../base/limits.js";
import { actions, go, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { inSeries, t } from "../base/words.js";
import { fruitPicture } from "../games/orchard/art.js";
import { entered, showPlayerPage } from "./player-page.js";
import {
  addResults,
  hasCodes,
  openTheirBoard,
  outcome,
  report,
  scrollToOutcome,
} from "./results.js";
import { clock, dayName, lookAtToday, onNewDay, parOf, parTag, streakTag, tag } from "./today.js";

/** @import { Visit } from "../base/types.js" */
/** @import { AddedResults, DealCodes, Today, TodaysDeals } from "../base/wire.js" */

/** What was last pasted, and whether it is kept out of sight.
 * @typedef {{unseen: boolean, found?: DealCodes, added?: AddedResults}} Pasted */

/** @type {(title: string, fruit: string, code: string, when: string, note: HTMLElement) => HTMLElement} */
const dated = (title, fruit, code, when, note) =>
  panel(
    title,
    h(
      "div",
      { class: "dated" },
      picture(fruitPicture(fruit)),
      h("div", {}, h("time", {}, when), note),
    ),
    actions(button(t("deals.open"), `#/deal/${code}`, { icon: "play", kind: "go" })),
  );

/** @type {(deals: TodaysDeals, mine: Today, par: number | undefined) => HTMLElement[]} */
function datedDeals({ today, daily, monthly }, { streak, played }, par) {
  const tags = h(
    "p",
    { class: "tags" },
    played && tag(t("today.played")),
    streakTag(streak),
    parTag(par),
  );
  const month = dayName(today, { month: "long", year: "numeric" });
  const own = h("p", { class: "small" }, t("deals.monthly.own"));
  return [
    dated(t("deals.daily"), "apple", daily, dayName(today, { dateStyle: "full" }), tags),
    dated(t("deals.monthly"), "plum", monthly, month, own),
  ];
}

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
    t("deals.any"),
    field(t("deals.type"), h("textarea", { ...box, rows: 3, spellcheck: "false" })),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", checked: unseen, onchange }),
      t("deals.unseen"),
    ),
    h("p", { class: "small" }, t(unseen ? "deals.unseen.how" : "deals.seen")),
    actions(button(t("deals.open"), submit)),
    outcome(found && told(found), added && report(added)),
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  /** @type {Pasted} */
  const pasted = { unseen: false };
  const load = () =>
    Promise.all([
      call("todays_deals", { clock: clock() }, { signal }),
      lookAtToday(signal),
      useStylesheet("orchard/friends.css"),
    ]);
  const { reload } = await showPlayerPage(visit, load, ([deals, mine], { later, redraw }) => {
    const par = later(deals.daily, () => parOf(deals.daily, signal));
    const dates = h("div", { class: "turns" }, datedDeals(deals, mine, par));
    return { title: t("deals.title"), body: [dates, dealBox(visit, pasted, redraw)] };
  });
  onNewDay(signal, reload);
}
