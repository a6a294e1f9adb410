// Choosing a deal that others play too.

import { call } from "../base/backend.js";
import { button, field, fill, h, picture } from "../base/dom.js";
import { LONGEST_DEAL_TEXT } from "../base/limits.js";
import { actions, go, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { fruitPicture } from "../games/orchard/art.js";
import { redraw, showPlayerPage } from "./player-page.js";
import { addResults, hasCodes, openTheirBoard, report, tell } from "./results.js";
import { clock, dayName, lookAtToday, onNewDay, streakTag, tag, withPar } from "./today.js";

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

/** @param {AbortSignal} signal */
async function datedDeals(signal) {
  const [{ today, daily, monthly }, { streak, played }] = await Promise.all([
    call("todays_deals", { clock: clock() }, { signal }),
    lookAtToday(signal),
  ]);
  const tags = h("p", { class: "tags" }, played && tag(t("today.played")), streakTag(streak));
  withPar(daily, signal, (score) => tags.append(tag(t("today.par.expert", { score }))));
  const month = dayName(today, { month: "long", year: "numeric" });
  const own = h("p", { class: "small" }, t("deals.monthly.own"));
  return [
    dated(t("deals.daily"), "apple", daily, dayName(today, { dateStyle: "full" }), tags),
    dated(t("deals.monthly"), "plum", monthly, month, own),
  ];
}

/** Each game of a pair is followed by the other.
 * @type {(found: import("../base/wire.js").DealCodes) => HTMLElement[]} */
const gameButtons = ({ codes, pair }) =>
  codes.map((code, n) =>
    button(
      t(pair ? "deals.pair" : "deals.game", { number: n + 1 }),
      `#/deal/${code}${pair ? `?then=${codes[1 - n]}` : ""}`,
      { kind: "go" },
    ),
  );

/** @param {AbortSignal} signal */
function dealBox(signal) {
  const typed = h("textarea", { required: true, rows: 3, spellcheck: "false" });
  const unseen = h("input", { type: "checkbox" });
  const note = h("p", { class: "small" }, t("deals.seen"));
  const status = h("div", { role: "status", class: "outcome" });
  // What has been in sight is not unseen, and what was hidden must not come into sight.
  unseen.onchange = () => {
    typed.value = "";
    typed.classList.toggle("concealed", unseen.checked);
    fill(note, t(unseen.checked ? "deals.unseen.how" : "deals.seen"));
  };
  async function open() {
    if (!typed.reportValidity()) return;
    const [deal, blind] = [typed.value, unseen.checked];
    fill(status);
    const added = await addResults(deal, signal);
    // A challenge's post may have results in it too, and its deal is still wanted.
    if (!blind && (hasCodes(added) || deal.length > LONGEST_DEAL_TEXT)) {
      if (!openTheirBoard(added)) tell(status, report(added));
      return;
    }
    const asked = call("read_deal", { deal, unseen: blind }, { signal });
    const found = await asked.catch((error) => {
      if (!hasCodes(added)) throw error;
      return null;
    });
    if (found?.codes.length === 1) return go(`#/deal/${found.codes[0]}`);
    tell(status, found && actions(...gameButtons(found)), hasCodes(added) && report(added));
    status.querySelector("a")?.focus();
  }
  return panel(
    t("deals.any"),
    field(t("deals.type"), typed),
    h("label", { class: "switch" }, unseen, t("deals.unseen")),
    note,
    actions(button(t("deals.open"), open)),
    status,
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [panels] = await Promise.all([
    datedDeals(visit.signal),
    useStylesheet("orchard/friends.css"),
  ]);
  const dates = h("div", { class: "turns" }, panels);
  /** @param {AbortSignal} signal */
  const refresh = async (signal) => redraw(dates, await datedDeals(signal), signal);
  onNewDay(visit.signal, () => refresh(visit.signal));
  await showPlayerPage(show, visit, t("deals.title"), [dates, dealBox(visit.signal)], {
    onRename: refresh,
  });
}
