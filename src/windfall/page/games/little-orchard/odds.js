// The exact odds of a path, in plain words.

import { call } from "../../shared/backend.js";
import { t } from "../../shared/words.js";

/** @type {(chance: number) => string} */
function howOften(chance) {
  if (chance > 1 - 1e-9) return t("little-orchard.odds.always");
  return chance < 0.45
    ? t("little-orchard.odds.seldom", { count: Math.round(1 / chance) })
    : t("little-orchard.odds.often", { count: Math.round(10 * chance) });
}

/** @param {object} options */
export async function odds(options) {
  const set = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  const { none, perfect } = await call("game_odds", { name: "little-orchard", set });
  const often = { luck: howOften(none.win), memory: howOften(perfect.win) };
  return {
    short: t("little-orchard.odds.short", often),
    long: t("little-orchard.odds.long", often),
  };
}
