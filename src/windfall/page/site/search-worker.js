// The search worker: a second Python, which answers each pickled job that it is sent.

import { fetchRuntime, startPython } from "./python.js";

/** @param {import("./searcher.js").Report} report */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
const fail = (error) => tell({ failure: String(error) });

async function start() {
  const library = fetchRuntime("search.wasm").then((response) => response.arrayBuffer());
  const [python, kernels] = await Promise.all([startPython(), library]);
  python.pyimport("windfall.browser.orchard_search").install(new Uint8Array(kernels));
  return python.pyimport("windfall.browser.jobs").answer;
}

const started = start();
started.catch(fail);

/** @type {(progress: string) => void} */
const report = (progress) => tell({ progress });

/** @param {MessageEvent<Uint8Array>} event */
async function work({ data }) {
  const pickled = (await started)(data, report);
  tell({ answer: pickled.toJs() });
  pickled.destroy();
}

addEventListener("message", (event) => work(event).catch(fail));
