// The remembered children, as the page knows them.

import { SQUIRRELS } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { recall, remember } from "../base/storage.js";
import { gameFacts, gameNames } from "../table/catalogue.js";
import { forgetTypedNames } from "./draft.js";

/** @import { Child, Children, GameFacts } from "../base/wire.js" */

/** @type {(child: {character: string}) => string} */
export const squirrelOf = ({ character }) =>
  SQUIRRELS.includes(character) ? character : SQUIRRELS[0];

/** How often they have finished a game.
 * @type {(child: Child | undefined, game: string) => number} */
export const finishedBy = (child, game) => child?.finished?.[game] ?? 0;

/** No ages are kept, so whoever has finished a game least often counts as the youngest. Children
 * who play together get that child's level.
 * @type {<P extends {child?: Child}>(players: P[], game: string) => P[]} */
export const youngestFirst = (players, game) =>
  [...players].sort((a, b) => finishedBy(a.child, game) - finishedBy(b.child, game));

/** A solitaire game has players of its own. @type {(facts: GameFacts) => boolean} */
export const seatsChildren = ({ seats }) => seats.most > 1;

export async function childrensGames() {
  const names = await gameNames();
  const facts = await Promise.all(names.map(gameFacts));
  return names.filter((_, n) => seatsChildren(facts[n]));
}

/** The children without their names, which the site draws before Python has started.
 * @type {() => Child[]} */
export const lastSeen = () => recall("children", []);

/** @type {(signal?: AbortSignal) => Promise<Children>} */
export async function listChildren(signal) {
  const all = await call("list_children", {}, { signal });
  const everyone = [...all.children, ...all.damaged.map((each) => ({ ...each, levels: {} }))];
  // Whichever device deleted a child, their name may have been typed on this one.
  if (lastSeen().some(({ id }) => !everyone.some((child) => child.id === id)))
    for (const game of await gameNames()) forgetTypedNames(game);
  const nameless = everyone.map((child) => ({ ...child, name: "", label: "" }));
  if (JSON.stringify(nameless) !== JSON.stringify(lastSeen())) remember("children", nameless);
  return all;
}

/** Those that fewest children have come first.
 * @type {(squirrels: string[], children: {character: string}[]) => string[]} */
export function freestFirst(squirrels, children) {
  /** @param {string} squirrel */
  const owners = (squirrel) => children.filter((child) => squirrelOf(child) === squirrel).length;
  return [...squirrels].sort((a, b) => owners(a) - owners(b));
}

/** The squirrels that are left for a bot, or to lend. The best is no child's own, and then Jack.
 * @type {(taken: {character: string}[], children: {character: string}[]) => string[]} */
export function spareSquirrels(taken, children) {
  const all = [...new Set(["jack", ...SQUIRRELS])];
  const left = all.filter((each) => !taken.some(({ character }) => character === each));
  return freestFirst(left, children);
}
