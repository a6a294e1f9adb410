// Slow work on the site: one job at a time, in a worker of its own, so that no tap waits for it.

/** One report, as JSON, which only Python reads. @typedef {string} Progress */

/** What the worker says. After a `failure` it is of no more use.
 * @typedef {{progress: Progress} | {answer: Uint8Array} | {failure: string}} Report */

/** @typedef {object} Job
 * @property {Uint8Array} pickled
 * @property {(progress: Progress) => void} onProgress
 * @property {(answer: Uint8Array) => void} resolve
 * @property {(reason: unknown) => void} reject */

export class Searcher {
  /** @type {Worker | undefined} */
  #worker;
  /** The first of these is with the worker. @type {Job[]} */
  #jobs = [];
  #start;

  /** @param {() => {way: import("./launch-log.js").Way, compiled?: WebAssembly.Module}} start
   * How its Python is to start. */
  constructor(start) {
    this.#start = start;
  }

  /** Start the worker now, so that the first job need not wait for Python. */
  warm() {
    try {
      this.#started();
    } catch {
      // The first job tries again, and has someone to tell.
    }
  }

  /** Run a pickled callable, for the pickle of `(value, None)` or `(None, error)`.
   * Rejects with the signal's reason once it is aborted, or with an Error if the worker fails.
   * @param {Uint8Array} job
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Uint8Array>} */
  run(job, signal, onProgress) {
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const queued = { pickled: job, onProgress, resolve, reject };
      signal.addEventListener("abort", () => this.#drop(queued, signal.reason), {
        signal: settled.signal,
      });
      if (this.#jobs.push(queued) === 1) this.#sendNext();
    }).finally(() => settled.abort());
  }

  #started() {
    if (this.#worker) return this.#worker;
    const { way, compiled } = this.#start();
    const worker = new Worker(new URL("search-worker.js", import.meta.url), {
      type: "module",
      name: way,
    });
    worker.postMessage({ compiled });
    /** @param {Report} report */
    const hear = (report) => worker === this.#worker && this.#hear(report);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear({ failure: event.message || "the search could not be loaded" });
    };
    this.#worker = worker;
    return worker;
  }

  #sendNext() {
    const [job] = this.#jobs;
    try {
      if (job) this.#started().postMessage(job.pickled);
    } catch (error) {
      this.#abandon(error);
    }
  }

  /** @param {Report} report */
  #hear(report) {
    if ("progress" in report) return this.#jobs[0]?.onProgress(report.progress);
    if ("failure" in report) return this.#abandon(new Error(report.failure));
    this.#jobs.shift()?.resolve(report.answer);
    this.#sendNext();
  }

  /** @param {Job} job @param {unknown} reason */
  #drop(job, reason) {
    if (job === this.#jobs[0]) {
      this.#abandon(reason);
      this.warm();
    } else {
      this.#jobs = this.#jobs.filter((other) => other !== job);
      job.reject(reason);
    }
  }

  /** End the worker and its job. With no shared memory, a busy worker can be told nothing.
   * @param {unknown} reason */
  #abandon(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#jobs.shift()?.reject(reason);
    this.#sendNext();
  }
}
