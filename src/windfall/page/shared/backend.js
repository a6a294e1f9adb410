// The page's one way to the application. wire.d.ts lists the operations and the feeds.

import { httpBackend } from "./http.js";
import { recall } from "./storage.js";

/** @import { Feeds, Operations } from "./wire.js" */

/** Who asks: an access token, and the name of the profile in use on this device.
 * @typedef {{token: string, viewer: string}} Caller */

/** `onLost` is told of each break. Unless it was `refused`, the feed comes back by itself.
 * @template News
 * @typedef {{signal: AbortSignal, onNews: (news: News) => void, onLost: (refused: boolean) => void}} Watcher */

/** What carries a request to the application. Arguments and answers are JSON values, except that
 * an upload is a Blob in `data`. A file to keep is answered as a `Download`.
 * @typedef {object} Backend
 * @property {(operation: keyof Operations, args: Record<string, unknown>, caller: Caller, signal?: AbortSignal) => Promise<unknown>} call
 *   Rejects with a `Refusal`, or with the signal's reason once it is aborted.
 * @property {(feed: keyof Feeds, args: Record<string, unknown>, caller: Caller, watcher: Watcher<unknown>) => void} watch
 *   Gives news now and after each change, until the signal is aborted.
 * @property {() => Promise<import("./words.js").Translation>} translation For this browser's language.
 */

/** @type {Backend} */
const backend = httpBackend;

export const hostKey = () => recall("host", "");

/** A profile is only a name, which this browser remembers. */
export const profileName = () => recall("name", "");

export const translation = () => backend.translation();

/** @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Operations[Name]["arguments"]} args
 * @param {{token?: string, signal?: AbortSignal}} [how] The access token is the host key unless given. */
export const call = (operation, args, { token = hostKey(), signal } = {}) =>
  /** @type {Promise<Operations[Name]["answer"]>} */ (
    backend.call(operation, args, { token, viewer: profileName() }, signal)
  );

/** @template {keyof Feeds} Name
 * @param {Name} feed
 * @param {Feeds[Name]["arguments"]} args
 * @param {{token?: string} & Watcher<Feeds[Name]["answer"]>} how */
export const watch = (feed, args, { token = hostKey(), ...watcher }) =>
  backend.watch(
    feed,
    args,
    { token, viewer: profileName() },
    /** @type {Watcher<unknown>} */ (watcher),
  );
