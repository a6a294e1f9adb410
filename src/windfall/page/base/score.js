// A tune, arranged: which instrument plays which note, and when.

/** @import { Phrases, Tune } from "./tunes.js" */

/** @typedef {"bell" | "flute" | "harp" | "bass"} Instrument */
/** `pitch` is a MIDI number. Times are in seconds, from the start of the bar.
 * @typedef {{instrument: Instrument, pitch: number, at: number, length: number}} Note */
/** @typedef {{notes: Note[], length: number}} Bar */

/** @type {(keyof Phrases)[]} */
const VERSE = ["theme", "question", "theme", "answer", "away", "back", "theme", "answer"];
/** No two verses running sound alike, and between them the melody rests.
 * @type {[Instrument | null, (keyof Phrases)[]][]} */
const ARRANGEMENT = [
  ["bell", VERSE],
  [null, ["theme", "answer"]],
  ["flute", VERSE],
  [null, ["away", "back"]],
  ["harp", VERSE.slice(0, 4)],
  ["flute", ["away", "back"]],
  ["bell", ["theme", "answer"]],
  [null, VERSE.slice(4)],
];
/** The lowest bass note, which a tablet can still sound, and the lowest of the chord above it. */
const [BASS, CHORD] = [48, 55];

/** Semitones above C. @type {(name: string) => number} */
const stepOf = (name) =>
  "C D EF G A B".indexOf(name[0]) + Number(name[1] === "#") - Number(name[1] === "b");

/** @type {(note: string) => number} */
const pitchOf = (note) => stepOf(note) + 12 * (Number(note.at(-1)) + 1);

/** Its bass, and its three notes kept within one octave, so that chords change by small steps.
 * @type {(chord: string) => number[]} */
function voiced(chord) {
  const root = stepOf(chord);
  const triad = [0, chord.endsWith("m") ? 3 : 4, 7].map(
    (interval) => CHORD + ((root + interval + 60 - CHORD) % 12),
  );
  return [BASS + root, ...triad.sort((a, b) => a - b)];
}

/** What is struck in a bar, and for how long.
 * @type {(signs: string[], quaver: number) => {sign: string, at: number, length: number}[]} */
const struck = (signs, quaver) =>
  signs.flatMap((sign, n) => {
    const held = [...signs.slice(n + 1), "."].findIndex((next) => next !== "-");
    return "-.".includes(sign) ? [] : { sign, at: n * quaver, length: (held + 1) * quaver };
  });

/** @type {(tune: Tune, written: string, lead: Instrument | null) => Bar} */
function barOf({ quaver, backing }, written, lead) {
  const [chord, ...signs] = written.trim().split(" ");
  const pitches = voiced(chord);
  /** @type {Note[]} */
  const notes = struck(backing.split(" "), quaver).flatMap(({ sign, ...time }) =>
    [...sign]
      .map(Number)
      .map((n) => ({ instrument: n ? "harp" : "bass", pitch: pitches[n], ...time })),
  );
  if (lead)
    for (const { sign, ...time } of struck(signs, quaver))
      notes.push({ instrument: lead, pitch: pitchOf(sign), ...time });
  return { notes, length: signs.length * quaver };
}

/** Every bar, with a breath at the end before it all comes round again.
 * @type {(tune: Tune) => Bar[]} */
export function arrange(tune) {
  const bars = ARRANGEMENT.flatMap(([lead, phrases]) =>
    phrases.flatMap((name) => tune.phrases[name].split("|")).map((bar) => barOf(tune, bar, lead)),
  );
  return [...bars, { notes: [], length: 4 * bars[0].length }];
}
