import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { stayAwake } from "../../src/windfall/page/base/awake.js";

/** A table on a device that refuses its first `refusals` requests. */
function table(refusals = 0) {
  const [locks, leaving] = [[], new AbortController()];
  async function request() {
    if (refusals-- > 0) throw new DOMException("No gesture", "NotAllowedError");
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  }
  globalThis.document = new EventTarget();
  Object.defineProperty(globalThis, "navigator", {
    value: { wakeLock: { request } },
    configurable: true,
  });
  stayAwake(leaving.signal);
  async function heldAfter(...events) {
    for (const name of events) document.dispatchEvent(new Event(name));
    await settled();
    return locks.filter(({ released }) => !released).length;
  }
  return { locks, leaving, heldAfter };
}

test("one lock is held, taken again when the page returns, and released on leaving", async () => {
  const { locks, leaving, heldAfter } = table();
  assert.equal(await heldAfter("pointerup", "pointerup"), 1);
  document.hidden = true;
  locks[0].release();
  assert.equal(await heldAfter("visibilitychange"), 0);
  document.hidden = false;
  assert.equal(await heldAfter("visibilitychange"), 1);
  leaving.abort();
  assert.equal(await heldAfter("visibilitychange", "pointerup"), 0);
});

test("a lock that arrives after leaving is released", async () => {
  const { locks, leaving, heldAfter } = table();
  leaving.abort();
  assert.deepEqual([await heldAfter(), locks.length], [0, 1]);
});

test("a refusal is tried again at the next tap, and a missing lock is no error", async () => {
  const { locks, heldAfter } = table(1);
  assert.deepEqual([await heldAfter(), await heldAfter("pointerup")], [0, 1]);
  locks[0].release();
  delete navigator.wakeLock;
  assert.equal(await heldAfter("pointerup"), 0);
});
