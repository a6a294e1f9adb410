// The printable page for parents and teachers: what happened, and what to talk about.

import { call } from "../../shared/backend.js";
import { lineChart } from "../../shared/chart.js";
import { button, h, picture, table } from "../../shared/dom.js";
import { panel, showPage } from "../../shared/page.js";
import { nameOf, portrait } from "../../shared/players.js";
import { listed, t } from "../../shared/words.js";

/** @import { Account, Snapshot } from "../../shared/wire.js" */
/** @import { Visit } from "../../shared/types.js" */

/** @typedef {Exclude<keyof Account, "savings">} Count */

/** @type {Count[]} */
const COLUMNS = ["saves", "saved", "eaten", "shared", "given", "received", "lost"];

/** @type {(accounts: Account[], names: string[]) => string[]} */
function questions(accounts, names) {
  /** Ask about whoever did most of something, or else in general. @param {Count} what */
  const about = (what) => {
    const count = Math.max(...accounts.map((account) => account[what]));
    const name = names[accounts.findIndex((account) => account[what] === count)];
    return t(`debrief.ask.${what}${count ? "" : ".none"}`, { name, count });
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
  return [...topics.map(about), ...unequal];
}

/** @type {(game: Snapshot<"acorns">) => HTMLElement} */
function sheet({ seats, view, debrief: { accounts } }) {
  if (!accounts) return panel("", h("p", {}, t("debrief.early")));
  const names = seats.map((_, seat) => nameOf(seats, seat));
  const series = names.map((name, seat) => ({ name, values: accounts[seat].savings }));
  const rows = names.map((name, seat) => [
    [picture(portrait(seats, seat), "small-portrait"), name],
    ...COLUMNS.map((what) => String(accounts[seat][what])),
    String(view.scores[seat]),
  ]);
  const starts = listed(series.map(({ name, values }) => `${name} ${values[0]}`));
  const page = panel(
    t("debrief.happened"),
    lineChart(t("debrief.chart"), series),
    table(
      t("debrief.happened"),
      ["squirrel", ...COLUMNS, "score"].map((what) => t(`debrief.column.${what}`)),
      rows,
    ),
    h("p", { class: "small" }, t("debrief.seats")),
    view.options.fair_start && h("p", { class: "small" }, t("debrief.fair_start", { starts })),
    h("h2", {}, t("debrief.talk")),
    h(
      "ol",
      { class: "questions" },
      questions(accounts, names).map((question) => h("li", {}, question)),
    ),
  );
  page.classList.add("sheet");
  return page;
}

/** One game, or a whole class's with their ids between commas. @param {Visit} visit */
export async function show(visit) {
  const ids = visit.path[0].split(",");
  const games = await Promise.all(
    ids.map((table_id) => call("look", { table_id }, { signal: visit.signal })),
  );
  // Another game's debrief has no accounts, just as an unfinished one's has none.
  const body = /** @type {Snapshot<"acorns">[]} */ (games).map(sheet);
  const back = games[0].room ? "#/rooms" : `#/play/${games[0].id}`;
  showPage(visit, t("debrief.title"), body, { back, tools: [button(t("print"), () => print())] });
}
