// A stand-in for an iPad's speech and audio. What a person would have heard is in `ipad.heard`.

const ipad = { heard: [], voices: [], locked: true, gestures: ["touchend", "click"], contexts: [] };
window.ipad = ipad;
const inGesture = () => window.event?.isTrusted && ipad.gestures.includes(window.event.type);

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
speechSynthesis.getVoices = () => ipad.voices;
speechSynthesis.speak = (utterance) => {
  if (inGesture()) ipad.locked = false;
  if (ipad.locked) return; // Dropped, with no event.
  if (utterance.text) ipad.heard.push({ text: utterance.text, voice: utterance.voice.name });
  setTimeout(() => {
    utterance.onstart?.();
    utterance.onend?.();
  });
};
ipad.list = (voices) => {
  ipad.voices = voices.map((voice) => ({ localService: true, default: true, ...voice }));
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};

// The silent switch is on.
Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
window.AudioContext = class extends AudioContext {
  shown = "suspended";
  constructor() {
    super();
    ipad.contexts.push(this);
  }
  get state() {
    return this.shown;
  }
  async resume() {
    if (this.shown === "interrupted" || (this.shown === "suspended" && inGesture()))
      this.shown = "running";
  }
  async suspend() {
    this.shown = "suspended";
  }
};
AudioScheduledSourceNode.prototype.stop = function () {
  if (this.context.state === "running" && navigator.audioSession.type === "playback")
    ipad.heard.push("effect");
};
