// The page's end of the application's worker, which sees it through its start. It is small, so
// that Python starts before the rest of the page has loaded.

import { LaunchLog } from "./launch-log.js";

/** @import { FromWorker, ToWorker } from "./app-worker.js" */
/** @import { Failure, Way } from "./launch-log.js" */

/** @typedef {Exclude<FromWorker, {kind: "downloaded" | "crashed"}> | {kind: "failed", failure: Failure}} News */

/** Seconds in sight, after which a start has hung. */
const [LONGEST_DOWNLOAD, LONGEST_START] = [180, 60];
/** How a file fails that is missing, cut short, or a Wi-Fi's sign-in page. */
const NOT_ARRIVED = /^(TypeError|CompileError|AbortError|NetworkError|$)/;

export const log = new LaunchLog();

/** Python's WebAssembly, for the search's worker. @type {WebAssembly.Module | undefined} */
export let compiled;

/** @type {Worker | undefined} */
let worker;
/** @type {{way: Way, downloaded: boolean, secondsLeft: number, clock: number} | undefined} */
let start;
/** Why this page does not try at all. @type {Failure | undefined} */
let halted;
/** What waits until Python is ready, so that a second try gets it too. @type {ToWorker[]} */
const unsent = [];
/** What came before anyone listened. @type {News[]} */
const unheard = [];
/** @type {(news: News) => void} */
let hear = (news) => void unheard.push(news);

/** If even the plain way killed the tab, this page must live to say so. The next tries again. */
export async function launch() {
  const killed = await log.findKilled();
  if (typeof WebAssembly !== "object") halted = { cause: "webassembly" };
  else if (killed?.way === "plain") halted = killed;
  else startWorker();
}

/** Does nothing if it is running. */
export function startWorker() {
  const failure = halted;
  if (failure) queueMicrotask(() => hear({ kind: "failed", failure }));
  else if (!worker) begin();
}

function begin() {
  const way = log.begin();
  start = { way, downloaded: false, secondsLeft: LONGEST_DOWNLOAD, clock: setInterval(tick, 1000) };
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module", name: way });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    crash(event.message ?? "");
  };
}

function endStart() {
  clearInterval(start?.clock);
  start = undefined;
}

function tick() {
  if (start && !document.hidden && --start.secondsLeft <= 0)
    fail("hang", start.downloaded ? "after the download" : "during the download");
}

/** @param {FromWorker} data */
function receive(data) {
  if (data.kind === "crashed") return crash(data.reason);
  if (data.kind === "downloaded") {
    compiled = data.compiled;
    return start && Object.assign(start, { downloaded: true, secondsLeft: LONGEST_START });
  }
  if (data.kind === "ready" && start) {
    log.succeed();
    endStart();
    for (const message of unsent.splice(0)) post(message);
  }
  hear(data);
}

/** @type {(reason: string) => void} */
const crash = (reason) =>
  fail(start && !start.downloaded && NOT_ARRIVED.test(reason) ? "download" : "error", reason);

/** @type {(cause: Failure["cause"], detail: string) => void} */
function fail(cause, detail) {
  const failure = { cause, way: start?.way, detail };
  console.warn("Python stopped:", failure);
  if (start) log.fail(failure);
  endStart();
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  if (failure.way === "quick" && cause !== "download") begin();
  else hear({ kind: "failed", failure });
}

/** Once a failure has been heard, so that the next request may start another. */
export function forgetWorker() {
  worker = undefined;
  unsent.length = 0;
}

/** @param {typeof hear} listener */
export function listen(listener) {
  hear = listener;
  for (const news of unheard.splice(0)) hear(news);
}

/** @param {ToWorker} message */
export function post(message) {
  if (start) unsent.push(message);
  else worker?.postMessage(message);
}
