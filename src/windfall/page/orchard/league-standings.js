// A league's table, and the results that it leaves apart.

import { button, dataGrid, h } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { locale, t } from "../base/words.js";
import { markNames } from "../table/marks.js";
import { calledBy, signedBy } from "../table/players.js";
import { inBrief, isTied, shareOfBest } from "./league-figures.js";
import { shareStandings } from "./league-words.js";
import { tag } from "./today.js";

/** @import { LeagueLine, LeagueView } from "../base/wire.js" */

/** Which long lists are shown whole. @typedef {{standings?: boolean, apart?: boolean}} Unfolded */
/** @typedef {(list: keyof Unfolded) => unknown} Unfold */

const TOP = 10;

/** Totals come first, so that on a phone only the deals' own scores need scrolling to.
 * @type {(league: LeagueView, lines: LeagueLine[], optima: (number | undefined)[]) => HTMLElement} */
function grid({ deals, standings }, lines, optima) {
  const percent = new Intl.NumberFormat(locale, { style: "percent" });
  const columns = [...deals.keys()].filter((n) => standings.some((one) => one.scores[n] !== null));
  const hasShares = optima.some(Boolean);
  const heads = [
    t("board.player"),
    t("league.total"),
    t("league.games"),
    ...(hasShares ? [t("league.share.of.best")] : []),
    ...columns.map((n) => t("league.deal", { number: n + 1 })),
  ];
  /** @type {(score: number | null, optimum: number | undefined) => import("../base/dom.js").Child[]} */
  const cell = (score, optimum) => [
    String(score ?? "–"),
    score !== null && !!optimum && h("small", {}, percent.format(score / optimum)),
  ];
  const rows = lines.map((line, n) => {
    const { place, name, mine, total, games, scores, tokens, dice } = line;
    const skipped = n > 0 && standings.indexOf(line) > standings.indexOf(lines[n - 1]) + 1;
    const share = shareOfBest(scores, optima);
    return [
      [
        t("board.line", { place, name: calledBy({ label: name }) }),
        mine && h("span", { class: "tag own" }, t("league.you")),
        isTied(standings, line) && h("small", {}, t("league.tie", { tokens, dice })),
      ],
      h("strong", { class: skipped && "after-gap" }, String(total)),
      String(games),
      ...(hasShares ? [share === undefined ? "–" : percent.format(share)] : []),
      ...columns.map((deal) => cell(scores[deal], optima[deal])),
    ];
  });
  return dataGrid(t("league.standings"), heads, rows);
}

/** @type {(league: LeagueView, optima: (number | undefined)[], unfolded: Unfolded, unfold: Unfold, signal: AbortSignal) => HTMLElement} */
export function standingsPanel(league, optima, unfolded, unfold, signal) {
  const { standings } = league;
  if (!standings.length) return panel(t("league.standings"), h("p", {}, t("league.empty")));
  const lines = unfolded.standings ? standings : inBrief(standings, TOP);
  const all = t("league.all", { count: standings.length });
  return panel(
    t("league.standings"),
    h("div", { class: "league-table" }, grid(league, lines, optima)),
    h("p", { class: "small" }, t("league.order")),
    actions(
      lines.length < standings.length && button(all, () => unfold("standings")),
      button(t("league.share.standings"), () => shareStandings(league, signal)),
    ),
  );
}

/** @type {(league: LeagueView, unfolded: Unfolded, unfold: Unfold) => HTMLElement | false} */
export function apartPanel({ apart }, unfolded, unfold) {
  const title = t("league.apart", { count: apart.length });
  const lines = unfolded.apart ? apart : apart.slice(0, TOP);
  const rows = lines.map(({ name, deal, score, marks, reason }) => {
    const marked = markNames({ ...marks, claimed: false });
    const why = reason === "marked" ? marked : [t(`league.why.${reason}`)];
    const who = [signedBy({ label: name }, marks), h("div", { class: "tags" }, why.map(tag))];
    return [who, String(deal + 1), String(score)];
  });
  const heads = [t("board.player"), t("season.deal"), t("board.score")];
  const all = t("league.all", { count: apart.length });
  return (
    apart.length > 0 &&
    h(
      "details",
      { class: "panel apart", key: "apart" },
      h("summary", {}, title),
      h(
        "div",
        { class: "stack" },
        dataGrid(title, heads, rows),
        lines.length < apart.length && actions(button(all, () => unfold("apart"))),
      ),
    )
  );
}
