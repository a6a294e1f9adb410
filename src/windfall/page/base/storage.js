// What this browser remembers: JSON values in localStorage, each under `windfall.KEY`.
// What it cannot store rides on the tab's history, which survives a reload.

import { banner } from "./dialogs.js";
import { upgrade } from "./storage-upgrade.js";
import { t } from "./words.js";

/** The version of these keys and values, stored as `windfall.format`. Without that key it is 1. */
const FORMAT = 2;
const PREFIX = "windfall.";

/** Old values go last, so that a browser that stops half-way has lost nothing. */
function upgradeStored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  if (!keys.length || Number(localStorage.getItem("windfall.format")) >= FORMAT) return;
  const values = new Map(
    keys.map((key) => key.slice(PREFIX.length)).map((key) => [key, recall(key, null)]),
  );
  upgrade(values);
  for (const [key, value] of values)
    if (value !== null) localStorage.setItem(PREFIX + key, JSON.stringify(value));
  localStorage.setItem("windfall.format", String(FORMAT));
  for (const key of keys) if (!values.has(key.slice(PREFIX.length))) localStorage.removeItem(key);
}

/** @type {{format: number, values: Record<string, unknown>} | undefined} */
const carried = history.state?.unstored;
const unstored = new Map(Object.entries(carried?.format === FORMAT ? carried.values : {}));
let warned = unstored.size > 0;

/** Values in a newer format are neither read nor overwritten. */
const isNewer = () => Number(localStorage.getItem("windfall.format")) > FORMAT;

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key));
  try {
    const stored = localStorage.getItem(`windfall.${key}`);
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
    localStorage.setItem("windfall.format", String(FORMAT));
    localStorage.setItem(`windfall.${key}`, JSON.stringify(value));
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
