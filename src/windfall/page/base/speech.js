// Spoken prompts, in the voice that was chosen, or the plainest. The games work without any.

import { recall, remember } from "./storage.js";
import { language, plain } from "./words.js";

/** Apple's joke and robot voices, which it lists among the rest. Their names are translated, so
 * their identifiers are here too. */
const NOVELTY = new RegExp(
  `\\b(${[
    "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester",
    "Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox",
    "eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley",
  ].join("|")})\\b`,
  "i",
);

/** @type {(tag: string) => string} */
const normal = (tag) => tag.toLowerCase().replace("_", "-"); // Android writes `en_GB`.

/** Lower is better: not a novelty, then the browser's own region, then the device's default.
 * @type {(voice: SpeechSynthesisVoice) => number} */
function rank({ name, voiceURI, lang, default: usual }) {
  const regions = [...navigator.languages, "pt-BR"].map(normal); // The Portuguese leans to Brazil.
  const region = regions.includes(normal(lang)) ? regions.indexOf(normal(lang)) : regions.length;
  return (NOVELTY.test(`${name} ${voiceURI}`) ? 1000 : 0) + 2 * region + (usual ? 0 : 1);
}

const voices = () => window.speechSynthesis?.getVoices() ?? [];

/** Best first, and only those said to be local: the others send their text to a remote service. */
export const localVoices = () =>
  voices()
    .filter(({ localService, lang }) => localService && normal(lang).split("-")[0] === language)
    .sort((one, other) => rank(one) - rank(other));

/** For each language, its voice's identifier. @type {() => Record<string, string>} */
const chosen = () => ({ ...recall("voices", {}) });

/** @param {string} voiceURI */
export const chooseVoice = (voiceURI) => remember("voices", { ...chosen(), [language]: voiceURI });

/** @returns {SpeechSynthesisVoice | undefined} */
export function currentVoice() {
  const [local, wanted] = [localVoices(), chosen()[language]];
  return (wanted && local.find(({ voiceURI }) => voiceURI === wanted)) || local[0];
}

let unlocked = false;
/** A prompt that came before the browser had listed its voices. */
let unsaid = "";

/** @type {(text: string, voice?: SpeechSynthesisVoice) => Promise<unknown>} */
function utter(text, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  if (voice) Object.assign(utterance, { voice, lang: voice.lang });
  utterance.rate = 0.95;
  utterance.onstart = () => {
    unlocked = true;
  };
  if (speechSynthesis.paused) speechSynthesis.resume();
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    setTimeout(resolve, 700 + text.length * 120); // Safari does not always report the end.
  });
}

/** WebKit drops all speech, and reports nothing, until it has been asked for some inside a gesture.
 * So call this in every gesture: it says nothing aloud, until an utterance has really started. */
export function unlockSpeech() {
  if (unlocked || !window.speechSynthesis || speechSynthesis.speaking) return;
  const voice = currentVoice();
  if (voice || !voices().length) utter("", voice);
}

export function hush() {
  unsaid = "";
  window.speechSynthesis?.cancel();
}

/** Tells of each `change` in `isSpeaking`. */
export const speaker = new EventTarget();
/** One that is cut off ends only after the next has begun. */
let utterances = 0;

export const isSpeaking = () => utterances > 0;

/** @param {number} more */
function countUtterances(more) {
  utterances += more;
  speaker.dispatchEvent(new Event("change"));
}

/** Resolves when it has been said. @type {(text: string) => Promise<void>} */
export async function say(text) {
  const voice = currentVoice();
  if (voice) {
    hush();
    const said = utter(plain(text), voice);
    countUtterances(1);
    await said;
    countUtterances(-1);
  } else unsaid = text;
}

window.speechSynthesis?.addEventListener("voiceschanged", () => unsaid && say(unsaid));

// Speech that a call or a locked screen cuts off can block all that follows it.
document.addEventListener("visibilitychange", () => {
  unlocked = false;
  if (document.hidden) hush();
});
