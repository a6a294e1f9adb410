// Today's deal, by this device's date: its streak, its par, and the way to it from home.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { go } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { locale, t } from "../base/words.js";

/** The date and time here, with no zone. */
export function clock() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** @type {(day: string, format?: Intl.DateTimeFormatOptions) => string} */
export const dayName = (day, format = { dateStyle: "long" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(locale, format);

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

/** @type {(code: string) => number | undefined} */
const knownPar = (code) => recall("par", /** @type {Record<string, number>} */ ({}))[code];

/** Nothing if it cannot be had, since every screen is whole without it.
 * @type {(code: string, signal: AbortSignal) => Promise<number | undefined>} */
export async function parOf(code, signal) {
  const score = knownPar(code) ?? (await call("par", { code }, { signal }).catch(() => {}))?.score;
  if (score !== undefined) remember("par", { [code]: score });
  return score;
}

/** @type {(text: string) => HTMLElement} */
export const tag = (text) => h("span", { class: "tag" }, text);

/** @type {(streak: number) => HTMLElement | false} */
export const streakTag = (streak) => streak > 0 && tag(t("today.streak", { count: streak }));

/** @type {(score: number | undefined) => HTMLElement | false} */
export const parTag = (score) => score !== undefined && tag(t("today.par.expert", { score }));

/** @type {(signal: AbortSignal) => Promise<import("../base/wire.js").Today>} */
export const lookAtToday = (signal) => call("look_at_today", { clock: clock() }, { signal });

/** @param {import("../base/wire.js").Today | undefined} today @param {AbortSignal} signal */
export function todayButton(today, signal) {
  const open = async () => go(`#/deal/${(await lookAtToday(signal)).code}`);
  const element = button(t("today.play"), open, { icon: "star", kind: "today" });
  // Home never starts the search, so it shows a par only once another screen has asked for it.
  const score = today && knownPar(today.code);
  const tags = today && [
    today.played && tag(t("today.played")),
    streakTag(today.streak),
    score !== undefined && tag(t("today.par", { score })),
  ];
  element.lastElementChild?.append(h("span", { class: "tags" }, tags));
  return element;
}
