// What has been chosen at a game's set-up on this device. It outlasts the rules, Back and a reload.

import { recall, remember } from "../base/storage.js";

/** Who has a squirrel. `who` is a child's id, "new" or "guest". `own` is the squirrel that was that
 * child's own at the time, which shows whether it has been changed since.
 * @typedef {{role: string, who?: string, own?: string, name?: string, bot?: string, first?: boolean}} KeptPlace */

/** `places` has those who play, by squirrel. `chosenOver` is the children's levels as they were when
 * the options were chosen, and goes when a game starts. So does `firstChosen`, which says that the
 * starter was picked for this very game.
 * @typedef {{places?: Record<string, KeptPlace>, options?: Record<string, unknown>, settings?: Record<string, unknown>, chosenOver?: string, firstChosen?: boolean}} Draft */

/** @type {(game: string) => Draft} */
export const draftOf = (game) => ({ ...recall(`draft.${game}`, {}) });

/** @type {(game: string, changes: Draft) => void} */
export const keepDraft = (game, changes) =>
  remember(`draft.${game}`, { ...draftOf(game), ...changes });

/** @param {string} game */
export function forgetTypedNames(game) {
  const { places = {} } = draftOf(game);
  const named = Object.values(places).filter(({ name }) => name);
  for (const place of named) place.name = undefined;
  if (named.length) keepDraft(game, { places });
}
