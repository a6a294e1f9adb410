// The worker that runs the application. backend.js is the other end of its messages.

import { Copies } from "./copies.js";
import { Disk, MEMORY_ONLY, tryStorage } from "./disk.js";
import { addReaders, startPython } from "./python.js";
import { STORAGE_NAME } from "./storage-name.js";

/** @typedef {{kind: "begin", number: number, message: string, upload?: Blob}
 *   | {kind: "cancel", number: number}
 *   | {kind: "progress", number: number, progress: import("./searcher.js").Progress}
 *   | {kind: "searched", number: number, answer?: Uint8Array}} ToWorker */
/** @typedef {{kind: "downloaded", compiled?: WebAssembly.Module}
 *   | {kind: "ready", storage: Awaited<ReturnType<typeof tryStorage>>}
 *   | {kind: "crashed", reason: string}
 *   | {kind: "reply", number: number, message: string, file?: Uint8Array<ArrayBuffer>}
 *   | {kind: "search", number: number, job: Uint8Array}
 *   | {kind: "stop", number: number}} FromWorker */

/** @type {(message: FromWorker) => void} */
const post = (message) => postMessage(message);

/** A Python function, which stays in memory until it is destroyed.
 * @typedef {((progress: string) => void) & {destroy: () => void}} OnProgress */

/** @type {Map<number, {resolve: (answer?: Uint8Array) => void, onProgress: OnProgress}>} */
const searches = new Map();
let lastSearch = 0;

/** The page owns the search's worker, so that it can be ended while this one is busy.
 * @param {Uint8Array} job @param {OnProgress} onProgress */
function startSearch(job, onProgress) {
  const number = ++lastSearch;
  post({ kind: "search", number, job });
  return {
    answer: new Promise((resolve) => searches.set(number, { resolve, onProgress })),
    stop: () => post({ kind: "stop", number }),
  };
}

/** @type {(number: number, message: string, file?: Uint8Array<ArrayBuffer>) => void} */
const reply = (number, message, file) => post({ kind: "reply", number, message, file });

/** The plain way shares nothing, in case that is what failed.
 * @type {(compiled: WebAssembly.Module) => void} */
const onDownloaded = (compiled) =>
  post(self.name === "plain" ? { kind: "downloaded" } : { kind: "downloaded", compiled });

async function start() {
  const starting = startPython({ onDownloaded });
  const [python, storage] = await Promise.all([starting, tryStorage()]);
  const keeps = storage !== "blocked";
  const tabs = keeps ? new BroadcastChannel(`${STORAGE_NAME} stored`) : null;
  const disk = tabs ? new Disk(python.FS, () => tabs.postMessage(null)) : MEMORY_ONLY;
  const { Worker } = python.pyimport("windfall.browser.worker");
  const worker = Worker(disk, new Copies(python.FS, keeps), startSearch, reply);
  tabs?.addEventListener("message", () => worker.notice_other_tab());
  post({ kind: "ready", storage });
  return { python, worker };
}

/** @type {Promise<void> | undefined} */
let readers;

/** @type {(python: import("./python.js").Python, upload: Blob) => Promise<Uint8Array>} */
async function bytesOf(python, upload) {
  readers ??= addReaders(python).catch((error) => {
    readers = undefined;
    throw error;
  });
  await readers;
  return new Uint8Array(await upload.arrayBuffer());
}

/** Python cannot go on after a crash, such as running out of memory. @param {unknown} error */
const crashed = (error) => post({ kind: "crashed", reason: String(error) });

const started = start();
started.catch(crashed);

/** @param {ToWorker} data */
async function obey(data) {
  const { python, worker } = await started;
  if (data.kind === "cancel") return worker.cancel(data.number);
  if (data.kind === "progress") return searches.get(data.number)?.onProgress(data.progress);
  if (data.kind === "searched") {
    searches.get(data.number)?.resolve(data.answer);
    searches.get(data.number)?.onProgress.destroy();
    return searches.delete(data.number);
  }
  const { number, message, upload } = data;
  if (!upload) return worker.begin(number, message);
  await bytesOf(python, upload).then(
    (bytes) => worker.begin(number, message, bytes),
    () => reply(number, JSON.stringify({ status: 503, code: "file.unread" })),
  );
}

addEventListener("message", ({ data }) => obey(data).catch(crashed));
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason?.pyodide_fatal_error && crashed(reason),
);
