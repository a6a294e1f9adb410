// The page's end of the application's worker. It is small, so that Python starts before the rest
// of the page has loaded.

/** @import { FromWorker, ToWorker } from "./app-worker.js" */

/** @type {Worker | undefined} */
let worker;
/** What came before anyone listened. @type {FromWorker[]} */
const unheard = [];
/** @type {(message: FromWorker) => void} */
let hear = (message) => void unheard.push(message);

/** Does nothing if it is running. */
export function startWorker() {
  if (worker) return;
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "failed", reason: event.message });
  };
}

export function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

/** @param {typeof hear} listener */
export function listen(listener) {
  hear = listener;
  for (const message of unheard.splice(0)) hear(message);
}

/** @param {ToWorker} message */
export const post = (message) => worker?.postMessage(message);
