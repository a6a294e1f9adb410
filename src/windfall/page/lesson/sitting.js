// What a table's device remembers of a lesson: how many sit there, and their game of each round.

import { call, hostKey } from "../base/backend.js";
import { goInstead } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { ticketOf } from "../lobby/tickets.js";

/** @typedef {Record<string, unknown>} Options */
/** @typedef {{id: string, tokens: Record<number, string>}} TablesGame */
/** `lesson` is the server's, or empty on a device that is its own host, and `linked` has the options that a link set.
 * @typedef {{lesson: string, pupils: number, linked: Options, games: Record<number, TablesGame>}} Party */
/** `round` is the one that they last turned to. @typedef {Party & {round: number}} Sitting */

const KEY = "lesson.table";

/** It lasts until the next players say how many they are. @type {() => Sitting | null} */
export const lastSitting = () => recall(KEY, null);

export const endSitting = () => remember(KEY, null);

/** @param {number | string} round */
export const roundAddress = (round) => `#/table-round/${round}`;

/** Where a game is played, if it is one of this table's. @type {(id: string) => string | undefined} */
export function addressAtTable(id) {
  const found = Object.entries(lastSitting()?.games ?? {}).find(([, game]) => game.id === id);
  return found && roundAddress(found[0]);
}

/** The plan's rules, unless a link set others. Another squirrel starts the second round.
 * @type {(linked: Options, round: number) => Options} */
export function rulesFor(linked, round) {
  if (round === 1) return Object.keys(linked).length ? linked : { fair_start: true };
  return linked.advanced ? linked : { ...linked, advanced: true, fair_start: false, first: 1 };
}

/** @type {(party: Party, round: number) => Promise<TablesGame>} */
async function deal({ lesson, pupils, linked }, round) {
  const { id, seats } = await call(
    "deal_to_table",
    { pupils, options: rulesFor(linked, round), lesson_id: lesson },
    { token: ticketOf(lesson).invitation || hostKey() },
  );
  const tokens = seats.flatMap(({ token }, seat) => (token ? [[seat, token]] : []));
  return { id, tokens: Object.fromEntries(tokens) };
}

/** A round is dealt once, and after that the table goes back to the same game.
 * The first must `move` by `go`: in a tab's only entry, Back would leave Windfall without the gate.
 * @type {(party: Party, round: number, signal: AbortSignal, move?: typeof goInstead) => Promise<void>} */
export async function turnTo(party, round, signal, move = goInstead) {
  const dealt = party.games[round];
  const games = { ...party.games, [round]: dealt ?? (await deal(party, round)) };
  remember(KEY, { ...party, games, round });
  if (!signal.aborted) move(roundAddress(round) + (dealt ? "" : "?new"));
}
