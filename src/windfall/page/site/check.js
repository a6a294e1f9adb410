// Check this device: what works here, and a report to send to whoever can help.

import { copyButton } from "../base/copy.js";
import { button, download, h } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { muted, play, setMuted } from "../base/sound.js";
import { currentVoice, say } from "../base/speech.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { checkStart, checkStorage, report } from "./findings.js";

/** @import { Finding, Findings, Part } from "./findings.js" */

const SIGNS = { works: "✓", fails: "✗", running: "…", untried: "?" };
const SOUND_LASTS = 2000;

function playSound() {
  if (muted()) {
    setMuted(false);
    setTimeout(() => setMuted(true), SOUND_LASTS);
  }
  play("party");
}

/** What only a person can judge. @type {Partial<Record<Part, () => unknown>>} */
const TRIALS = {
  file: () => download("windfall-check.txt", new Blob(["Windfall\n"], { type: "text/plain" })),
  sound: playSound,
  speech: () => void say(t("voice.sample")),
};

/** @type {(part: Part, finding: Finding, note: (finding: Finding) => void) => HTMLElement} */
function row(part, { state, advice }, note) {
  const trial = TRIALS[part];
  const asking = trial && state === "running";
  function attempt() {
    if (part === "speech" && !currentVoice())
      return note({ state: "fails", advice: () => t("voice.none") });
    note({ state: "running" });
    return trial?.();
  }
  return h(
    "li",
    { key: part, class: state },
    h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[state]),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t(`check.${part}`)),
      h("p", { role: "status" }, asking ? t(`check.${part}.ask`) : t(`check.state.${state}`)),
      advice && h("p", { class: "small" }, advice()),
    ),
    trial &&
      actions(
        asking && button(t("check.yes"), () => note({ state: "works" }), { kind: "go" }),
        asking && button(t("check.no"), () => note({ state: "fails" })),
        button(t("check.try"), attempt),
      ),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("site/check.css");
  /** @type {Findings} */
  const findings = {
    start: { state: "running" },
    storage: { state: "running" },
    file: { state: "untried" },
    sound: { state: "untried" },
    speech: { state: "untried" },
  };
  /** @type {(part: Part) => (finding: Finding) => void} */
  const note = (part) => (finding) => {
    findings[part] = finding;
    redraw();
  };
  const parts = /** @type {Part[]} */ (Object.keys(findings));
  function draw() {
    const [rows, text] = [
      parts.map((part) => row(part, findings[part], note(part))),
      report(findings),
    ];
    return page(t("check.title"), [
      panel("", h("ul", { class: "checks" }, rows)),
      panel(
        t("check.report"),
        h("p", {}, t("check.report.about")),
        h("pre", { class: "check-report", lang: "en", dir: "ltr", translate: "no" }, text),
        actions(copyButton(t("check.copy"), text, "go")),
      ),
    ]);
  }
  const redraw = view(visit.root, draw, visit.signal);
  checkStart(visit.signal).then(note("start"));
  checkStorage().then(note("storage"));
}
