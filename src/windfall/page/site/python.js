// Python for a worker: Pyodide, with Windfall's modules and the standard ones that they use.

import { keepImage, keptImage, restoreSparsely } from "./image.js";
import { isWebKit, refuseWasmGc } from "./wasm-gc.js";

export const RUNTIME = new URL("../runtime/", import.meta.url);
const LIBRARY = new URL("python.zip", RUNTIME).href;
const WASM = new URL("pyodide.asm.wasm", RUNTIME).href;

/** The first worker downloads and compiles Python's WebAssembly, and the second is handed that.
 * @typedef {{compiled?: WebAssembly.Module, onDownloaded?: (compiled: WebAssembly.Module) => void}} Wasm */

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
 * @type {(wasm: Wasm) => Promise<never>} */
function superviseWasm({ compiled, onDownloaded }) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const headers = { "Content-Type": "application/wasm" };
      try {
        if (compiled)
          return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
        const response = await source;
        // Only the response as it came lets a browser keep its compiled code.
        const typed = response.headers.get("Content-Type") === headers["Content-Type"];
        const wasm = typed ? response : new Response(response.body, { headers });
        const made = await instantiateStreaming(wasm, imports);
        onDownloaded?.(made.module);
        return made;
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

const importPyodide = () =>
  Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, RUNTIME).href)));

/** Posts it to nobody. A worker makes too little garbage for it to be collected in good time.
 * @param {ArrayBuffer} buffer */
function free(buffer) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, [buffer]);
  port2.close();
}

/** Pyodide takes a library that did not arrive for a broken Python. So it is fetched first, and
 * Pyodide's own request is answered from here. So is a needless one for its WebAssembly.
 * @param {Wasm} wasm */
async function fetchLibrary({ compiled }) {
  const zip = await (await fetchRuntime("python.zip")).arrayBuffer();
  const fromHost = fetch;
  self.fetch = async (address, options) => {
    if (String(address) === LIBRARY) return new Response(zip);
    return compiled && String(address) === WASM ? new Response() : fromHost(address, options);
  };
  return () => {
    self.fetch = fromHost;
    free(zip);
  };
}

/** @type {(options: object, wasm: Wasm) => Promise<Python>} */
async function load(options, wasm) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide();
  const failure = superviseWasm(wasm);
  const loading = loadPyodide({
    ...options,
    createPyodideModule: async (/** @type {object} */ settings) => {
      const module = await createPyodideModule(settings);
      if ("_loadSnapshot" in options) restoreSparsely(module.HEAP8);
      return module;
    },
    indexURL: RUNTIME.href,
    stdLibURL: LIBRARY,
    lockFileContents: fetchRuntime("packages.json").then((response) => response.json()),
    packageBaseUrl: RUNTIME.href,
  });
  return Promise.race([loading, failure]);
}

/** Pyodide calls its snapshots experimental, so its version is pinned and nothing depends on them.
 * @type {(image: ArrayBuffer | undefined, kind: string, wasm: Wasm) => Promise<Python>} */
async function loadQuickly(image, kind, wasm) {
  if (image) {
    const restored = await load({ _loadSnapshot: image }, wasm).catch(() => keepImage());
    free(image); // Pyodide holds on to it.
    if (restored) return restored;
  }
  const python = await load({ _makeSnapshot: true }, wasm);
  python.runPython("import windfall.browser.worker");
  try {
    const bytes = python.makeMemorySnapshot();
    keepImage({ kind, bytes }).then(() => free(bytes.buffer));
  } catch (error) {
    console.warn(error);
  }
  return python;
}

/** A worker is named after the way that it is to start: see launch-log.js.
 * @param {Wasm} wasm @returns {Promise<Python>} */
export async function startPython(wasm) {
  const isPlain = self.name === "plain";
  const kind = isPlain || isWebKit(navigator.userAgent) ? "no-gc" : "gc";
  if (kind === "no-gc") refuseWasmGc();
  if (isPlain) keepImage(); // It may be what failed.
  const [image, dropLibrary] = await Promise.all([
    isPlain ? undefined : keptImage(kind),
    fetchLibrary(wasm),
    importPyodide(),
  ]);
  const loading = isPlain ? load({}, wasm) : loadQuickly(image, kind, wasm);
  return loading.finally(dropLibrary);
}

/** The libraries that read users' files, which most visits never need. @param {Python} python */
export async function addReaders(python) {
  const zip = await (await fetchRuntime("readers.zip")).arrayBuffer();
  python.FS.writeFile("/lib/readers.zip", new Uint8Array(zip));
  python.runPython("import sys; sys.path.append('/lib/readers.zip')");
}
