// The page's one way to the application. wire.d.ts lists the operations and the feeds.

import { handOverPlayers } from "./adoption.js";
import { recall } from "./storage.js";

/** @import { Feeds, Operations } from "./wire.js" */

/** Who asks: an access token, and who plays on this device.
 * @typedef {{token: string, viewer: string}} Caller */

/** `onLost` is told of each break. Unless it was `refused`, the feed comes back by itself.
 * @template News
 * @typedef {{signal: AbortSignal, onNews: (news: News) => void, onLost: (refused: boolean) => void}} Watcher */

/** How far a search has got, or else how much is `done` of work whose size is known.
 * @typedef {{best: number, positions: number, done?: number, total?: number}} Progress */

/** What carries a request to the application. Arguments and answers are JSON values, except that
 * a file, going either way, is a Blob in `data`.
 * @typedef {object} Backend
 * @property {(operation: keyof Operations, args: Record<string, unknown>, caller: Caller, signal?: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<unknown>} call
 *   Rejects with a `Refusal`, or with the signal's reason once it is aborted.
 * @property {(feed: keyof Feeds, args: Record<string, unknown>, caller: Caller, watcher: Watcher<unknown>) => void} watch
 *   Gives news now and after each change, until the signal is aborted.
 * @property {(language: string) => Promise<import("./words.js").Translation>} translation
 *   With English for whatever the language lacks.
 */

/** Whether this is the static site, where the application runs on this device. */
export const isSite = document.documentElement.dataset.backend === "worker";

/** @type {Promise<Backend>} */
let backend;

/** The page's start chooses one, before anything is asked. @param {Promise<Backend>} chosen */
export function useBackend(chosen) {
  backend = chosen;
}

export const hostKey = () => (isSite ? "this-device" : recall("host", ""));

/** The id of this device's player. For one that nobody has, the application picks a player. */
const viewer = () => recall("player", "0".repeat(16));

/** The site answers these before Python has started, and they are the same for everyone. */
const IMPERSONAL = ["adopt_player", "game_odds", "list_games"];

/** By the host key that it was tried with. @type {Map<string, Promise<unknown>>} */
const adoptions = new Map();

/** An older page's players must be stored before a host asks as one of them. If that fails they
 * wait: for the next request, or after a refusal for another key or another visit.
 * @type {(token: string, name: string) => Promise<Caller>} */
async function callerFor(token, name) {
  if (token && token === hostKey() && !IMPERSONAL.includes(name)) {
    const adoption =
      adoptions.get(token) ??
      handOverPlayers((args) => call("adopt_player", args)).catch(
        ({ status }) => (status >= 400 && status < 500) || adoptions.delete(token),
      );
    adoptions.set(token, adoption);
    await adoption;
  }
  return { token, viewer: viewer() };
}

/** @param {string} language */
export const translation = async (language) => (await backend).translation(language);

/** @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Operations[Name]["arguments"]} args
 * @param {{token?: string, signal?: AbortSignal, onProgress?: (progress: Progress) => void}} [how] The access token is the host key unless given. */
export const call = async (operation, args, { token = hostKey(), signal, onProgress } = {}) =>
  /** @type {Promise<Operations[Name]["answer"]>} */ (
    (await backend).call(operation, args, await callerFor(token, operation), signal, onProgress)
  );

/** @template {keyof Feeds} Name
 * @param {Name} feed
 * @param {Feeds[Name]["arguments"]} args
 * @param {{token?: string} & Watcher<Feeds[Name]["answer"]>} how */
export const watch = async (feed, args, { token = hostKey(), ...watcher }) =>
  (await backend).watch(
    feed,
    args,
    await callerFor(token, feed),
    /** @type {Watcher<unknown>} */ (watcher),
  );
