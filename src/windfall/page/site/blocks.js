// One file in IndexedDB, as numbered blocks. Every tab of this copy of the site shares it.
// Each write has the next revision, and is refused unless it follows the one that its tab has seen.

import { answerOf, Connection, nameOf, open } from "./connection.js";
import { SHARED_NAME } from "./shared-storage.js";
import { STORAGE_NAME } from "./storage-name.js";

const VERSION = 1;
const STORES = ["head", "blocks"];
const STAMPS_KEPT = 100;
export const BLOCK = 4096;

/** `origin` tells one life of the storage from the next, since it can be cleared under a tab.
 * `stamps` name the latest writes.
 * @typedef {{origin: number, revision: number, size: number, stamps?: number[]}} Head */
/** @typedef {{number: number, revision: number, bytes: Uint8Array}} Block */

/** @type {Head} */
export const NOTHING = { origin: 0, revision: 0, size: 0 };

/** @type {(a: Head, b: Head) => boolean} */
export const sameHead = (a, b) => a.origin === b.origin && a.revision === b.revision;

/** @type {(transaction: IDBTransaction) => Promise<Head>} */
const headIn = async (transaction) =>
  (await answerOf(transaction.objectStore("head").get(0))) ?? NOTHING;

/** @type {(database: IDBDatabase, known: Head) => Promise<{head: Head, blocks: Block[]}>} */
async function read(database, known) {
  const transaction = database.transaction(STORES);
  const [head, store] = [await headIn(transaction), transaction.objectStore("blocks")];
  if (sameHead(head, known)) return { head, blocks: [] };
  const request =
    head.origin === known.origin
      ? store.index("revision").getAll(IDBKeyRange.lowerBound(known.revision, true))
      : store.getAll();
  return { head, blocks: await answerOf(request) };
}

/** Stores nothing unless `known` is the head. Gives the head that is there afterwards.
 * @type {(database: IDBDatabase, known: Head, head: Head, blocks: Block[]) => Promise<Head>} */
async function replace(database, known, head, blocks) {
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  const [found, store] = [await headIn(transaction), transaction.objectStore("blocks")];
  if (!sameHead(found, known)) return found;
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const block of blocks) store.put(block);
      if (head.size < known.size)
        store.delete(IDBKeyRange.lowerBound(Math.ceil(head.size / BLOCK)));
      transaction.objectStore("head").put(head, 0);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort(); // Or the blocks that were put would be kept without the rest.
    }
  });
  return head;
}

/** The shared file is copied and never changed, since it may be another copy's too.
 * @param {IDBDatabase} database */
async function inherit(database) {
  let exists = true;
  const shared = await open(SHARED_NAME, 1, ({ transaction }) => {
    exists = false;
    transaction?.abort();
  }).catch((error) => {
    if (exists && nameOf(error) !== "VersionError") throw error;
  });
  try {
    if (!shared || !STORES.every((name) => shared.objectStoreNames.contains(name))) return;
    const { head, blocks } = await read(shared, NOTHING);
    if (blocks.length) await replace(database, NOTHING, head, blocks);
  } finally {
    shared?.close();
  }
}

const connection = new Connection(async () => {
  const database = await open(STORAGE_NAME, VERSION, ({ result }) => {
    result.createObjectStore("head");
    result.createObjectStore("blocks", { keyPath: "number" }).createIndex("revision", "revision");
  });
  try {
    if (sameHead(await headIn(database.transaction("head")), NOTHING)) await inherit(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
});

export const readHead = () => connection.use((database) => headIn(database.transaction("head")));

/** The blocks written since `known`: all of them, if it is from another origin.
 * @param {Head} known */
export const readSince = (known) => connection.use((database) => read(database, known));

/** Resolves once they are on the disk, with the new head; or with null if `known` is out of date.
 * A try that seemed to fail may have been stored, and the next then finds its stamp.
 * @type {(known: Head, size: number, changed: Map<number, Uint8Array>) => Promise<Head | null>} */
export async function write(known, size, changed) {
  const [stamp, revision] = [Math.random(), known.revision + 1];
  const stamps = [...(known.stamps ?? []), stamp].slice(-STAMPS_KEPT);
  const head = { origin: known.origin || 1 + Math.random(), revision, size, stamps };
  const blocks = [...changed].map(([number, bytes]) => ({ number, revision, bytes }));
  let tries = 0;
  const found = await connection.use((database) => {
    tries++;
    return replace(database, known, head, blocks);
  });
  if (found.stamps?.includes(stamp)) return head;
  if (tries > 1 && found.revision >= revision + STAMPS_KEPT)
    throw new Error("Too much has been written since to tell whether this was");
  return null;
}
