// Speech and effects, against the stand-in for an iPad.

import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { runInThisContext } from "node:vm";
import { SQUIRRELS } from "../../src/windfall/page/art/woodland.js";

/** Takes any call, and gives itself back. */
const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });
class AudioNode {
  constructor(context) {
    Object.assign(this, { context, frequency: anything, gain: anything });
  }
  connect = (next) => next;
  start() {}
}
const listeners = new EventTarget();
document.addEventListener = listeners.addEventListener.bind(listeners);
Object.assign(globalThis, {
  addEventListener: document.addEventListener,
  requestAnimationFrame: (job) => setTimeout(job),
  speechSynthesis: Object.assign(new EventTarget(), { cancel() {} }),
  AudioContext: class {},
  AudioScheduledSourceNode: AudioNode,
  OscillatorNode: AudioNode,
  BiquadFilterNode: AudioNode,
  GainNode: AudioNode,
});
runInThisContext(readFileSync(new URL("../browser/ipad.js", import.meta.url), "utf8"));
const { afterFrame } = await import("../../src/windfall/page/base/motion.js");
const { callOf, hush, play, setMuted, speak } = await import(
  "../../src/windfall/page/base/sound.js"
);

const VOICES = [
  ...["Albert", "Bad News", "Bubbles", "Zarvox"].map((name) => ({ name, lang: "en-US" })),
  { name: "Eddy (English (UK))", lang: "en-GB" },
  { name: "Glocken", voiceURI: "com.apple.speech.synthesis.voice.Bells", lang: "en-US" },
  { name: "Oma", voiceURI: "com.apple.eloquence.en-GB.Grandma", lang: "en-GB" },
  { name: "Anna", lang: "de-DE" },
  { name: "Remote", lang: "en-IE", localService: false },
  { name: "Karen", lang: "en-AU" },
  { name: "Daniel", lang: "en_GB" },
  { name: "Samantha", lang: "en-US" },
];

function happen(type) {
  globalThis.event = { type, isTrusted: true };
  listeners.dispatchEvent(new Event(type));
  globalThis.event = undefined;
}

const said = () => ipad.heard.flatMap(({ text }) => text ?? []);

async function chimes() {
  ipad.heard = [];
  play("chime");
  await new Promise(afterFrame);
  return ipad.heard.includes("effect");
}

beforeEach(async () => {
  await new Promise(afterFrame);
  hush();
  localStorage.clear();
  Object.assign(ipad, { heard: [], voices: [], locked: true });
  happen("visibilitychange");
});

test("a prompt that is out of date is not spoken when the voices come", () => {
  happen("click");
  speak("Roll");
  hush();
  ipad.list(VOICES);
  assert.deepEqual(said(), []);
});

test("speech is unlocked again until it really is", () => {
  ipad.list(VOICES);
  happen("keydown"); // Which the stand-in does not count as a gesture.
  speak("One");
  happen("click");
  speak("Two");
  assert.deepEqual(said(), ["Two"]);
});

test("the voice is a plain local one of the browser's region", () => {
  ipad.list(VOICES);
  happen("click");
  for (const locale of ["en-US", "en-GB", "en-IE"]) {
    navigator.languages = [locale];
    speak("Hi");
  }
  assert.deepEqual(
    ipad.heard.map(({ voice }) => voice),
    ["Samantha", "Daniel", "Karen"],
  );
});

test("effects play with the silent switch on, and the mute gives the audio back", async () => {
  happen("click");
  assert.ok(await chimes());
  setMuted(true);
  assert.ok(!(await chimes()));
  assert.equal(navigator.audioSession.type, "auto");
});

test("effects come back with the next tap after an interruption", async () => {
  happen("click");
  for (const state of ["interrupted", "suspended", "closed"]) {
    ipad.contexts.at(-1).shown = state;
    assert.ok(!(await chimes()));
    happen("click");
    assert.ok(await chimes());
  }
});

test("sound comes back with the page", async () => {
  ipad.list(VOICES);
  happen("click");
  await speak("One");
  ipad.locked = true;
  ipad.contexts.at(-1).shown = "interrupted";
  happen("visibilitychange");
  assert.ok(await chimes());
  happen("click");
  speak("Two");
  assert.deepEqual(said(), ["Two"]);
});

test("each squirrel has a call of its own", () => {
  assert.deepEqual(SQUIRRELS.map(callOf), SQUIRRELS);
});
