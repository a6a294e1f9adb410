// The games: what the application says of each, and its page, which loads when it is needed.

import { call } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";

/** @import { GameModule } from "./types.js" */
/** @import { GameFacts, GameName } from "../base/wire.js" */

/** @typedef {{module: () => Promise<{default: GameModule<any>}>, cover: () => Promise<{cover: () => string}>, home?: import("../base/types.js").Screens[string]}} GamePage */

const NO_PAGE = 501;

/** @type {Map<string, GamePage>} */
const pages = new Map();

/** @param {Record<string, GamePage>} games By the application's name for each. */
export function addGames(games) {
  for (const [name, page] of Object.entries(games)) pages.set(name, page);
}

/** @param {string} name */
function pageOf(name) {
  const page = pages.get(name);
  if (!page) throw new Refusal(NO_PAGE);
  return page;
}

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
export const gameModule = async (name) => (await pageOf(name).module()).default;

/** The first screen of a game that has one of its own. @param {string} name */
export const homeOf = (name) => pages.get(name)?.home;

/** @type {(name: string) => Promise<string>} */
export const gameCover = async (name) => (await pageOf(name).cover()).cover();

/** @type {(options: object | undefined, values: Record<string, unknown>) => boolean} */
export const agrees = (options, values) =>
  Object.entries(options ?? {}).every(([key, value]) => String(values[key]) === String(value));

/** The options of the first pictures at set-up. @type {(game: GameModule) => Record<string, unknown>} */
export const firstLevel = ({ questions }) =>
  Object.assign({}, ...questions.map(({ answers }) => answers[0].options));
