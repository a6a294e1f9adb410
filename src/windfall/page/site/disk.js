// SQLite's file, in Python's memory and in the browser's storage.
// Only the blocks that a transaction wrote are stored, so a step costs the same however many games
// there are. windfall/browser/platforms.py says when.

import { BLOCK, NOTHING, readHead, readSince, sameHead, write } from "./blocks.js";
import { isBlocked, nameOf } from "./connection.js";
import { keepImage } from "./image.js";

/** @typedef {"done" | "changed" | "full" | "failed" | "newer"} Outcome */

const PATH = "/windfall.sqlite3";

/** @type {(error: unknown) => Outcome} */
function outcomeOf(error) {
  const name = nameOf(error);
  if (name === "QuotaExceededError") keepImage(); // The games come first.
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "failed";
}

/** Storage that has only failed may hold games, so each request tries it again.
 * @returns {Promise<"open" | "blocked" | "failed">} */
export const tryStorage = () =>
  readHead().then(
    () => "open",
    (error) => (isBlocked(error) ? "blocked" : outcomeOf(error) === "newer" ? "open" : "failed"),
  );

/** With storage blocked, the file lasts for the visit. */
export const MEMORY_ONLY = { path: PATH, pull: async () => "done", push: async () => "done" };

export class Disk {
  path = PATH;
  #files;
  #stream;
  #onStored;
  /** What the file was when it last matched storage. */
  #head = NOTHING;
  /** The blocks written since. @type {Set<number>} */
  #written = new Set();
  /** Whether the file holds a write that storage refused, and so must be read again whole. */
  #spoiled = false;

  /** @param {any} files Emscripten's file system. @param {() => void} onStored */
  constructor(files, onStored) {
    this.#files = files;
    this.#onStored = onStored;
    this.#stream = files.open(PATH, "w+");
    // A stream keeps the operations that it was opened with, so only SQLite's writes are noted.
    const { node, stream_ops: operations } = this.#stream;
    node.stream_ops = {
      ...operations,
      /** @param {[unknown, unknown, number, number, number]} args */
      write: (...args) => {
        const [, , , length, position] = args;
        for (let n = Math.floor(position / BLOCK); n * BLOCK < position + length; n++)
          this.#written.add(n);
        return operations.write(...args);
      },
    };
  }

  /** @returns {Promise<Outcome>} */
  async pull() {
    try {
      // Making or upgrading the database is written with the first change that follows it.
      const unstored = this.#spoiled || this.#written.size > 0;
      let { head, blocks } = await readSince(this.#head);
      if (sameHead(head, this.#head) && !this.#spoiled) return "done";
      if (unstored) ({ head, blocks } = await readSince(NOTHING));
      this.#files.truncate(PATH, head.size);
      for (const { number, bytes } of blocks)
        this.#files.write(this.#stream, bytes, 0, bytes.length, number * BLOCK);
      [this.#head, this.#spoiled] = [head, false];
      this.#written.clear();
      return "changed";
    } catch (error) {
      return outcomeOf(error);
    }
  }

  /** @returns {Promise<Outcome>} */
  async push() {
    if (!this.#written.size) return "done";
    const { size } = this.#files.stat(PATH);
    const numbers = [...this.#written].filter((number) => number * BLOCK < size);
    const blocks = new Map(numbers.map((number) => [number, this.#read(number)]));
    this.#spoiled = true;
    try {
      const head = await write(this.#head, size, blocks);
      if (!head) return "changed";
      [this.#head, this.#spoiled] = [head, false];
      this.#written.clear();
      this.#onStored();
      return "done";
    } catch (error) {
      return outcomeOf(error);
    }
  }

  /** @param {number} number */
  #read(number) {
    const bytes = new Uint8Array(BLOCK);
    return bytes.subarray(0, this.#files.read(this.#stream, bytes, 0, BLOCK, number * BLOCK));
  }
}
