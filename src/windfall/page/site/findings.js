// The checks that need no person, and the report. It is in English, and names nobody.

import { call } from "../base/backend.js";
import { NOT_RUNNING, Refusal } from "../base/refusal.js";
import { muted } from "../base/sound.js";
import { localVoices } from "../base/speech.js";
import { language, t } from "../base/words.js";
import { readHead } from "./blocks.js";
import { answerOf, isBlocked, open } from "./connection.js";
import { VERSION } from "./launch-log.js";
import { canWorkOffline, isStored } from "./offline.js";
import { STORAGE_NAME } from "./storage-name.js";
import { isWebKit } from "./wasm-gc.js";
import { log } from "./worker-port.js";

/** @typedef {"start" | "storage" | "file" | "sound" | "speech"} Part */
/** `advice` is for the user, and `detail` for the report.
 * @typedef {{state: "untried" | "running" | "works" | "fails", advice?: () => string, detail?: string}} Finding */
/** @typedef {Record<Part, Finding>} Findings */

const PROBE = `${STORAGE_NAME} check`;

/** @type {(bytes?: number) => string} */
const megabytes = (bytes) => (bytes === undefined ? "?" : `${(bytes / 2 ** 20).toFixed(1)} MB`);

/** Any answer from the application shows that Python runs, even a refusal.
 * @type {(signal: AbortSignal) => Promise<Finding>} */
export async function checkStart(signal) {
  try {
    await call("list_tables", { limit: 1 }, { signal });
    return { state: "works" };
  } catch (error) {
    if (!(error instanceof Refusal)) return { state: "fails", detail: String(error) };
    if (error.status === NOT_RUNNING) return { state: "fails", advice: () => error.message };
    return { state: "works", detail: `but the games were not listed: ${error.code}` };
  }
}

/** In a database of its own, so that the games are only read. */
async function writeAndRead() {
  const database = await open(PROBE, 1, ({ result }) => result.createObjectStore("probe"));
  try {
    const store = (/** @type {IDBTransactionMode} */ mode) =>
      database.transaction("probe", mode).objectStore("probe");
    const value = Math.random();
    await answerOf(store("readwrite").put(value, 0));
    if ((await answerOf(store("readonly").get(0))) !== value) throw new Error("A write was lost");
  } finally {
    database.close();
    indexedDB.deleteDatabase(PROBE);
  }
}

/** @returns {Promise<Finding>} */
export async function checkStorage() {
  try {
    const { size } = await readHead();
    await writeAndRead();
    localStorage.setItem(PROBE, "1");
    localStorage.removeItem(PROBE);
    const room = await navigator.storage?.estimate?.().catch(() => undefined);
    const lasting = await navigator.storage?.persisted?.().catch(() => undefined);
    const sizes = `games ${megabytes(size)}, all ${megabytes(room?.usage)} of ${megabytes(room?.quota)}`;
    return { state: "works", detail: `${sizes}, persistent: ${lasting}` };
  } catch (error) {
    const advice = () => t(isBlocked(error) ? "site.unkept" : "site.unopened");
    return { state: "fails", advice, detail: String(error) };
  }
}

/** An error may quote the site's address, which may hold its owner's name.
 * @type {(text: string) => string} */
const withoutAddresses = (text) => text.replace(/\w+:\/\/[^\s'"]*\/|\w+:\/\/[^\s'"]*/g, "…/");

/** Voices are only counted, since one can be named after its owner. @param {Findings} findings */
export function report(findings) {
  const { cause, way, detail } = log.lastFailure ?? {};
  const results = Object.entries(findings).map(([part, { state, detail }]) => [
    part,
    detail ? `${state} (${detail})` : state,
  ]);
  const lines = Object.entries({
    windfall: VERSION,
    ...Object.fromEntries(results),
    "last failed start": cause ? [cause, way, detail].filter(Boolean).join(", ") : "none",
    way: log.wayTaken,
    webassembly: typeof WebAssembly === "object",
    webkit: isWebKit(navigator.userAgent),
    offline: canWorkOffline ? (isStored ? "ready" : "not all downloaded") : "not possible",
    online: navigator.onLine,
    installed: matchMedia("(display-mode: standalone)").matches,
    "share sheet": "share" in navigator,
    muted: muted(),
    voices: `${localVoices().length} for ${language}`,
    window: `${innerWidth}x${innerHeight} at ${devicePixelRatio}x, ${navigator.maxTouchPoints} touches`,
    browser: navigator.userAgent,
  });
  return withoutAddresses(lines.map(([name, value]) => `${name}: ${value}`).join("\n"));
}
