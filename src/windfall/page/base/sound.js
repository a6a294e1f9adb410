// Small synthesised sounds and spoken prompts. The games work without either.

import { afterFrame } from "./motion.js";
import { hush, say, unlockSpeech } from "./speech.js";
import { recall, remember } from "./storage.js";

export { hush };

/** @type {AudioContext | undefined} */
let audio;

/** Tells of each `gesture`, and of each `change` in what `audible` gives. */
export const loudspeaker = new EventTarget();
const changed = () => loudspeaker.dispatchEvent(new Event("change"));

/** The audio, if it can be heard now. */
export const audible = () => (audio?.state === "running" && !muted() ? audio : undefined);

export const muted = () => recall("muted", false);

/** Opening the audio stalls the page, so that is done as this loads, and not in the next tap.
 * It is used once it runs, which on an iPad takes that tap. @type {AudioContext | undefined} */
let opened;
if (navigator.userActivation?.hasBeenActive && window.AudioContext && !muted()) {
  opened = new AudioContext();
  opened.onstatechange = () => opened?.state === "running" && wake();
}

/** @type {(mute: boolean) => void} */
export function setMuted(mute) {
  remember("muted", mute);
  if (mute) {
    hush();
    audio?.suspend().catch(() => {});
    setAudioSession("auto"); // So that the device's own music can play.
  } else wake();
  changed();
}

/** iOS's silent switch mutes the effects, though not speech, unless the session is for playback.
 * @type {(type: "auto" | "playback") => void} */
function setAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = type;
}

/** A call, an alarm or a locked screen stops the audio, and it does not start again by itself. */
function resume() {
  if (audio?.state !== "running" && !muted()) audio?.resume().catch(() => {});
}

function wake() {
  if (muted()) return;
  unlockSpeech();
  if (!window.AudioContext) return;
  setAudioSession("playback");
  if (!audio || audio.state === "closed") audio = opened ?? new AudioContext();
  opened = undefined;
  audio.onstatechange = changed;
  resume();
  loudspeaker.dispatchEvent(new Event("gesture"));
}

// Browsers allow sound only in a gesture, and differ on which event of a touch is one.
for (const gesture of ["pointerup", "touchend", "click", "keydown"])
  addEventListener(gesture, wake, { capture: true });
document.addEventListener("visibilitychange", () => document.hidden || resume());

/** One voice of a sound: its start and length in seconds, its pitch at each end, and its wave.
 * @typedef {[number, number, number, number, OscillatorType | "noise"]} Voice */

/** @type {(gap: number, ...pitches: number[]) => Voice[]} */
const tune = (gap, ...pitches) =>
  pitches.map((pitch, n) => [n * gap, gap * 2.2, pitch, pitch, "triangle"]);

/** Each squirrel's own call. @satisfies {Record<string, Voice[]>} */
const CALLS = {
  amelia: [0, 0.08, 0.16, 0.24].map((at) => [at, 0.06, 1300 + at * 900, 1900, "sine"]),
  emily: [
    [0, 0.2, 880, 1570, "sine"],
    [0.22, 0.26, 1570, 1050, "sine"],
  ],
  jack: [0, 0.11, 0.33].map((at) => [at, at > 0.2 ? 0.2 : 0.07, 520, 780 + at * 800, "triangle"]),
  oliver: [0, 0.2].map((at) => [at, 0.17 + at / 2, 660 - at * 650, 590 - at * 650, "triangle"]),
};

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  ...CALLS,
  chuckle: [0, 0.17, 0.34].map((at) => [at, 0.13, 330 - at * 150, 240, "triangle"]),
  growl: [[0, 0.5, 130, 85, "sawtooth"]],
  whoop: [0, 0.18, 0.36].map((at) => [at, 0.15, 380 + at * 500, 800 + at * 900, "sine"]),
  clink: [0, 0.1].map((at) => [at, 0.2, 2100, 2050, "sine"]),
  tap: [[0, 0.08, 520, 700, "sine"]],
  flip: [[0, 0.14, 1500, 3500, "noise"]],
  roll: [0, 0.14, 0.3, 0.42, 0.52, 0.6].map((at) => [at, 0.05, 420 - at * 200, 180, "triangle"]),
  caw: [0, 0.38].map((at) => [at, 0.28, 520, 330, "sawtooth"]),
  hush: [[0, 1.1, 3600, 2800, "noise"]],
  munch: [0, 0.16, 0.32].map((at) => [at, 0.09, 1300, 600, "noise"]),
  plop: [[0, 0.16, 300, 620, "sine"]],
  chime: tune(0.09, 659, 784, 1047),
  oops: [[0, 0.5, 620, 170, "triangle"]],
  hmm: [
    [0, 0.16, 392, 370, "sine"],
    [0.18, 0.26, 392, 494, "sine"],
  ],
  giggle: [0, 0.1, 0.2, 0.3].map((at) => [at, 0.08, 1100 - at * 600, 1400 - at * 600, "sine"]),
  whirr: [0, 0.06, 0.12, 0.18, 0.24, 0.3].map((at) => [at, 0.04, 500 + at * 1500, 600, "triangle"]),
  rustle: [0, 0.13, 0.28].map((at) => [at, 0.16, 2400, 4200, "noise"]),
  knock: [0, 0.14].map((at) => [at, 0.06, 340, 190, "triangle"]),
  pop: [
    [0, 0.07, 900, 300, "noise"],
    [0, 0.09, 700, 160, "sine"],
  ],
  yoohoo: [
    [0, 0.24, 740, 880, "sine"],
    [0.28, 0.36, 700, 660, "sine"],
  ],
  do: tune(0.2, 523),
  re: tune(0.2, 587),
  mi: tune(0.2, 659),
  so: tune(0.2, 784),
  la: tune(0.2, 880),
  party: tune(0.13, 523, 659, 784, 1047, 784, 1047, 1319),
  lullaby: tune(0.3, 523, 440, 392, 523),
};

/** @type {(squirrel: string) => keyof typeof SOUNDS} */
export const callOf = (squirrel) =>
  Object.hasOwn(CALLS, squirrel) ? /** @type {keyof typeof CALLS} */ (squirrel) : "giggle";

/** @type {(squirrel: string) => void} */
export const playCall = (squirrel) => play(callOf(squirrel));

/** @type {(name: keyof typeof SOUNDS) => void} */
export function play(name) {
  // Sounds made during an interruption would all play at once after it.
  if (!audio || audio.state === "interrupted" || muted()) return;
  const speaker = audio;
  afterFrame(() => {
    for (const voice of SOUNDS[name]) sing(speaker, voice);
  });
}

/** @type {(audio: AudioContext, voice: Voice) => void} */
function sing(audio, [delay, length, from, to, wave]) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
  const rough = wave === "noise" || wave === "sawtooth";
  const filter = new BiquadFilterNode(audio, {
    type: rough ? "bandpass" : "allpass",
    frequency: 1200,
  });
  const source = wave === "noise" ? noise(audio) : new OscillatorNode(audio, { type: wave });
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.22, start + length / 6)
    .linearRampToValueAtTime(0, end);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @type {(audio: AudioContext) => AudioBufferSourceNode} */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}

/** @type {Promise<unknown>} */
let saying = Promise.resolve();

/** Resolves when what is being said has been said. */
export const quiet = () => saying;

/** Say something that the whole room may hear. Resolves when it has been said.
 * @type {(text: string) => Promise<void>} */
export async function speak(text) {
  if (muted()) return;
  saying = say(text);
  await saying;
}
