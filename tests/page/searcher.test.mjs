// The Searcher's queue, against a stand-in for its worker.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Searcher } from "../../src/windfall/page/site/searcher.js";

let workers, searcher;

class StandIn {
  jobs = [];
  ended = false;
  constructor() {
    workers.push(this);
  }
  postMessage(message) {
    if (this.start) this.jobs.push(message);
    else this.start = message;
  }
  terminate() {
    this.ended = true;
  }
  say(data) {
    this.onmessage({ data });
  }
}

beforeEach(() => {
  globalThis.Worker = StandIn;
  [workers, searcher] = [[], new Searcher(() => ({ way: "quick", compiled: "Python" }))];
});

function ask(job) {
  const [controller, reports] = [new AbortController(), []];
  const answer = searcher.run(job, controller.signal, (report) => reports.push(report));
  return { answer, reports, stop: () => controller.abort(new Error("stopped")) };
}

test("jobs go to one worker in turn, and each hears only its own progress", async () => {
  searcher.warm();
  const [first, second] = [ask(1), ask(2)];
  assert.deepEqual(workers[0].jobs, [1]);
  workers[0].say({ progress: "halfway" });
  workers[0].say({ answer: "one" });
  first.stop();
  workers[0].say({ answer: "two" });
  assert.deepEqual([await first.answer, await second.answer], ["one", "two"]);
  assert.deepEqual([first.reports, second.reports], [["halfway"], []]);
  assert.deepEqual([workers.length, workers[0].ended], [1, false]);
});

test("stopping a job ends its worker, whose last words are not the next job's answer", async () => {
  const [first, second] = [ask(1), ask(2)];
  first.stop();
  workers[0].say({ answer: "one" });
  workers[1].say({ answer: "two" });
  await assert.rejects(first.answer, /stopped/);
  assert.deepEqual([workers[0].ended, workers[1].jobs, await second.answer], [true, [2], "two"]);
  assert.deepEqual(workers[1].start, { compiled: "Python" });
});

test("a job that is stopped before its turn never runs", async () => {
  const [first, second] = [ask(1), ask(2)];
  second.stop();
  await assert.rejects(second.answer, /stopped/);
  await assert.rejects(searcher.run(3, AbortSignal.abort(), () => {}));
  workers[0].say({ answer: "one" });
  assert.deepEqual([await first.answer, workers[0].jobs], ["one", [1]]);
});

test("a worker that fails or cannot load rejects its job, and the next gets a new one", async () => {
  const [first, second, third] = [ask(1), ask(2), ask(3)];
  workers[0].say({ failure: "out of memory" });
  workers[1].onerror(new Event("error"));
  workers[2].say({ answer: "three" });
  await assert.rejects(first.answer, /out of memory/);
  await assert.rejects(second.answer, /could not be loaded/);
  assert.equal(await third.answer, "three");
});

test("a browser that cannot make the worker rejects each job", async () => {
  globalThis.Worker = undefined;
  searcher.warm();
  await assert.rejects(ask(1).answer, TypeError);
  await assert.rejects(ask(2).answer, TypeError);
});
