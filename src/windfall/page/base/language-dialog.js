// The dialog where a grown-up picks this device's language, and the voice that speaks it.

import { translation } from "./backend.js";
import { openDialog } from "./dialogs.js";
import { button, field, h, select } from "./dom.js";
import { actions } from "./page.js";
import { chooseVoice, currentVoice, hush, localVoices, say } from "./speech.js";
import { remember } from "./storage.js";
import { useStylesheet } from "./stylesheet.js";
import { view } from "./view.js";
import { language, setWords, t } from "./words.js";

let lastPicked = "";

/** The screen is drawn again with no reload, which would lose games that a browser cannot store.
 * @param {string} code */
async function pick(code) {
  lastPicked = code;
  const words = await translation(code);
  if (code !== lastPicked) return;
  remember("language", code);
  hush();
  setWords(words);
  dispatchEvent(new Event("windfall.translated"));
}

/** @param {[string, string]} language */
function choice([code, name]) {
  /** @type {import("./dom.js").Look} */
  const look = code === language ? { icon: "tick", kind: "go", pressed: true } : { pressed: false };
  const element = button(name, () => pick(code), look);
  element.lang = code;
  return element;
}

const howToAdd = () =>
  h(
    "details",
    {},
    h("summary", {}, t("voice.add")),
    h(
      "ul",
      { class: "small points" },
      [t("voice.add.apple"), t("voice.add.android"), t("voice.add.windows")].map((steps) =>
        h("li", {}, steps),
      ),
    ),
    h("p", { class: "small" }, t("voice.add.after")),
  );

function voiceChoice() {
  const current = currentVoice();
  if (!current) return [h("p", {}, t("voice.none")), howToAdd()];
  const sample = () => void say(t("voice.sample"));
  function onchange(/** @type {{target: HTMLSelectElement}} */ { target }) {
    chooseVoice(target.value);
    sample();
  }
  const voices = select(
    t("voice.label"),
    localVoices().map(({ voiceURI, name }) => [voiceURI, name]),
    { value: current.voiceURI, onchange },
  );
  const listen = button(t("voice.try"), sample, { icon: "speak" });
  return [h("div", { class: "fields" }, field(t("voice.label"), voices), listen), howToAdd()];
}

/** @param {Record<string, string>} languages */
export async function openLanguages(languages) {
  await useStylesheet("base/language.css");
  const [voice, open] = [h("div", { class: "voice" }), new AbortController()];
  const redraw = view(voice, voiceChoice, open.signal);
  const dialog = openDialog(
    t("language.title"),
    [
      h("div", { class: "languages" }, Object.entries(languages).map(choice)),
      h("p", { class: "small" }, t("language.about")),
      voice,
      actions(button(t("close"), () => dialog.close())),
    ],
    "reading",
  );
  // A browser may list its voices only some time after it is first asked.
  window.speechSynthesis?.addEventListener("voiceschanged", redraw, { signal: open.signal });
  dialog.onclose = () => open.abort();
}
