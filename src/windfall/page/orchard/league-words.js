// What a league is called, and what is said of it to others. None of it shows a card or an optimum.

import { call } from "../base/backend.js";
import { saveFile } from "../base/dom.js";
import { verbatim } from "../base/verbatim.js";
import { dayName, plain, t } from "../base/words.js";
import { linkTo, openShare } from "./share.js";

/** @import { LeagueView } from "../base/wire.js" */

/** @type {(day: string) => string} */
export const dailiesOf = (day) =>
  t("leagues.dailies", { month: dayName(day, { month: "long", year: "numeric" }) });

/** @type {(league: {name: string, month: string | null}) => string} */
export const leagueName = ({ name, month }) =>
  verbatim(name) || (month ? dailiesOf(month) : t("leagues.unnamed"));

/** @type {(league: {name: string, month: string | null}, count: number) => string} */
export const whatItHolds = ({ name, month }, count) =>
  name && month ? dailiesOf(month) : t("leagues.deals", { count });

/** @type {(...lines: string[]) => string} */
const asLines = (...lines) => plain(lines.filter(Boolean).join("\n"));

/** In BoardGameGeek's markup, which a name cannot add to. @param {string} text */
const bold = (text) => `[b]${text.replaceAll("[", "(").replaceAll("]", ")")}[/b]`;

/** @type {(league: LeagueView, signal: AbortSignal) => Promise<void>} */
export function shareLeague(league, signal) {
  const [name, link] = [leagueName(league), linkTo(league.code, "league")];
  const about = [whatItHolds(league, league.deals.length), t("league.invite")];
  const how = link ? "" : t("league.invite.paste");
  const linked = link && `[url=${link}]${t("league.open")}[/url]`;
  return openShare(
    t("league.share"),
    [
      { label: t("league.copy"), text: asLines(name, ...about, how, link || league.code) },
      {
        label: t("share.post"),
        text: asLines(bold(name), ...about, how, `[c]${league.code}[/c]`, linked),
      },
    ],
    signal,
    t("league.spoils.nothing"),
  );
}

/** @type {(league: LeagueView, signal: AbortSignal) => Promise<void>} */
export async function shareStandings(league, signal) {
  const [league_id, name] = [league.id, leagueName(league)];
  const unnamed = plain(t("player.unnamed"));
  const { text, post } = await call("write_standings", { league_id, unnamed }, { signal });
  const save = async () => saveFile(await call("export_standings", { league_id }));
  await openShare(
    t("league.standings"),
    [
      { label: t("league.copy"), text: asLines(name, text) },
      { label: t("share.post"), text: asLines(bold(name), t("league.columns"), post) },
      { label: t("league.csv"), save },
    ],
    signal,
    t("league.spoils.nothing"),
  );
}
