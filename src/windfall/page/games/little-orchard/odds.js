// The exact odds of a path, in plain words.

import { call } from "../../base/backend.js";
import { t } from "../../base/words.js";

/** @type {(sentence: string, chance: number) => string} */
function howOften(sentence, chance) {
  if (chance > 1 - 1e-9) return t(`little-orchard.odds.${sentence}.always`);
  return chance < 0.45
    ? t(`little-orchard.odds.${sentence}.seldom`, { count: Math.round(1 / chance) })
    : t(`little-orchard.odds.${sentence}.often`, { count: Math.round(10 * chance) });
}

/** @type {(options: object) => Promise<import("../../table/types.js").Note>} */
export async function odds(options) {
  const set = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  const { none, perfect } = await call("game_odds", { name: "little-orchard", set });
  return (length) =>
    length === "short"
      ? howOften("short", none.win)
      : [howOften("luck", none.win), howOften("memory", perfect.win)].join(" ");
}
