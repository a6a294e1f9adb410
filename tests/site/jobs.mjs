// Answers pickled jobs under Pyodide, as the search worker does.
// Usage: node jobs.mjs RUNTIME < a job a line, as base64 > an outcome a line, as JSON

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const [runtime] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL: `${runtime}/python.zip` });
const library = new Uint8Array(readFileSync(`${runtime}/search.wasm`));
python.pyimport("windfall.browser.orchard_search").install(library);
const { answer } = python.pyimport("windfall.browser.jobs");

for await (const job of createInterface({ input: process.stdin })) {
  const reports = [];
  const hear = (report) => reports.push(JSON.parse(report));
  const pickled = answer(new Uint8Array(Buffer.from(job, "base64")), hear);
  const memory = python._module.HEAPU8.length;
  const text = Buffer.from(pickled.toJs()).toString("base64");
  console.log(JSON.stringify({ answer: text, reports, memory }));
}
