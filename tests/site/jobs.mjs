// Answers pickled jobs under Pyodide, as the search worker does.
// Usage: node jobs.mjs RUNTIME < jobs as base64 in JSON > outcomes in JSON

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [runtime] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL: `${runtime}/python.zip` });
const library = new Uint8Array(readFileSync(`${runtime}/search.wasm`));
python.pyimport("windfall.browser.orchard_search").install(library);
const { answer } = python.pyimport("windfall.browser.jobs");

const outcomes = JSON.parse(readFileSync(0, "utf8")).map((job) => {
  const reports = [];
  const hear = (report) => reports.push(JSON.parse(report));
  const pickled = answer(new Uint8Array(Buffer.from(job, "base64")), hear);
  const memory = python._module.HEAPU8.length;
  return { answer: Buffer.from(pickled.toJs()).toString("base64"), reports, memory };
});
console.log(JSON.stringify(outcomes));
