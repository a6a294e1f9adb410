// The printable page for parents and teachers: what happened, and what to talk about.

import { call } from "../../base/backend.js";
import { lineChart } from "../../base/chart.js";
import { button, dataGrid, h, picture } from "../../base/dom.js";
import { page, panel } from "../../base/page.js";
import { useStylesheet } from "../../base/stylesheet.js";
import { showStored } from "../../base/view.js";
import { listed, t } from "../../base/words.js";
import { nameOf, portrait } from "../../table/players.js";
import { counted } from "./words.js";

/** @import { Account, ShownSeat, Snapshot } from "../../base/wire.js" */
/** @import { Visit } from "../../base/types.js" */

/** @typedef {Exclude<keyof Account, "savings">} Count */

/** @type {Count[]} */
const COUNTS = ["saves", "saved", "eaten", "shared"];
/** What only the Bears and the Monkey bring about. @type {Count[]} */
const ADVANCED_COUNTS = ["given", "received", "lost"];

/** @type {(accounts: Account[], seats: ShownSeat[]) => string[]} */
function questions(accounts, seats) {
  const names = seats.map((_, seat) => nameOf(seats, seat));
  /** Ask about whoever did most of something, a person before a bot, or else in general. @param {Count} what */
  const about = (what) => {
    const all = accounts.map((account) => account[what]);
    const people = all.map((count, seat) => (seats[seat].bot ? 0 : count));
    const counts = people.some(Boolean) ? people : all;
    const count = Math.max(...counts);
    const name = names[counts.indexOf(count)];
    return counted(`debrief.ask.${what}`, { name, count });
  };
  /** @type {Count[]} */
  const kindnesses = ["grandpas", "given"];
  const helping = kindnesses.filter((what) => accounts.some((account) => account[what]));
  const saves = accounts.map((account) => account.saves);
  const [most, fewest] = [Math.max(...saves), Math.min(...saves)];
  const unequal =
    most > fewest
      ? [
          t("debrief.ask.turns", {
            name: names[saves.indexOf(most)],
            other: names[saves.indexOf(fewest)],
            count: most,
            fewest,
          }),
        ]
      : [];
  /** @type {Count[]} */
  const topics = ["saved", "ate_more", "shared", ...helping, "lost"];
  return [t("debrief.ask.money"), ...topics.map(about), ...unequal];
}

/** @type {(game: Snapshot<"acorns">) => HTMLElement} */
export function sheet({ seats, view, debrief: { accounts } }) {
  if (!accounts) return panel("", h("p", {}, t("debrief.early")));
  const names = seats.map((_, seat) => nameOf(seats, seat));
  const series = names.map((name, seat) => ({ name, values: accounts[seat].savings }));
  const { advanced } = view.options;
  // A column for each squirrel fits a phone, where one for each count would not.
  const heads = names.map((name, seat) => [picture(portrait(seats, seat), "small-portrait"), name]);
  const rows = [
    [t("debrief.count.score"), ...view.scores.map(String)],
    ...[...COUNTS, ...(advanced ? ADVANCED_COUNTS : [])].map((what) => [
      t(`debrief.count.${what}`),
      ...accounts.map((account) => String(account[what])),
    ]),
  ];
  const starts = listed(series.map(({ name, values }) => `${name} ${values[0]}`));
  const paper = panel(
    t("debrief.happened"),
    h(
      "div",
      { class: "accounts" },
      dataGrid(t("debrief.happened"), [t("debrief.squirrel"), ...heads], rows),
    ),
    lineChart(t("debrief.chart"), series, {
      across: t("debrief.chart.across"),
      up: t("debrief.chart.up"),
    }),
    h(
      "p",
      { class: "small" },
      t(advanced ? "debrief.counts.advanced" : "debrief.counts"),
      accounts.some(({ saves }) => saves !== accounts[0].saves) && ` ${t("debrief.seats")}`,
    ),
    view.options.fair_start && h("p", { class: "small" }, t("debrief.fair_start", { starts })),
    h("h2", {}, t("debrief.talk")),
    h(
      "ol",
      { class: "questions points" },
      questions(accounts, seats).map((question) => h("li", {}, question)),
    ),
  );
  paper.classList.add("sheet");
  return paper;
}

/** Another game's debrief has no accounts, just as an unfinished one's has none. @param {Snapshot} game */
const debriefPage = (game) =>
  page(t("debrief.title"), [sheet(/** @type {Snapshot<"acorns">} */ (game))], {
    back: `#/play/${game.id}`,
    tools: [button(t("print"), () => print())],
  });

/** `#/debrief/ID`. @param {Visit} visit */
export async function show(visit) {
  await useStylesheet("games/acorns/debrief.css");
  const load = () => call("look", { table_id: visit.path[0] }, { signal: visit.signal });
  await showStored(visit, load, debriefPage);
}
