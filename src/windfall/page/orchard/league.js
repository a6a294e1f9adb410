// One league: its deals, its standings, and the box for its thread. A league's link leads here too.

import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, field, h, nameInput, select, tickBox } from "../base/dom.js";
import { actions, fold, goInstead, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { verbatim } from "../base/verbatim.js";
import { dayName, inSeries, locale, t } from "../base/words.js";
import { optimumOf } from "../games/orchard/coach.js";
import { nextDeal } from "./league-figures.js";
import { apartPanel, standingsPanel } from "./league-standings.js";
import { leagueName, shareLeague, whatItHolds } from "./league-words.js";
import { entered, showPlayerPage } from "./player-page.js";
import { afterPasting, openLinked, outcome, pasteBox, report, takeCarried } from "./results.js";
import { playDeal } from "./stakes.js";
import { clock, dateHere, onNewDay } from "./today.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Redraw } from "../base/view.js" */
/** @import { LeagueView } from "../base/wire.js" */

const HIDDEN = { "aria-hidden": "true" };

/** @type {(league: LeagueView, n: number) => string} */
function dealName({ deals }, n) {
  const { day } = deals[n];
  return day
    ? dayName(day, { day: "numeric", month: "long" })
    : t("league.deal", { number: n + 1 });
}

/** It leads to the deal's board, so a stray tap costs no attempt.
 * @type {(league: LeagueView, n: number, score: number | null, isNext: boolean) => HTMLElement} */
function tile(league, n, score, isNext) {
  const { code, mine } = league.deals[n];
  const number = h("small", HIDDEN, String(n + 1));
  if (!code) return h("li", HIDDEN, h("span", { class: "deal" }, number));
  const state = mine.playing ? "playing" : mine.attempts ? "apart" : "open";
  const said = score === null ? t(`league.tile.${state}`) : t("league.tile.score", { score });
  const attributes = {
    class: `deal ${score === null ? state : "scored"} ${isNext ? "next" : ""}`,
    href: `#/deal/${code}?league=${league.id}`,
  };
  const words = h("span", { class: "unseen" }, inSeries([dealName(league, n), said]));
  const sign = String(score ?? { playing: "…", apart: "–", open: "" }[state]);
  return h("li", {}, h("a", attributes, number, h("strong", HIDDEN, sign), words));
}

/** @type {(league: LeagueView, next: number | undefined, signal: AbortSignal) => HTMLElement} */
function leadPanel(league, next, signal) {
  const { deals, standings } = league;
  const own = standings.find(({ mine }) => mine);
  const { code, mine } = deals[next ?? -1] ?? {};
  const label = t(mine?.playing ? "league.resume" : "league.play", {
    deal: next === undefined ? "" : dealName(league, next),
  });
  return panel(
    "",
    h("p", {}, whatItHolds(league, deals.length)),
    own &&
      h(
        "p",
        { class: "own-place" },
        t("league.place", { place: own.place, players: standings.length, total: own.total }),
      ),
    actions(
      code && button(label, () => playDeal(code, signal), { icon: "play", kind: "go" }),
      button(t("league.share"), () => shareLeague(league, signal), { icon: "share" }),
    ),
  );
}

/** @type {(league: LeagueView, next: number | undefined, scores?: (number | null)[]) => HTMLElement} */
function dealsPanel(league, next, scores) {
  const { deals } = league;
  return panel(
    t("seasons.length"),
    h(
      "ol",
      { class: "league-deals" },
      deals.map((_, n) => tile(league, n, scores?.[n] ?? null, n === next)),
    ),
    deals.some((each) => !each.code) && h("p", { class: "small" }, t("league.to.come")),
    deals.some((each) => each.mine.played) && h("p", { class: "small" }, t("league.compare")),
  );
}

/** @type {(league_id: string, count: number) => Promise<void>} */
export async function deleteLeague(league_id, count) {
  const also = count ? [tickBox(t("league.delete.pasted", { count }), { checked: true })] : [];
  if (!(await confirmed(t("league.delete"), t("league.sure"), t("history.delete"), also))) return;
  await call("delete_league", { league_id, pasted: !!also[0]?.querySelector(":checked") });
  goInstead("#/leagues");
}

/** @type {(visit: Visit, league: LeagueView, reload: Redraw) => HTMLElement} */
function organising(visit, { id: league_id, name, standings, pasted }, reload) {
  const names = standings.flatMap((line) => (line.pasted && line.name ? verbatim(line.name) : []));
  async function rename() {
    await call("rename_league", { league_id, name: entered(visit, "league") });
    await reload();
  }
  async function remove() {
    const name = entered(visit, "removed");
    const why = t("league.remove.sure", { name });
    if (!(await confirmed(t("league.remove"), why, t("history.delete")))) return;
    await call("remove_from_league", { league_id, name });
    await reload();
  }
  const choices = names.sort(new Intl.Collator(locale).compare);
  const players = select(
    t("board.player"),
    choices.map((each) => [each, each]),
    { name: "removed" },
  );
  /** @type {(label: string, control: HTMLElement, action: HTMLElement) => HTMLElement} */
  const row = (label, control, action) =>
    h("div", { class: "fields" }, field(label, control), action);
  return fold(t("league.organise"), [
    row(
      t("leagues.name"),
      nameInput({ name: "league", value: name }),
      button(t("player.name.save"), rename),
    ),
    names.length > 0 && row(t("board.player"), players, button(t("league.remove"), remove)),
    actions(button(t("league.delete"), () => deleteLeague(league_id, pasted))),
  ]);
}

/** @param {Visit} visit */
export async function show(visit) {
  const [[league_id], { signal }] = [visit.path, visit];
  if (!league_id) return goInstead("#/leagues");
  if (/^lge/i.test(league_id)) return openLinked(visit, league_id);
  const carried = takeCarried();
  /** @type {import("./results.js").Sent} */
  const sent = {};
  /** @type {import("./league-standings.js").Unfolded} */
  const unfolded = {};
  async function load() {
    await Promise.all([
      afterPasting(),
      useStylesheet("orchard/friends.css"),
      useStylesheet("orchard/league.css"),
    ]);
    return call("look_at_league", { league_id, clock: clock() }, { signal });
  }
  const { reload } = await showPlayerPage(visit, load, (league, screen) => {
    const optima = league.deals.map(({ code, mine, optimum }) =>
      code && mine.played
        ? (optimum ?? screen.later(code, () => optimumOf(code, signal)))
        : undefined,
    );
    /** @type {import("./league-standings.js").Unfold} */
    const unfold = (list) => {
      unfolded[list] = true;
      return screen.redraw();
    };
    const scores = league.standings.find(({ mine }) => mine)?.scores;
    const next = nextDeal(league.deals, dateHere(), scores);
    const body = [
      outcome(carried && !sent.last && report(carried, league_id)),
      leadPanel(league, next, signal),
      standingsPanel(league, optima, unfolded, unfold, signal),
      pasteBox(visit, sent, screen, { here: league_id, league_id }),
      dealsPanel(league, next, scores),
      apartPanel(league, unfolded, unfold),
      organising(visit, league, screen.reload),
    ];
    return { title: leagueName(league), body, back: "#/leagues" };
  });
  onNewDay(signal, reload);
}
