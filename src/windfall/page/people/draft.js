// What has been chosen at set-up so far. It outlasts a look at the rules, Back and a reload.

import { recall, remember } from "../base/storage.js";
import { HELPS } from "./known.js";

/** Who has a squirrel. `who` is a child's id, "new" or "guest".
 * @typedef {{who?: string, name?: string, bot?: string}} Place */

/** `answers` holds the form's values, by their names, once any has been changed. They are
 * `unplayed` until a game starts.
 * @typedef {{places: Record<string, Place>, first?: string, answers?: Record<string, string>, unplayed?: boolean}} Draft */

/** @type {(game: string) => Draft} */
export const draftOf = (game) => recall(`draft.${game}`, { places: {} });

/** @type {(game: string, changes: Partial<Draft>) => void} */
export const keepDraft = (game, changes) =>
  remember(`draft.${game}`, { ...draftOf(game), ...changes });

/** A deleted child's name may have been typed, and never played under. */
export function forgetTypedNames() {
  for (const game of Object.keys(HELPS)) {
    const { places } = draftOf(game);
    for (const place of Object.values(places)) place.name = "";
    keepDraft(game, { places });
  }
}
