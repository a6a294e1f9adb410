// One file in IndexedDB, as numbered blocks. Every tab shares it.
// Each write has the next revision, and is refused unless it follows the one that its tab has seen.

const NAME = "windfall";
const VERSION = 1;
export const BLOCK = 4096;

/** `origin` tells one life of the storage from the next, since it can be cleared under a tab.
 * @typedef {{origin: number, revision: number, size: number}} Head */
/** @typedef {{number: number, revision: number, bytes: Uint8Array}} Block */

/** @type {Head} */
export const NOTHING = { origin: 0, revision: 0, size: 0 };

/** @type {(a: Head, b: Head) => boolean} */
export const sameHead = (a, b) => a.origin === b.origin && a.revision === b.revision;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Browsers drop a connection when they please, so any failure is followed by a new one. */
export function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

export async function connect() {
  if (!connection) {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("head");
      request.result
        .createObjectStore("blocks", { keyPath: "number" })
        .createIndex("revision", "revision");
    };
    connection = answerOf(request).then((database) =>
      Object.assign(database, { onversionchange: disconnect, onclose: disconnect }),
    );
  }
  return connection;
}

/** @type {(transaction: IDBTransaction) => Promise<Head>} */
const headIn = async (transaction) =>
  (await answerOf(transaction.objectStore("head").get(0))) ?? NOTHING;

/** The blocks written since `known`: all of them, if it is from another origin.
 * @type {(known: Head) => Promise<{head: Head, blocks: Block[]}>} */
export async function readSince(known) {
  const transaction = (await connect()).transaction(["head", "blocks"]);
  const [head, store] = [await headIn(transaction), transaction.objectStore("blocks")];
  if (sameHead(head, known)) return { head, blocks: [] };
  const request =
    head.origin === known.origin
      ? store.index("revision").getAll(IDBKeyRange.lowerBound(known.revision, true))
      : store.getAll();
  return { head, blocks: await answerOf(request) };
}

/** Resolves once they are on the disk, with the new head; or with null if `known` is out of date.
 * @type {(known: Head, size: number, blocks: Map<number, Uint8Array>) => Promise<Head | null>} */
export async function write(known, size, blocks) {
  const transaction = (await connect()).transaction(["head", "blocks"], "readwrite", {
    durability: "strict",
  });
  if (!sameHead(await headIn(transaction), known)) return null;
  const head = { origin: known.origin || 1 + Math.random(), revision: known.revision + 1, size };
  const store = transaction.objectStore("blocks");
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const [number, bytes] of blocks) store.put({ number, revision: head.revision, bytes });
      if (size < known.size) store.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      transaction.objectStore("head").put(head, 0);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort(); // Or the blocks that were put would be kept without the rest.
    }
  });
  return head;
}
