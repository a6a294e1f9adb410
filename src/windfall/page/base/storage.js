// What this browser remembers: JSON values in localStorage, each under its `storageKey`.
// What it cannot store rides on the tab's history, which survives a reload.

import { banner } from "./banners.js";
import { upgrade } from "./storage-upgrade.js";
import { t } from "./words.js";

/** The version of these keys and values, stored under the key `format`. Without that it is 1. */
const FORMAT = 2;
/** A server's keys, and those that every copy of eb9b8ac's site under an origin shared. */
const SHARED = "windfall.";
/** For the site, start.js has chosen one that is this copy's own. */
const PREFIX = document.documentElement.dataset.storage ?? SHARED;

/** Only a program sets `doubleTap`, from outside, so it is the same for every copy.
 * @param {string} key */
export const storageKey = (key) => (key === "doubleTap" ? SHARED : PREFIX) + key;

/** @param {string} prefix */
const formatOf = (prefix) => Number(localStorage.getItem(`${prefix}format`));

/** @param {string} key */
function parsed(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Old values go last, so that a browser that stops half-way has lost nothing. A site leaves them
 * all, since they may be another copy's too. */
function upgradeStored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(SHARED));
  if (!keys.length || formatOf(PREFIX) >= FORMAT || formatOf(SHARED) > FORMAT) return;
  const values = new Map(keys.map((key) => [key.slice(SHARED.length), parsed(key)]));
  if (formatOf(SHARED) < FORMAT) upgrade(values);
  for (const [key, value] of values)
    if (value !== null && key !== "format")
      localStorage.setItem(storageKey(key), JSON.stringify(value));
  localStorage.setItem(storageKey("format"), String(FORMAT));
  if (PREFIX !== SHARED) return;
  for (const key of keys) if (!values.has(key.slice(SHARED.length))) localStorage.removeItem(key);
}

/** @type {{format: number, values: Record<string, unknown>} | undefined} */
const carried = history.state?.unstored;
const unstored = new Map(Object.entries(carried?.format === FORMAT ? carried.values : {}));
let warned = unstored.size > 0;

/** Values in a newer format are neither read nor overwritten. */
const isNewer = () => formatOf(PREFIX) > FORMAT;

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key));
  try {
    const stored = localStorage.getItem(storageKey(key));
    return stored === null || isNewer() ? otherwise : JSON.parse(stored);
  } catch {
    return otherwise;
  }
}

/** Gives the reason if it could not.
 * @type {(key: string, value: unknown) => "newer" | "full" | "blocked" | undefined} */
function store(key, value) {
  try {
    if (isNewer()) return "newer";
    localStorage.setItem(storageKey("format"), String(FORMAT));
    localStorage.setItem(storageKey(key), JSON.stringify(value));
    return undefined;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "full" : "blocked";
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  const obstacle = store(key, value);
  if (obstacle) unstored.set(key, value);
  else if (!unstored.delete(key)) return;
  carry();
  if (!obstacle || warned) return;
  warned = true;
  banner(t("unstored", { reason: t(`unstored.${obstacle}`) }));
}

function carry() {
  const values = Object.fromEntries(unstored);
  try {
    history.replaceState({ ...history.state, unstored: { format: FORMAT, values } }, "");
  } catch {
    // Safari refuses more than 100 of these in a few seconds. The next one carries everything.
  }
}

try {
  upgradeStored();
} catch {
  // Storage is blocked or full. The first value that cannot be stored says so.
}

// Each address has a state of its own: a new one has none, and an earlier one's is out of date.
addEventListener("hashchange", () => warned && carry());
