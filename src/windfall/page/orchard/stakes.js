// What a game is played for: said at the table, before it is lost, and at the end.

import { call } from "../base/backend.js";
import { confirmed, openDialog } from "../base/dialogs.js";
import { button, h } from "../base/dom.js";
import { actions, go } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { dayName, t } from "../base/words.js";
import { markNames } from "../table/marks.js";
import { startOrchard } from "./player-page.js";
import { shared } from "./shared-games.js";
import { againstPar, clock, dateHere, parOf, tag } from "./today.js";

/** @import { GameModule } from "../table/types.js" */
/** @import { DailyGame, SeasonGame, Stakes } from "../base/wire.js" */

/** Later attempts whose player has been told what they cost. @type {Set<string>} */
const warnedOf = new Set();

/** @type {(table_id: string, signal?: AbortSignal) => Promise<Stakes>} */
export async function stakesOf(table_id, signal) {
  const stakes = await call("stakes", { table_id, clock: clock() }, { signal });
  shared.set(table_id, stakes.shared);
  return stakes;
}

/** @type {NonNullable<GameModule["mayMark"]>} */
export async function mayMark({ id, over, lobby, marks }, act) {
  if ((over && act === "export") || lobby || markNames(marks).length) return true;
  if (!(shared.get(id) ?? (await stakesOf(id)).shared)) return true;
  return confirmed(
    t("stakes.warning"),
    t(over ? "stakes.delete.over" : `stakes.${act}`),
    t(`stakes.${act}.yes`),
  );
}

/** Go on with a game on a shared deal, or begin one. It asks the application what that costs, since
 * another device may have changed it since the button was drawn.
 * @type {(code: string, signal: AbortSignal, how?: {afresh?: boolean, next?: string | null}) => Promise<void>} */
export async function playDeal(code, signal, { afresh = false, next } = {}) {
  const { mine } = await call("scoreboard", { code }, { signal });
  if (mine.playing && !afresh) return go(`#/play/${mine.playing}`);
  if (mine.attempts && !(afresh && mine.played)) {
    const why = t(mine.playing ? "stakes.again.unfinished" : "board.mine.again");
    if (!(await confirmed(t("stakes.again"), why, t("stakes.again.yes")))) return;
  }
  warnedOf.add(await startOrchard({ deal: `${code} ${next ?? ""}` }, signal));
}

/** @type {(id: string, first: string) => void} */
function offerFirstAttempt(id, first) {
  const stay = () => {
    warnedOf.add(id);
    dialog.close();
  };
  const dialog = openDialog(t("stakes.unfinished"), [
    h("p", {}, t("stakes.again.unfinished")),
    actions(
      button(t("stakes.first"), `#/play/${first}`, { icon: "play", kind: "go" }),
      button(t("stakes.stay"), stay),
    ),
  ]);
}

/** @type {(season: SeasonGame) => string[]} */
const seasonFacts = ({ target, highest, barrows, outcome }) => [
  t("stakes.target", { target }),
  ...(highest === null ? [] : [t("stakes.record", { highest })]),
  t("season.barrows", { count: outcome?.barrows ?? barrows }),
];

/** @type {NonNullable<GameModule["stakesLine"]>} */
export async function stakesLine(controller) {
  const { id, lobby } = controller.table;
  const { signal } = controller.connection;
  if (lobby) return () => {};
  const [stakes] = await Promise.all([stakesOf(id, signal), useStylesheet("orchard/friends.css")]);
  signal.throwIfAborted();
  const line = h("p", { class: "stakes tags" });
  controller.display.left.after(line);
  let { season } = stakes;
  /** @type {number | undefined} */
  let score;
  function tags() {
    const marks = markNames(controller.table.marks);
    return [
      ...(season ? seasonFacts(season) : []),
      ...(score === undefined ? [] : [t("today.par", { score })]),
      ...(marks.length || season || !stakes.shared ? marks : [t("stakes.ranked")]),
    ].map(tag);
  }
  const redraw = view(line, tags, signal);
  if (stakes.daily)
    parOf(stakes.daily.code, signal).then((par) => {
      score = par;
      redraw();
    });
  if (stakes.first_attempt && !warnedOf.has(id)) offerFirstAttempt(id, stakes.first_attempt);
  let wasOver = controller.table.over;
  return async () => {
    if (season && controller.table.over && !wasOver) {
      wasOver = true;
      // The ending asks too, and reports a failure.
      ({ season } = await stakesOf(id, signal).catch(() => stakes));
    }
    redraw();
  };
}

/** @type {(season: SeasonGame) => string[]} */
function seasonNews({ target, highest, outcome }) {
  if (!outcome) return [];
  const { reached, record, barrows, season } = outcome;
  const miss = season === "lost" ? "stakes.missed.last" : "stakes.missed";
  return [
    t(reached ? "stakes.reached" : miss, { target }),
    ...(record ? [t("stakes.beaten", { highest: highest ?? 0 })] : []),
    season === "goes_on" ? t("stakes.barrows", { count: barrows }) : t(`season.${season}`),
  ];
}

/** @param {DailyGame} daily */
function dailyNews({ day, streak, late }) {
  if (late) return t("today.late", { date: dayName(day) });
  if (day > dateHere()) return t("today.early", { date: dayName(day) });
  return streak > 0 && t("today.streak.kept", { count: streak });
}

/** Say what a finished game won or lost.
 * @type {(into: HTMLElement, id: string, score: number, signal: AbortSignal) => Promise<void>} */
export async function tellOutcome(into, id, score, signal) {
  // Only this device's clock can say whether a day's game ended in time, so leaving stops nothing.
  const { season, daily } = await call("note_ending", { table_id: id, clock: clock() });
  signal.throwIfAborted();
  /** @type {number | undefined} */
  let par;
  const news = () => [
    ...(season ? seasonNews(season) : []),
    daily && dailyNews(daily),
    par !== undefined && againstPar(score, par),
  ];
  const redraw = view(into, () => news().filter(Boolean).join(" "), signal);
  if (!daily) return;
  par = await parOf(daily.code, signal);
  await redraw();
}
