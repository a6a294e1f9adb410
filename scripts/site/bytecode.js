// Usage: node bytecode.js SOURCES OUTPUT. Runs bytecode.py in Pyodide, with those two folders.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// The bytecode keeps its line numbers but not its columns, which mean nothing without the source.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/sources", process.argv[2]);
python.mountNodeFS("/output", process.argv[3]);
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
