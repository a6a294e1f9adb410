// The search worker: a second Python, which answers each pickled job that it is sent.
// Its first message says how to start.

import { fetchRuntime, startPython } from "./python.js";

/** @param {import("./searcher.js").Report} report */
const tell = (report) => postMessage(report);

/** @param {unknown} error */
const fail = (error) => tell({ failure: String(error) });

/** @param {import("./python.js").Wasm} wasm */
async function start(wasm) {
  const library = fetchRuntime("search.wasm").then((response) => response.arrayBuffer());
  const [python, kernels] = await Promise.all([startPython(wasm), library]);
  python.pyimport("windfall.browser.orchard_search").install(new Uint8Array(kernels));
  return python.pyimport("windfall.browser.jobs").answer;
}

/** @type {ReturnType<typeof start> | undefined} */
let started;

/** @type {(progress: string) => void} */
const report = (progress) => tell({ progress });

/** @param {any} data */
async function work(data) {
  if (!started) {
    started = start(data);
    return started;
  }
  const pickled = (await started)(data, report);
  tell({ answer: pickled.toJs() });
  pickled.destroy();
}

addEventListener("message", ({ data }) => work(data).catch(fail));
// A browser that cannot hand over compiled code leaves this worker to compile its own.
addEventListener("messageerror", () => work({}).catch(fail));
