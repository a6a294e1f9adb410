// Pyodide uses wasm-gc in two small modules, and JavaScript in their place if they do not compile.
// From iOS 18.2, they can kill the tab (WebKit bug 293113). Pyodide has dropped its own guard,
// which could not tell an iPad from a Mac in a worker. scripts/site/guard.js checks this one.

/** An export of each: the trampoline through which Python calls C, and `jsverror.wasm`. */
export const GC_MODULES = ["trampoline_call", "JsvError_Check"];
const LARGEST = 4096;

/** Every browser on an iPad or iPhone is. Chromium names WebKit too, but always as 537.36.
 * @type {(userAgent: string) => boolean} */
export const isWebKit = (userAgent) => /AppleWebKit\/(?!537\.36)/.test(userAgent);

/** Call it before importing Pyodide. Returns the modules that have been refused, as they come. */
export function refuseWasmGc() {
  const refused = new Set();
  /** @template {AllowSharedBufferSource} Bytes @param {Bytes} bytes */
  function inspect(bytes) {
    const text = bytes.byteLength > LARGEST ? "" : new TextDecoder().decode(bytes);
    const name = GC_MODULES.find((each) => text.includes(each));
    if (!name) return bytes;
    refused.add(name);
    throw new WebAssembly.CompileError(`${name} is kept from this browser`);
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(inspect(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(inspect(bytes)) });
  return refused;
}
