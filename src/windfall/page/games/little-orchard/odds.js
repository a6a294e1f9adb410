// The exact odds of a path, in plain words.

import { api } from "../../shared/api.js";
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
  const settings = Object.entries(options).map(([key, value]) => ["set", `${key}=${value}`]);
  const { none, perfect } = await api(`games/little-orchard/odds?${new URLSearchParams(settings)}`);
  const often = { luck: howOften(none.win), memory: howOften(perfect.win) };
  return {
    short: t("little-orchard.odds.short", often),
    long: t("little-orchard.odds.long", often),
  };
}
