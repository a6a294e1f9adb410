// Background music: when it plays, and how loudly. A screen only says which tune is its own.

import { band } from "./instruments.js";
import { arrange } from "./score.js";
import { audible, loudspeaker } from "./sound.js";
import { isSpeaking, speaker } from "./speech.js";
import { recall, remember } from "./storage.js";
import { TUNES } from "./tunes.js";

/** Milliseconds with no tap or key, after which nobody is taken to be listening. */
const LONG_REST = 180_000;
const UNDER_SPEECH = 0.3;
/** Seconds by which a bar is handed to the audio thread early, so that a busy page cannot trip it. */
const AHEAD = 0.8;

/** One tune, from its first bar until it is stopped. The page wakes once a bar. */
class Recital {
  #next = 0;
  #timer = 0;

  /** @param {AudioContext} audio @param {string} tune */
  constructor(audio, tune) {
    this.audio = audio;
    this.tune = tune;
    this.bars = arrange(TUNES[tune]);
    this.volume = new GainNode(audio, { gain: 0 });
    this.volume.connect(audio.destination);
    this.play = band(audio, this.volume);
    this.due = audio.currentTime + AHEAD;
    this.duck();
    this.#wait();
  }

  /** It gives way at once, and comes back too slowly to swell between two sentences. */
  duck() {
    const [level, seconds] = isSpeaking() ? [UNDER_SPEECH, 0.06] : [1, 0.9];
    this.volume.gain.setTargetAtTime(level, this.audio.currentTime, seconds);
  }

  stop() {
    clearTimeout(this.#timer);
    this.volume.gain.setTargetAtTime(0, this.audio.currentTime, 0.15);
  }

  #wait() {
    const seconds = Math.max(0, this.due - AHEAD - this.audio.currentTime);
    this.#timer = setTimeout(() => this.#playBar(), seconds * 1000);
  }

  #playBar() {
    settle();
    if (recital !== this) return;
    const bar = this.bars[this.#next++ % this.bars.length];
    // After a stall the tune goes on late, or the notes that it missed would all sound at once.
    const time = Math.max(this.due, this.audio.currentTime);
    this.play(bar, time);
    this.due = time + bar.length;
    this.#wait();
  }
}

/** @type {Recital | undefined} */
let recital;
/** @type {{tune: string, signal: AbortSignal} | undefined} */
let wanted;
let lastGesture = Date.now();

export const musicIsOn = () => recall("music", true);

/** @param {boolean} on */
export function setMusic(on) {
  remember("music", on);
  settle();
}

/** Start, change or stop the music, to fit how things are. */
function settle() {
  const heard = musicIsOn() && !document.hidden && Date.now() - lastGesture < LONG_REST;
  const audio = heard && wanted && !wanted.signal.aborted ? audible() : undefined;
  if (recital?.audio === audio && recital?.tune === wanted?.tune) return;
  recital?.stop();
  recital = audio && wanted && new Recital(audio, wanted.tune);
}

/** Play one of `TUNES` in place of any other, until the signal is aborted.
 * @type {(tune: string, signal: AbortSignal) => void} */
export function playMusic(tune, signal) {
  if (signal.aborted) return;
  wanted = tune in TUNES ? { tune, signal } : undefined;
  signal.addEventListener("abort", settle);
  settle();
}

loudspeaker.addEventListener("gesture", () => {
  lastGesture = Date.now();
  settle();
});
loudspeaker.addEventListener("change", settle);
speaker.addEventListener("change", () => recital?.duck());
document.addEventListener("visibilitychange", settle);
