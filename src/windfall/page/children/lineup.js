// Who can join a children's game by a tap, and the table that they make: the model of a game's
// first screen and of a garden's ways in. Nothing here draws or stores.

import { SQUIRRELS } from "../art/woodland.js";
import { finishedBy, spareSquirrels, squirrelOf, youngestFirst } from "../people/known.js";
import { firstLevel } from "../table/catalogue.js";

/** @import { Child, GameFacts } from "../base/wire.js" */
/** @import { GameModule } from "../table/types.js" */

/** A remembered child, or a squirrel that is nobody's yet. `key` is the child's id, or the squirrel.
 * @typedef {{key: string, character: string, child?: Child}} Player */
/** @typedef {{name: string, game: GameModule, facts: GameFacts}} Offer */

/** @type {(children: Child[]) => Player[]} */
export const candidates = (children) => [
  ...children.map((child) => ({ key: child.id, character: squirrelOf(child), child })),
  ...SQUIRRELS.filter((each) => !children.some((child) => squirrelOf(child) === each)).map(
    (character) => ({ key: character, character }),
  ),
];

/** Those who tapped, as they are stored now: a child may have gone, and a squirrel found its child.
 * @type {(keys: string[], children: Child[]) => Player[]} */
export function joined(keys, children) {
  const all = candidates(children);
  const found = keys.map((key) => all.find((each) => [each.key, each.character].includes(key)));
  return [...new Set(found)].filter((player) => !!player);
}

/** Without a contest, the question is only for a first game: the last one settles any other.
 * @type {(players: Player[], offer: Offer) => boolean} */
export const asksWhoStarts = (players, { name, game }) =>
  players.length > 1 && (!!game.contest || players.some(({ child }) => !finishedBy(child, name)));

/** Of two with one squirrel the first to tap keeps it, unless the other has no name but the squirrel's.
 * @type {(player: Player, players: Player[]) => boolean} */
function keepsSquirrel(player, players) {
  const alike = players.filter(({ character }) => character === player.character);
  return player === (alike.find(({ child }) => !child?.label) ?? alike[0]);
}

/** As `open_table` takes it. The youngest sits first.
 * @param {Player[]} players @param {Child[]} children All that are remembered.
 * @param {Offer} offer @param {string} [starter] A key. */
export function tableFor(players, children, { name, game, facts }, starter) {
  const seated = youngestFirst(players, name);
  const spare = spareSquirrels(seated, children);
  /** @type {{character?: string, bot?: string}[]} */
  const seats = seated.map((player) => ({
    character: keepsSquirrel(player, players) ? player.character : spare.shift(),
  }));
  while (seats.length < facts.seats.least)
    seats.push({ character: spare.shift(), bot: facts.usual_bot });

  const youngest = seated[0].child;
  const guided = !finishedBy(youngest, name);
  const level = youngest?.levels[name] ?? {
    ...firstLevel(game),
    ...(guided && game.guided.options),
  };
  const first = seated.findIndex((each) => each.key === starter);
  return {
    game: name,
    seats,
    children: seats.map((_, n) => (n < seated.length ? (seated[n].child?.id ?? "new") : null)),
    options: { ...level, ...(first >= 0 && { first }) },
    settings: guided ? { ...game.guided.settings, guided } : {},
  };
}
