// The games. A game's folder in games/ has the application's name for it, and loads when needed.

import { call } from "./backend.js";
import { Refusal } from "./refusal.js";

/** @import { GameModule, Screens } from "./types.js" */
/** @import { GameFacts, GameName } from "./wire.js" */

const NO_PAGE = 501;

/** @type {Promise<Record<string, GameFacts>> | undefined} */
let facts;

function allFacts() {
  facts ??= call("list_games", {}).catch((error) => {
    facts = undefined;
    throw error;
  });
  return facts;
}

export const gameNames = async () => Object.keys(await allFacts());

/** @template {string} Name @param {Name} name */
export const gameFacts = async (name) =>
  /** @type {GameFacts<Name extends GameName ? Name : GameName>} */ ((await allFacts())[name]);

/** A game that another package adds is stored with the rest, but has no page.
 * @type {(name: string) => Promise<boolean>} */
export const hasPage = async (name) => (await gameNames()).includes(name);

/** @type {(name: string) => Promise<GameModule>} */
export async function gameModule(name) {
  try {
    return (await import(`../games/${encodeURIComponent(name)}/index.js`)).default;
  } catch (error) {
    throw (await hasPage(name)) ? error : new Refusal(NO_PAGE);
  }
}

/** @type {(name: string) => Promise<string>} */
export const gameCover = async (name) =>
  (await import(`../games/${encodeURIComponent(name)}/cover.js`)).cover();

/** Every game's own screens. They are listed apart from its module, so that no board loads.
 * @type {() => Promise<Screens>} */
export async function gameScreens() {
  const lists = (await gameNames()).map((name) => import(`../games/${name}/screens.js`));
  return Object.assign({}, ...(await Promise.all(lists)).map((list) => list.default));
}
