// What a league's screen works out for itself.

/** @import { LeagueDeal, LeagueLine } from "../base/wire.js" */

/** The place of the deal to offer: an unfinished one, then today's, then the first not yet begun.
 * One with a score has been played, if only on another device.
 * @type {(deals: LeagueDeal[], today: string, scores?: (number | null)[]) => number | undefined} */
export function nextDeal(deals, today, scores = []) {
  const open = deals.filter(
    ({ code, mine }, n) => code && !mine.played && (scores[n] ?? null) === null,
  );
  const fresh = open.filter(({ mine }) => !mine.attempts);
  const next =
    open.find(({ mine }) => mine.playing) ?? fresh.find(({ day }) => day === today) ?? fresh[0];
  return next && deals.indexOf(next);
}

/** Scores over optima, on the deals that have both.
 * @type {(scores: (number | null)[], optima: (number | undefined)[]) => number | undefined} */
export function shareOfBest(scores, optima) {
  let [scored, possible] = [0, 0];
  for (const [n, score] of scores.entries()) {
    const optimum = optima[n];
    if (score !== null && optimum) [scored, possible] = [scored + score, possible + optimum];
  }
  return possible ? scored / possible : undefined;
}

/** Whether another has the same total, so that rotten fruit and dice decide.
 * @type {(lines: LeagueLine[], line: LeagueLine) => boolean} */
export const isTied = (lines, line) =>
  lines.some((other) => other !== line && other.total === line.total);

/** The top of the table, and the player's own line with its neighbours.
 * @type {(lines: LeagueLine[], top: number) => LeagueLine[]} */
export function inBrief(lines, top) {
  const own = lines.findIndex(({ mine }) => mine);
  return lines.filter((_, n) => n < top || (own >= 0 && Math.abs(n - own) <= 1));
}
