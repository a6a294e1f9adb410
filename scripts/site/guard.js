// Fails the build unless page/site/wasm-gc.js keeps all of this Pyodide's wasm-gc from an iPad.

import { GC_MODULES } from "../../src/windfall/page/site/wasm-gc.js";

/** The WebAssembly modules that are written into a script, in hex or base64, as text. */
const embedded = (script) => [
  ...(script.match(/0061736d01000000[\da-f]+/gi) ?? []).map((hex) => Buffer.from(hex, "hex")),
  ...(script.match(/AGFzbQEAAA[\w+/]+/g) ?? []).map((text) => Buffer.from(text, "base64")),
];

/** `refused` is what the guard has refused while Pyodide started from these scripts. */
export function checkGuard(scripts, refused) {
  const missed = GC_MODULES.filter((name) => !refused.has(name));
  const isKnown = (module) => GC_MODULES.some((name) => module.includes(name));
  const unknown = scripts.flatMap(embedded).filter((module) => !isKnown(module));
  const advice = "Read how this Pyodide uses wasm-gc, and mend page/site/wasm-gc.js.";
  if (missed.length) throw new Error(`The guard never met ${missed.join(" or ")}. ${advice}`);
  if (unknown.length) throw new Error(`Pyodide has a module that is new to the guard. ${advice}`);
}
