// Today by this device's date, and a day's par.

import { call } from "../base/backend.js";
import { h } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";

/** More than a year's. */
const PARS_KEPT = 500;

/** The date and time here, with no zone. */
export function clock() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

export const dateHere = () => clock().slice(0, 10);

/** A timer set for midnight would be late after the device has slept, so this keeps looking.
 * @type {(signal: AbortSignal, act: () => unknown) => void} */
export function onNewDay(signal, act) {
  if (signal.aborted) return;
  let day = new Date().toDateString();
  const timer = setInterval(() => {
    if (day === new Date().toDateString()) return;
    day = new Date().toDateString();
    act();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

const knownPars = () => recall("par", /** @type {Record<string, number>} */ ({}));

/** Nothing if it cannot be had, since every screen is whole without it.
 * @type {(code: string, signal: AbortSignal) => Promise<number | undefined>} */
export async function parOf(code, signal) {
  if (code in knownPars()) return knownPars()[code];
  const score = (await call("par", { code }, { signal }).catch(() => {}))?.score;
  if (score === undefined) return undefined;
  const kept = Object.entries({ ...knownPars(), [code]: score }).slice(-PARS_KEPT);
  remember("par", Object.fromEntries(kept));
  return score;
}

/** For a drawing: at once if it is known, and otherwise in a later one.
 * @type {(code: string, later: import("./player-page.js").Later, signal: AbortSignal) => number | undefined} */
export const parSoon = (code, later, signal) =>
  knownPars()[code] ?? later(`par ${code}`, () => parOf(code, signal));

/** @type {(score: number, par: number) => string} */
export function againstPar(score, par) {
  const side = score === par ? "level" : score > par ? "above" : "below";
  return t(`today.par.${side}`, { par, count: Math.abs(score - par) });
}

/** @type {(text: string) => HTMLElement} */
export const tag = (text) => h("span", { class: "tag" }, text);

/** @type {(signal: AbortSignal) => Promise<import("../base/wire.js").Today>} */
export const lookAtToday = (signal) => call("look_at_today", { clock: clock() }, { signal });
