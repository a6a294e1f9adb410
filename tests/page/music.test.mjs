// The tunes as they are written, and when they play, on a clock that the tests turn.

import "./page.mjs";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { arrange } from "../../src/windfall/page/base/score.js";
import { TUNES } from "../../src/windfall/page/base/tunes.js";

/** When each note starts, and the level that each tune's volume is heading for. */
const heard = { starts: [], levels: new Map() };
class Gain {
  gain = {
    setValueAtTime: () => this.gain,
    linearRampToValueAtTime: () => this.gain,
    setTargetAtTime: (level) => {
      if (heard.levels.has(this)) heard.levels.set(this, level);
      return this.gain;
    },
  };
  connect(next) {
    if (next === "loudspeaker") heard.levels.set(this, 0);
    return next;
  }
}
let utterance;
const listeners = new EventTarget();
document.addEventListener = listeners.addEventListener.bind(listeners);
Object.assign(globalThis, {
  addEventListener: document.addEventListener,
  GainNode: Gain,
  PeriodicWave: class {},
  OscillatorNode: class extends Gain {
    start = (time) => heard.starts.push(time);
    stop() {}
  },
  AudioContext: class {
    destination = "loudspeaker";
    state = "running";
    get currentTime() {
      return Date.now() / 1000;
    }
    async suspend() {}
  },
  SpeechSynthesisUtterance: class {},
  speechSynthesis: Object.assign(new EventTarget(), {
    speaking: true,
    getVoices: () => [{ lang: "en", localService: true }],
    speak(next) {
      utterance = next;
    },
    cancel() {},
  }),
});
mock.timers.enable({ apis: ["setTimeout", "Date"] });
const { playMusic, setMusic } = await import("../../src/windfall/page/base/music.js");
const { setMuted, speak } = await import("../../src/windfall/page/base/sound.js");
const { fitMusic } = await import("../../src/windfall/page/table/listening.js");

const happen = (type) => listeners.dispatchEvent(new Event(type));
const loudness = () => [...heard.levels.values()].reduce((sum, level) => sum + level, 0);

/** When the notes start that are played in the next so many seconds. */
function listen(seconds) {
  heard.starts = [];
  for (let tenth = 0; tenth < seconds * 10; tenth++) mock.timers.tick(100);
  return heard.starts;
}

const plays = () => listen(6).length > 0 && loudness() > 0;
const isSilent = () => listen(6).length === 0 && loudness() === 0;

let screen;
beforeEach(() => {
  screen = new AbortController();
});
afterEach(() => screen.abort());

const KEYS = { "little-orchard": 7, acorns: 5, orchard: 2, garden: 0, party: 0 };
const MAJOR = [0, 2, 4, 5, 7, 9, 11];

for (const [name, tune] of Object.entries(TUNES))
  test(`the tune for ${name} keeps its key and its time, fits its chords, and comes home`, () => {
    const bars = arrange(tune);
    const degree = ({ pitch }) => (pitch - KEYS[name]) % 12;
    for (const phrase of Object.values(tune.phrases)) assert.equal(phrase.split("|").length, 4);
    for (const { notes, length } of bars.slice(0, -1)) {
      assert.equal(length, tune.backing.split(" ").length * tune.quaver);
      for (const note of notes) {
        assert.ok(MAJOR.includes(degree(note)) && note.pitch >= 48 && note.pitch <= 81);
        assert.ok(note.at + note.length < length + 1e-9);
      }
    }
    const verse = bars.slice(0, 32).map(({ notes }) => ({
      bass: degree(notes[0]),
      melody: notes.filter(({ instrument }) => instrument === "bell").map(degree),
    }));
    for (const { bass, melody } of verse)
      assert.ok([0, 3, 4, 7].includes((melody[0] + 12 - bass) % 12));
    assert.deepEqual([verse[7].bass, verse[31].bass, verse[31].melody.at(-1)], [7, 0, 0]);
    assert.ok(bars.reduce((sum, { length }) => sum + length, 0) > 240);
  });

test("music waits for a gesture, keeps strict time, and ends with its screen", () => {
  playMusic("acorns", screen.signal);
  assert.ok(isSilent());
  happen("click");
  const starts = listen(60);
  const quavers = starts.map((time) => (time - starts[0]) / TUNES.acorns.quaver);
  assert.ok(quavers.every((count) => Math.abs(count - Math.round(count)) < 1e-6));
  assert.ok(Math.abs(Math.max(...starts) - Date.now() / 1000) < 4);
  const begun = heard.levels.size;
  playMusic("acorns", screen.signal);
  assert.equal(heard.levels.size, begun);
  playMusic("party", screen.signal);
  assert.deepEqual([heard.levels.size, loudness()], [begun + 1, 1]);
  screen.abort();
  assert.ok(isSilent());
});

test("it ducks until the last thing has been said", async () => {
  happen("click");
  playMusic("garden", screen.signal);
  const [first, cutOff] = [speak("One"), utterance];
  const second = speak("Two");
  cutOff.onerror();
  await first;
  assert.ok(loudness() < 0.5);
  utterance.onend();
  await second;
  assert.equal(loudness(), 1);
});

test("it stops for its switch, the mute, a hidden page and a long rest, and comes back", () => {
  function hide(hidden) {
    document.hidden = hidden;
    happen("visibilitychange");
  }
  happen("click");
  playMusic("orchard", screen.signal);
  const rest = (resting) => (resting ? listen(190) : happen("keydown"));
  for (const silence of [(off) => setMusic(!off), setMuted, hide, rest]) {
    silence(true);
    assert.ok(isSilent());
    silence(false);
    assert.ok(plays());
  }
});

test("a class's table and a lesson's have none", () => {
  happen("click");
  const table = { game: "acorns", lobby: "", settings: {} };
  for (const among of [{ lobby: "class" }, { settings: { lesson: true } }]) {
    fitMusic({ ...table, ...among }, true, screen.signal);
    assert.ok(isSilent());
  }
  fitMusic(table, true, screen.signal);
  assert.ok(plays());
});
