// Starting the site's Python: the guard against wasm-gc, and what follows a start that dies.

import "./globals.mjs";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { checkGuard } from "../../scripts/site/guard.js";
import { GC_MODULES, isWebKit } from "../../src/windfall/page/site/wasm-gc.js";

let loads = 0;
beforeEach(() => {
  localStorage.clear();
  mock.timers.enable({ apis: ["setInterval"] });
  mock.method(console, "warn", () => {});
});
afterEach(() => {
  mock.timers.reset();
  mock.restoreAll();
});

/** A fresh page. The one before it is gone without a word, unless the test has told it so. */
async function open() {
  const [events, workers, heard] = [new EventTarget(), [], []];
  globalThis.addEventListener = events.addEventListener.bind(events);
  globalThis.document = { hidden: false, addEventListener };
  globalThis.Worker = class {
    got = [];
    constructor(_, { name }) {
      this.way = name;
      workers.push(this);
    }
    postMessage = (message) => this.got.push(message);
    terminate() {
      this.ended = true;
    }
  };
  const port = await import(`../../src/windfall/page/site/worker-port.js?${loads++}`);
  await port.launch();
  port.listen((news) => heard.push(news.failure?.cause ?? news.kind));
  port.startWorker(); // As the first request does.
  await null;
  return {
    port,
    workers,
    heard,
    ways: () => workers.map(({ way }) => way),
    say: (kind, reason) => workers.at(-1).onmessage({ data: { kind, reason } }),
    fire: (name) => events.dispatchEvent(new Event(name)),
  };
}

async function healthyStart() {
  const page = await open();
  page.say("ready");
  return page.ways()[0];
}

test("after an error the plain way is tried at once, and gets each request once", async () => {
  const page = await open();
  page.port.post("deal");
  page.say("crashed", "RangeError: Maximum call stack size exceeded");
  page.say("ready");
  assert.deepEqual(page.ways(), ["quick", "plain"]);
  assert.deepEqual(
    page.workers.map(({ got }) => got),
    [[], ["deal"]],
  );
  assert.ok(page.workers[0].ended);
  assert.deepEqual(page.heard, ["ready"]);
  assert.equal(await healthyStart(), "quick");
});

test("a start that hangs both ways is given up, and time out of sight does not count", async () => {
  const page = await open();
  page.say("downloaded");
  document.hidden = true;
  mock.timers.tick(600_000);
  document.hidden = false;
  mock.timers.tick(59_000);
  assert.deepEqual(page.ways(), ["quick"]);
  mock.timers.tick(1000);
  assert.deepEqual([page.ways(), page.heard], [["quick", "plain"], []]);
  for (let second = 0; second < 180; second++) mock.timers.tick(1000);
  assert.deepEqual(page.heard, ["hang"]);
});

test("a killed tab is followed by the plain way, then by a page that only says so", async () => {
  assert.deepEqual((await open()).ways(), ["quick"]);
  assert.deepEqual((await open()).ways(), ["plain"]);
  const third = await open();
  assert.deepEqual([third.ways(), third.heard], [[], ["killed"]]);
  assert.equal(await healthyStart(), "plain");
});

test("a device on which only the quick way dies keeps to the plain one", async () => {
  for (let deaths = 0; deaths < 2; deaths++) {
    assert.deepEqual((await open()).ways(), ["quick"]);
    assert.equal(await healthyStart(), "plain");
  }
  assert.equal(await healthyStart(), "plain");
});

test("leaving, hiding, a second tab and a failed download are no deaths", async () => {
  (await open()).fire("pagehide");
  const hidden = await open();
  document.hidden = true;
  hidden.fire("visibilitychange");
  const offline = await open();
  offline.say("crashed", "TypeError: Load failed");
  assert.deepEqual([offline.ways(), offline.heard], [["quick"], ["download"]]);
  const held = [];
  navigator.locks = { request: async (name) => held.push({ name }), query: async () => ({ held }) };
  await open();
  assert.equal(await healthyStart(), "quick");
  delete navigator.locks;
});

test("every browser on an iPad or iPhone counts as WebKit, and no other does", () => {
  const apple = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
  const agents = {
    [`Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${apple} Version/18.3 Safari/605.1.15`]: true,
    [`Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) ${apple} CriOS/133.0 Safari/604.1`]: true,
    [`Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) ${apple} Mobile/15E148`]: true,
    "Mozilla/5.0 (Macintosh) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0": false,
    "Mozilla/5.0 (Macintosh; rv:135.0) Gecko/20100101 Firefox/135.0": false,
  };
  assert.deepEqual(Object.keys(agents).map(isWebKit), Object.values(agents));
});

test("the build refuses a Pyodide that goes round the guard, or has a new module", () => {
  const module = (name, encoding) => Buffer.from(`\0asm\x01\0\0\0${name}`).toString(encoding);
  const [known, all] = [GC_MODULES.map((name) => module(name, "hex")), new Set(GC_MODULES)];
  checkGuard(known, all);
  assert.throws(() => checkGuard(known, new Set(GC_MODULES.slice(1))), /never met trampoline/);
  for (const encoding of ["hex", "base64"])
    assert.throws(() => checkGuard([...known, module("novel", encoding)], all), /new to the guard/);
});
