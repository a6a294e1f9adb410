// Python for a worker: Pyodide, with Windfall's modules and the standard ones that they use.

import { keepImage, keptImage } from "./image.js";
import { isWebKit, refuseWasmGc } from "./wasm-gc.js";

export const RUNTIME = new URL("../runtime/", import.meta.url);
const LIBRARY = new URL("python.zip", RUNTIME).href;

/** As much of Pyodide as Windfall uses. Its own types need Node's.
 * @typedef {{FS: any, pyimport: (name: string) => any, runPython: (code: string) => any, makeMemorySnapshot: () => Uint8Array<ArrayBuffer>, _module: any}} Python */

/** @type {(name: string) => Promise<Response>} */
export async function fetchRuntime(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new TypeError(`${name}: ${response.status}`); // As `fetch` does.
  return response;
}

/** Pyodide waits for ever if its WebAssembly fails, and needs a media type that not every host
 * sends. So this takes its request in hand. Rejects if it fails.
 * @type {(onDownloaded: () => void) => Promise<never>} */
function superviseWasm(onDownloaded) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const headers = { "Content-Type": "application/wasm" };
      try {
        const response = await source;
        // Only the response as it came lets a browser keep its compiled code.
        const typed = response.headers.get("Content-Type") === headers["Content-Type"];
        const wasm = typed ? response : new Response(response.body, { headers });
        const compiled = await instantiateStreaming(wasm, imports);
        onDownloaded();
        return compiled;
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

const importPyodide = () =>
  Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, RUNTIME).href)));

/** Pyodide takes a library that did not arrive for a broken Python. So it is fetched first, and
 * Pyodide's own request is answered from here. */
async function fetchLibrary() {
  const zip = await (await fetchRuntime("python.zip")).arrayBuffer();
  const fromHost = fetch;
  self.fetch = async (address, options) =>
    String(address) === LIBRARY ? new Response(zip) : fromHost(address, options);
  return () => {
    self.fetch = fromHost;
  };
}

/** @type {(options: object, onDownloaded: () => void) => Promise<Python>} */
async function load(options, onDownloaded) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide();
  const failure = superviseWasm(onDownloaded);
  const loading = loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: RUNTIME.href,
    stdLibURL: LIBRARY,
    lockFileContents: fetchRuntime("packages.json").then((response) => response.json()),
    packageBaseUrl: RUNTIME.href,
  });
  return Promise.race([loading, failure]);
}

/** Pyodide calls its snapshots experimental, so its version is pinned and nothing depends on them.
 * @type {(image: ArrayBuffer | undefined, kind: string, onDownloaded: () => void) => Promise<Python>} */
async function loadQuickly(image, kind, onDownloaded) {
  if (image) {
    const restored = await load({ _loadSnapshot: image }, onDownloaded).catch(() => keepImage());
    structuredClone(image, { transfer: [image] }); // Frees it, though Pyodide holds on to it.
    if (restored) return restored;
  }
  const python = await load({ _makeSnapshot: true }, onDownloaded);
  python.runPython("import windfall.browser.worker");
  try {
    keepImage({ kind, bytes: python.makeMemorySnapshot() });
  } catch (error) {
    console.warn(error);
  }
  return python;
}

/** A worker is named after the way that it is to start: see launch-log.js.
 * @returns {Promise<Python>} */
export async function startPython(onDownloaded = () => {}) {
  const isPlain = self.name === "plain";
  const kind = isPlain || isWebKit(navigator.userAgent) ? "no-gc" : "gc";
  if (kind === "no-gc") refuseWasmGc();
  if (isPlain) keepImage(); // It may be what failed.
  const [image, dropLibrary] = await Promise.all([
    isPlain ? undefined : keptImage(kind),
    fetchLibrary(),
    importPyodide(),
  ]);
  const loading = isPlain ? load({}, onDownloaded) : loadQuickly(image, kind, onDownloaded);
  return loading.finally(dropLibrary);
}

/** The libraries that read users' files, which most visits never need. @param {Python} python */
export async function addReaders(python) {
  const zip = await (await fetchRuntime("readers.zip")).arrayBuffer();
  python.FS.writeFile("/lib/readers.zip", new Uint8Array(zip));
  python.runPython("import sys; sys.path.append('/lib/readers.zip')");
}
