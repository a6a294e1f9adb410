// The games. A game's folder in games/ has the server's name for it, and loads when needed.

import { api } from "./api.js";

/** @type {Promise<Record<string, {bots: string[], usual_bot: string, options: any, pieces: any}>> | undefined} */
let facts;

export function gameFacts() {
  facts ??= api("games").catch((error) => {
    facts = undefined;
    throw error;
  });
  return facts;
}

/** @type {(name: string) => Promise<import("./types.js").GameModule>} */
export const gameModule = async (name) =>
  (await import(`../games/${encodeURIComponent(name)}/index.js`)).default;

/** @type {(name: string) => Promise<string>} */
export const gameCover = async (name) =>
  (await import(`../games/${encodeURIComponent(name)}/cover.js`)).cover();
