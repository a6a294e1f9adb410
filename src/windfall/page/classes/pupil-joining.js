// Joining a class takes one tap: on your own name if the teacher has listed it, or else on Join.

import { call } from "../base/backend.js";
import { button, field, fill, h, refill } from "../base/dom.js";
import { languageButton } from "../base/languages.js";
import { LONGEST_NAME } from "../base/limits.js";
import { actions, go, panel, showPage } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { heldTokens, ownToken } from "./pupil-tokens.js";
import { called, squirrels } from "./pupil-waiting.js";

/** @import { PupilView } from "../base/wire.js" */

/** @param {import("../base/types.js").Visit} visit @param {PupilView} first @param {string} address
 * @returns {import("./pupil.js").Redraw} */
export function showJoining(visit, first, address) {
  const class_id = first.id;
  const status = h("p", { role: "alert", class: "centred" });

  /** The name last tapped. If the answer was lost it is taken, but must stay there to tap again.
   * @type {string | undefined} */
  let tried;

  /** @param {{name?: string, pupil_id?: string}} who */
  async function join(who) {
    tried = who.pupil_id;
    const how = { token: heldTokens(class_id).invitation, signal: visit.signal };
    try {
      await call("join_class", { class_id, token: ownToken(class_id), ...who }, how);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = who.pupil_id ? t("pupil.taken") : t("pupil.full");
      const text = error.status === 422 ? refused : t("pupil.again");
      fill(status, text);
      return void speak(text);
    }
    go(address);
  }

  const name = h("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const joinButton = button(t("join.go"), () => join({ name: name.value }), {
    icon: "play",
    kind: "go big",
  });
  name.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) joinButton.click();
  };
  const names = h("div", { class: "pupil-names" });
  const listed = panel(t("pupil.tap"), names);
  const [ask, typing] = [h("h2"), h("div", { class: "stack" })];
  fill(typing, field(t("pupil.name"), name), actions(joinButton));
  const back = h("p", { class: "small" }, t("pupil.returning"));
  const welcome = squirrels("happy");
  const newcomer = panel("", welcome, ask, typing, back);
  showPage(visit, first.name || t("pupil.title"), [listed, newcomer, status], {
    kind: "pupil",
    tools: [languageButton(true)],
  });
  speak(t(first.vacant.length ? "pupil.tap" : "pupil.join.spoken"));

  /** A name keeps its place when it is taken, or the next would slide under a child's finger.
   * @type {Map<string, HTMLElement>} */
  const offered = new Map();
  return ({ vacant, full, round }) => {
    const before = offered.size;
    for (const pupil of vacant) {
      const pick = offered.get(pupil.id) ?? button("", () => join({ pupil_id: pupil.id }));
      if (pick.textContent !== called(pupil)) fill(pick, called(pupil));
      offered.set(pupil.id, pick);
    }
    for (const [id, pick] of offered)
      pick.toggleAttribute("disabled", id !== tried && !vacant.some((pupil) => pupil.id === id));
    if (offered.size > before) refill(names, ...offered.values());
    listed.hidden = !offered.size;
    // With names on offer, nothing else may look like the thing to tap.
    for (const look of ["go", "big"]) joinButton.classList.toggle(look, !offered.size);
    welcome.hidden = offered.size > 0;
    typing.hidden = full;
    back.hidden = !round;
    fill(ask, t(full ? "pupil.full" : offered.size ? "pupil.unlisted" : "pupil.hello"));
  };
}
