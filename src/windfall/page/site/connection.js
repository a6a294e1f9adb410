// Reaching IndexedDB. Safari drops a connection or fails an open now and then, and works at the
// next try.

/** In milliseconds: before each further try, and for an open that never answers. */
const [PAUSES, LONGEST_OPEN] = [[50, 250, 1000], 10_000];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(error: unknown) => string} */
export const nameOf = (error) => (error instanceof DOMException ? error.name : "");

/** Whether the browser allows no storage at all, so that no games can be in it. Chromium says so
 * only in the message. @type {(error: unknown) => boolean} */
export const isBlocked = (error) =>
  !self.indexedDB || nameOf(error) === "SecurityError" || /denied/i.test(String(error));

/** @type {(error: unknown) => boolean} */
const mayPass = (error) =>
  !isBlocked(error) && !["QuotaExceededError", "VersionError"].includes(nameOf(error));

/** `create` makes the stores of a new database.
 * @type {(name: string, version: number, create: (request: IDBOpenDBRequest) => void) => Promise<IDBDatabase>} */
export const open = (name, version, create) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name, version);
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new DOMException("The storage did not open", "TimeoutError"));
    }, LONGEST_OPEN);
    request.onupgradeneeded = () => create(request);
    request.addEventListener("error", (event) => event.preventDefault());
    answerOf(request)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

export class Connection {
  #connect;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @param {() => Promise<IDBDatabase>} connect */
  constructor(connect) {
    this.#connect = connect;
  }

  /** After a failure, `job` is run again on a new connection, so it must be safe to repeat.
   * @template T @param {(database: IDBDatabase) => Promise<T>} job @returns {Promise<T>} */
  async use(job) {
    for (let tries = 0; ; tries++) {
      try {
        this.#database ??= this.#connect().then((database) =>
          Object.assign(database, { onversionchange: () => this.#drop() }),
        );
        return await job(await this.#database);
      } catch (error) {
        this.#drop();
        if (tries === PAUSES.length || !mayPass(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
      }
    }
  }

  #drop() {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }
}
