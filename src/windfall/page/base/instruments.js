// The music's instruments. A note is one oscillator and its envelope, which costs next to nothing.

/** @import { Bar, Instrument } from "./score.js" */

/** The strength of each harmonic, the loudness, and the seconds that it takes to swell and to fade.
 * @type {Record<Instrument, {harmonics: number[], level: number, swell: number, fade: number}>} */
const INSTRUMENTS = {
  bell: { harmonics: [1, 0.12, 0, 0.07], level: 0.075, swell: 0.008, fade: 0.45 },
  flute: { harmonics: [1, 0.2, 0.06], level: 0.045, swell: 0.07, fade: 2.5 },
  harp: { harmonics: [1, 0.35, 0.12, 0.04], level: 0.036, swell: 0.012, fade: 0.5 },
  bass: { harmonics: [1, 0.5, 0.2], level: 0.05, swell: 0.02, fade: 0.7 },
};
/** How long a note rings on after its time, in seconds. */
const RING = 0.45;

/** Gives a way to play a bar into `out`, at a time on the audio's clock.
 * @type {(audio: BaseAudioContext, out: AudioNode) => (bar: Bar, time: number) => void} */
export function band(audio, out) {
  /** @type {Partial<Record<Instrument, PeriodicWave>>} */
  const waves = {};
  return ({ notes }, time) => {
    for (const { instrument, pitch, at, length } of notes) {
      const { harmonics, level, swell, fade } = INSTRUMENTS[instrument];
      waves[instrument] ??= new PeriodicWave(audio, { imag: [0, ...harmonics] });
      const frequency = 440 * 2 ** ((pitch - 69) / 12);
      const source = new OscillatorNode(audio, { frequency, periodicWave: waves[instrument] });
      const [start, volume] = [time + at, new GainNode(audio, { gain: 0 })];
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(at ? level * 0.8 : level, start + swell)
        .setTargetAtTime(0, start + swell, fade)
        .setTargetAtTime(0, start + length, RING / 6);
      source.connect(volume).connect(out);
      source.start(start);
      source.stop(start + length + RING);
    }
  };
}
