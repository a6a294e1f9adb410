// The folder of safety copies, in Python's memory and in the browser's storage.
// Emscripten keeps the two alike. Nothing is read until windfall/browser/platforms.py asks.

import { keepImage } from "./image.js";
import { STORAGE_NAME } from "./storage-name.js";

/** @import { Outcome } from "./disk.js" */

export class Copies {
  /** Emscripten names the folder's database in IndexedDB after this. */
  path = `/${STORAGE_NAME} copies`;
  #files;
  #keeps;

  /** @param {any} files Emscripten's file system.
   * @param {boolean} keeps With storage blocked, the folder lasts for the visit. */
  constructor(files, keeps) {
    this.#files = files;
    this.#keeps = keeps;
    files.mkdirTree(this.path);
    if (keeps) files.mount(files.filesystems.IDBFS, {}, this.path);
  }

  pull = () => this.#match(true);
  push = () => this.#match(false);

  /** @param {boolean} fromStorage @returns {Promise<Outcome>} */
  async #match(fromStorage) {
    if (!this.#keeps) return "done";
    const { IDBFS } = this.#files.filesystems;
    const { mount } = this.#files.lookupPath(this.path).node;
    /** @type {Error | null} */
    const error = await new Promise((resolve) => IDBFS.syncfs(mount, fromStorage, resolve));
    IDBFS.quit(); // Browsers drop an idle connection when they please.
    if (error?.name !== "QuotaExceededError") return error ? "failed" : "done";
    keepImage(); // The games come first.
    return "full";
  }
}
