// What a game is played for: said at the table, before it is lost, and at the end.

import { call } from "../base/backend.js";
import { confirmed, openDialog } from "../base/dialogs.js";
import { button, fill, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { markNames } from "../table/marks.js";
import { clock, parOf, tag } from "./today.js";

/** @import { GameModule } from "../table/types.js" */
/** @import { SeasonGame, Stakes } from "../base/wire.js" */

/** Whether each game is on a shared deal, which never changes. @type {Map<string, boolean>} */
const shared = new Map();

/** Later attempts whose player has been told what they cost. @type {Set<string>} */
export const warnedOf = new Set();

/** @type {(table_id: string, signal?: AbortSignal) => Promise<Stakes>} */
export async function stakesOf(table_id, signal) {
  const stakes = await call("stakes", { table_id, clock: clock() }, { signal });
  shared.set(table_id, stakes.shared);
  return stakes;
}

/** @type {NonNullable<GameModule["mayMark"]>} */
export async function mayMark({ id, over, lobby, marks }, act) {
  if (over || lobby || markNames(marks).length) return true;
  if (!(shared.get(id) ?? (await stakesOf(id)).shared)) return true;
  return confirmed(t("stakes.warning"), t(`stakes.${act}`), t(`stakes.${act}.yes`));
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

/** Say what a finished game won or lost.
 * @type {(into: HTMLElement, id: string, score: number, signal: AbortSignal) => Promise<void>} */
export async function tellOutcome(into, id, score, signal) {
  const { season, daily } = await stakesOf(id, signal);
  const news = season ? seasonNews(season) : [];
  if (daily?.streak) news.push(t("today.streak.kept", { count: daily.streak }));
  fill(into, news.join(" "));
  const par = daily ? await parOf(daily.code, signal) : undefined;
  if (par === undefined) return;
  const side = score === par ? "level" : score > par ? "above" : "below";
  fill(into, [...news, t(`today.par.${side}`, { par, count: Math.abs(score - par) })].join(" "));
}
