// Python for a worker: Pyodide, with Windfall's modules and the standard ones that they use.

import { keepImage, keptImage } from "./image.js";

export const RUNTIME = new URL("../runtime/", import.meta.url);

/** As much of Pyodide as Windfall uses. Its own types need Node's.
 * @typedef {{FS: any, pyimport: (name: string) => any, runPython: (code: string) => any, makeMemorySnapshot: () => Uint8Array<ArrayBuffer>, _module: any}} Python */

/** @type {(name: string) => Promise<Response>} */
export async function fetchRuntime(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Pyodide waits for ever if its WebAssembly fails, and needs a media type that not every host
 * sends. So this takes its request in hand. Rejects if it fails.
 * @type {() => Promise<never>} */
function superviseWasm() {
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
        return await instantiateStreaming(wasm, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

const importPyodide = () =>
  Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, RUNTIME).href)));

/** @type {(options: object) => Promise<Python>} */
async function load(options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide();
  const failure = superviseWasm();
  const loading = loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: RUNTIME.href,
    stdLibURL: new URL("python.zip", RUNTIME).href,
    lockFileContents: fetchRuntime("packages.json").then((response) => response.json()),
    packageBaseUrl: RUNTIME.href,
  });
  return Promise.race([loading, failure]);
}

/** Pyodide calls its snapshots experimental, so its version is pinned and nothing depends on them.
 * @returns {Promise<Python>} */
export async function startPython() {
  const [image] = await Promise.all([keptImage(), importPyodide()]);
  if (image) {
    const restored = await load({ _loadSnapshot: image }).catch(() => keepImage());
    structuredClone(image, { transfer: [image] }); // Frees it, though Pyodide holds on to it.
    if (restored) return restored;
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython("import windfall.browser.worker");
  try {
    keepImage(python.makeMemorySnapshot());
  } catch (error) {
    console.warn(error);
  }
  return python;
}

/** The libraries that read users' files, which most visits never need. @param {Python} python */
export async function addReaders(python) {
  const zip = await (await fetchRuntime("readers.zip")).arrayBuffer();
  python.FS.writeFile("/lib/readers.zip", new Uint8Array(zip));
  python.runPython("import sys; sys.path.append('/lib/readers.zip')");
}
