// Usage: node bytecode.js SOURCES OUTPUT. Runs bytecode.py in Pyodide, with those two folders.
// Pyodide starts as it does on an iPad, which shows that the guard against wasm-gc still fits it.

import { readFileSync } from "node:fs";
import { refuseWasmGc } from "../../src/windfall/page/site/wasm-gc.js";
import { checkGuard } from "./guard.js";

const refused = refuseWasmGc();
const { loadPyodide } = await import("pyodide");
const script = (name) =>
  readFileSync(new URL(`../../node_modules/pyodide/${name}`, import.meta.url), "utf8");

// The bytecode keeps its line numbers but not its columns, which mean nothing without the source.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
checkGuard(["pyodide.mjs", "pyodide.asm.mjs"].map(script), refused);
python.mountNodeFS("/sources", process.argv[2]);
python.mountNodeFS("/output", process.argv[3]);
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
