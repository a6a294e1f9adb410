// How Python's last starts went on this device, and so which way the next one goes.
// A tab that is killed can write nothing, so a start leaves a mark for as long as it is under way.

import { STORAGE_NAME } from "./storage-name.js";

/** The plain way uses no wasm-gc, and neither loads nor makes an image.
 * @typedef {"quick" | "plain"} Way */
/** @typedef {{cause: "download" | "error" | "hang" | "killed" | "webassembly", way?: Way, detail?: string}} Failure */
/** `deaths` counts the quick starts in a row that died. `mending` lasts until any start works.
 * @typedef {{version: string, deaths: number, mending: boolean, underWay?: Way, last?: Failure}} Entry */

export const VERSION = new URL("..", import.meta.url).pathname.split("/").at(-2) ?? "";
const KEY = `${STORAGE_NAME} launch`;
/** After so many deaths, this version keeps to the plain way. */
const MOST_DEATHS = 2;

/** Each version reads only its own entry, and so starts with a clean record. @returns {Entry} */
function read() {
  try {
    const entry = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (entry.version === VERSION) return entry;
  } catch {
    // Storage is blocked, or the entry is damaged.
  }
  return { version: VERSION, deaths: 0, mending: false };
}

export class LaunchLog {
  #entry = read();
  /** @type {AbortController | undefined} */
  #starting;
  /** The way of this page's latest start. @type {Way} */
  wayTaken = "quick";

  /** @returns {Way} */
  get way() {
    return this.#entry.mending || this.#entry.deaths >= MOST_DEATHS ? "plain" : "quick";
  }

  get lastFailure() {
    return this.#entry.last;
  }

  /** The start that left its mark behind, unless it is still going on in another tab.
   * @returns {Promise<Failure | undefined>} */
  async findKilled() {
    if (!this.#entry.underWay) return;
    const locks = await navigator.locks?.query().catch(() => undefined);
    if (locks?.held?.some(({ name }) => name === KEY)) return;
    const way = read().underWay;
    return way && this.fail({ cause: "killed", way });
  }

  /** A page that is left or hidden may be ended by anyone, so it takes its mark away. */
  begin() {
    this.#starting = new AbortController();
    const [{ signal }, { way }] = [this.#starting, this];
    const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
    navigator.locks?.request(KEY, { mode: "shared" }, () => ended).catch(() => {});
    const mark = () => this.#write({ underWay: document.hidden ? undefined : way });
    document.addEventListener("visibilitychange", mark, { signal });
    addEventListener("pageshow", mark, { signal });
    addEventListener("pagehide", () => this.#write({ underWay: undefined }), { signal });
    mark();
    this.wayTaken = way;
    return way;
  }

  succeed() {
    this.#end({ mending: false, ...(this.wayTaken === "quick" && { deaths: 0 }) });
  }

  /** A failed download says nothing about the device. @param {Failure} last */
  fail(last) {
    const deaths = this.#entry.deaths + Number(last.way === "quick");
    this.#end({ last, ...(last.cause !== "download" && { mending: true, deaths }) });
    return last;
  }

  /** @param {Partial<Entry>} changes */
  #end(changes) {
    this.#starting?.abort();
    this.#write({ ...changes, underWay: undefined });
  }

  /** @param {Partial<Entry>} changes */
  #write(changes) {
    Object.assign(this.#entry, changes);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.#entry));
    } catch {
      // It then lasts for the visit.
    }
  }
}
