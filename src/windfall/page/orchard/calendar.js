// A month of daily deals, each with its score against par, and the month's own deal.
// `#/calendar/2026-12-30` opens at that day. months.js has the dates.

import { icon } from "../art/icons.js";
import { settleAt } from "../base/back-button.js";
import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { dayName, inGroups, locale, signed, t } from "../base/words.js";
import { dayAfterKey, firstWeekday, isDay, monthOf, monthsOn, weeksOf } from "./months.js";
import { showPlayerPage } from "./player-page.js";
import { playDeal } from "./stakes.js";
import { clock, dateHere, onNewDay, parSoon, tag } from "./today.js";

/** @import { DatedDeal, Day, Month } from "../base/wire.js" */

/** All that a drawing needs. Only a deal that was played has a `par`, since each takes a search.
 * @typedef {Month & {chosen: Day, choose: (day: string) => Promise<void>, par: (deal: DatedDeal) => number | undefined, signal: AbortSignal}} Calendar */

/** @type {(day: string) => string} */
const monthName = (day) => dayName(day, { month: "long", year: "numeric" });

/** Where the player stands with a deal, in a few words.
 * @type {(deal: DatedDeal & Partial<Day>, calendar: Calendar) => string[]} */
function standing(deal, { par, today }) {
  const { score, late, playing, code, day = "" } = deal;
  if (score === null) {
    if (!code) return [t(day > today ? "calendar.future" : "calendar.closed")];
    return [t(playing ? "calendar.playing" : "calendar.unplayed")];
  }
  const expert = par(deal);
  return [
    t("calendar.score", { score }),
    ...(expert === undefined ? [] : [t("today.par", { score: expert })]),
    ...(late ? [t("calendar.late")] : []),
  ];
}

/** @type {(day: Day, calendar: Calendar) => HTMLElement} */
function cell(day, calendar) {
  const { score, late, code, playing } = day;
  const [isChosen, par] = [day === calendar.chosen, calendar.par(day)];
  const lead = score === null || par === undefined ? undefined : score - par;
  const looks = { closed: !code, played: score !== null, beaten: (lead ?? -1) >= 0, late };
  const told = inGroups([dayName(day.day, { dateStyle: "full" }), ...standing(day, calendar)]);
  const seen = { "aria-hidden": "true" };
  const control = h(
    "button",
    {
      type: "button",
      class: ["day quick", ...Object.keys(looks).filter((look) => Reflect.get(looks, look))].join(
        " ",
      ),
      tabindex: isChosen ? 0 : -1,
      "aria-current": day.day === calendar.today && "date",
      onclick: () => calendar.choose(day.day),
    },
    h("span", { class: "unseen" }, told),
    h("span", { class: "date", ...seen }, String(Number(day.day.slice(8)))),
    h("strong", seen, score === null ? playing && "…" : String(score)),
    h("span", { class: "lead", ...seen }, lead !== undefined && (lead ? signed(lead) : "=")),
    late && picture(icon("clock")),
  );
  return h("td", { key: day.day, role: "gridcell", "aria-selected": String(isChosen) }, control);
}

/** @param {string} day */
const weekdayHead = (day) =>
  h(
    "th",
    { scope: "col" },
    h("span", { "aria-hidden": "true" }, dayName(day, { weekday: "narrow" })),
    h("span", { class: "unseen" }, dayName(day, { weekday: "long" })),
  );

/** @param {Calendar} calendar */
function grid(calendar) {
  const { days, chosen, choose } = calendar;
  const first = firstWeekday(locale);
  const weeks = weeksOf(monthOf(chosen.day), first);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  async function onkeydown(event) {
    const { key, currentTarget, altKey, ctrlKey, metaKey } = event;
    const day = dayAfterKey(chosen.day, key, first, document.dir === "rtl");
    if (!day || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    await choose(day);
    /** @type {HTMLElement | null} */ (currentTarget.querySelector("[tabindex='0']"))?.focus();
  }
  /** @param {string} date */
  function place(date) {
    const day = days.find((each) => each.day === date);
    return day ? cell(day, calendar) : h("td", { role: "gridcell" });
  }
  return h(
    "table",
    { role: "grid", "aria-label": monthName(chosen.day), onkeydown },
    h("thead", {}, h("tr", {}, weeks[0].map(weekdayHead))),
    h(
      "tbody",
      {},
      weeks.map((week) => h("tr", {}, week.map(place))),
    ),
  );
}

/** @param {Calendar} calendar */
function monthPanel(calendar) {
  const { chosen, choose, today, streak } = calendar;
  /** @type {(count: number, label: string, sign: "back" | "next") => HTMLElement} */
  function turner(count, label, sign) {
    const day = monthsOn(chosen.day, count);
    const control = button(label, () => choose(day), { icon: sign, bare: true, kind: "quick" });
    if (monthOf(day) > monthOf(today)) control.setAttribute("aria-disabled", "true");
    return control;
  }
  return h(
    "section",
    { class: "panel month" },
    h(
      "div",
      { class: "turning" },
      turner(-1, t("calendar.before"), "back"),
      h("h2", { "aria-live": "polite" }, monthName(chosen.day)),
      turner(1, t("calendar.after"), "next"),
    ),
    grid(calendar),
    streak > 0 && h("p", { class: "tags streak" }, tag(t("today.streak", { count: streak }))),
    h("p", { class: "small" }, t("calendar.key")),
  );
}

/** @type {(title: string, deal: DatedDeal, note: string | false, calendar: Calendar) => HTMLElement} */
function dealPanel(title, deal, note, calendar) {
  const { code, score, playing } = deal;
  const label = t(playing ? "home.resume" : "board.play");
  const kind = "day" in deal ? "go" : "";
  return panel(
    title,
    h("p", { class: "tags" }, standing(deal, calendar).map(tag)),
    note && h("p", { class: "small" }, note),
    code &&
      actions(
        score === null &&
          button(label, () => playDeal(code, calendar.signal), { icon: "play", kind }),
        button(t("board.title"), `#/deal/${code}`),
      ),
  );
}

/** @param {Calendar} calendar */
function draw(calendar) {
  const { chosen, today, monthly } = calendar;
  const isMissed = chosen.day < today && !!chosen.code && (chosen.late || chosen.score === null);
  // The chosen day is drawn first, so that its par is the first to be asked for.
  const title = dayName(chosen.day, { weekday: "long", month: "long", day: "numeric" });
  const day = dealPanel(title, chosen, isMissed && t("calendar.missed"), calendar);
  const month = monthPanel(calendar);
  const own = t("calendar.monthly", { month: monthName(chosen.day) });
  const beside = [day, dealPanel(own, monthly, t("deals.monthly.own"), calendar)];
  return h("div", { class: "month-and-day" }, month, h("div", { class: "stack" }, beside));
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  /** @param {string} day */
  const isOffered = (day) => isDay(day) && monthOf(day) <= monthOf(dateHere());
  let wanted = isOffered(path[0] ?? "") ? path[0] : dateHere();
  const load = () =>
    Promise.all([
      call("look_at_month", { month: monthOf(wanted), clock: clock() }, { signal }),
      useStylesheet("orchard/calendar.css"),
    ]);
  const { reload } = await showPlayerPage(visit, load, ([month], { later, redraw, reload }) => {
    const chosen = month.days.find(({ day }) => day === wanted) ?? month.days[0];
    /** @param {string} day */
    async function choose(day) {
      if (!isOffered(day)) return;
      const isLoaded = [chosen.day, wanted].every((each) => monthOf(each) === monthOf(day));
      wanted = day;
      settleAt(`#/calendar/${day}`); // Back from a game finds its day.
      await (isLoaded ? redraw() : reload());
    }
    /** @param {DatedDeal} deal */
    const par = ({ code, score }) =>
      code && score !== null ? parSoon(code, later, signal) : undefined;
    const body = [draw({ ...month, chosen, choose, par, signal })];
    return { title: t("calendar.title"), body, kind: "calendar" };
  });
  onNewDay(signal, () => reload().catch(() => {}));
}
