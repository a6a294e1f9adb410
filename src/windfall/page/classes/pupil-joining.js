// Joining a class takes one tap: on your own name if the teacher has listed it, or else on Join.

import { call } from "../base/backend.js";
import { button, field, h, nameInput } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { actions } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { speak } from "../base/sound.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { squirrels } from "../lobby/away.js";
import { join, ticketOf } from "../lobby/tickets.js";
import { calledBy } from "../table/players.js";
import { pupilPage } from "./pupil-waiting.js";

/** @import { Classmate, PupilView } from "../base/wire.js" */

/** A name in `offered` keeps its place when it is taken, or the next would slide under a child's
 * finger. `tried` is the one last tapped: if its answer was lost, it must stay there to tap again.
 * @typedef {{offered: Map<string, Classmate>, typed: string, tried?: string, trouble: string}} Entries */
/** @typedef {(who: {name?: string, pupil_id?: string}) => Promise<void>} Enter */

/** @type {(view: PupilView, entries: Entries, enter: Enter) => HTMLElement} */
function namesPanel({ vacant }, { offered, tried }, enter) {
  const picks = [...offered.values()].map((pupil) => {
    const pick = button(calledBy(pupil), () => enter({ pupil_id: pupil.id }));
    pick.dataset.key = pupil.id;
    pick.toggleAttribute(
      "disabled",
      pupil.id !== tried && !vacant.some(({ id }) => id === pupil.id),
    );
    return pick;
  });
  const names = h("div", { class: "pupil-names" }, picks);
  return h("section", { class: "panel", key: "names" }, h("h2", {}, t("pupil.tap")), names);
}

/** @type {(view: PupilView, entries: Entries, enter: Enter) => HTMLElement} */
function newcomerPanel({ full, round }, entries, enter) {
  const listed = entries.offered.size > 0;
  const send = () => enter({ name: entries.typed });
  const name = nameInput({
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
      entries.typed = target.value;
    },
    onkeydown: onEnter,
  });
  // With names on offer, nothing else may look like the thing to tap.
  const go = button(t("join.go"), send, { icon: "play", kind: listed ? "" : "go big" });
  return h(
    "section",
    { class: "panel", key: "newcomer" },
    !listed && squirrels("happy"),
    h("h2", {}, t(full ? "pupil.full" : listed ? "pupil.unlisted" : "pupil.hello")),
    !full && h("div", { class: "stack" }, field(t("pupil.name"), name), actions(go)),
    round > 0 && h("p", { class: "small" }, t("pupil.returning")),
  );
}

/** @param {import("../base/types.js").Visit} visit @param {import("./pupil.js").Class} lobby
 * @returns {import("./pupil.js").Update} */
export function showJoining({ root, signal }, lobby) {
  /** @type {Entries} */
  const entries = { offered: new Map(), typed: "", trouble: "" };

  /** @type {Enter} */
  async function enter(who) {
    const { id } = lobby.news;
    const { invitation, tokens } = ticketOf(id);
    /** @param {string} token */
    const ask = (token) =>
      call("join_class", { class_id: id, token, ...who }, { token: invitation });
    entries.tried = who.pupil_id;
    try {
      await join(id, ask, tokens[0]?.token);
      await lobby.connect();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = who.pupil_id ? "pupil.taken" : "pupil.full";
      entries.trouble = error.status === 422 ? refused : "pupil.again";
      speak(t(entries.trouble));
      await redraw();
    }
  }

  function draw() {
    for (const pupil of lobby.news.vacant) entries.offered.set(pupil.id, pupil);
    return pupilPage(lobby.news, [
      entries.offered.size > 0 && namesPanel(lobby.news, entries, enter),
      newcomerPanel(lobby.news, entries, enter),
      h("p", { role: "alert", class: "centred" }, entries.trouble && t(entries.trouble)),
    ]);
  }
  const redraw = view(root, draw, signal);
  speak(t(entries.offered.size ? "pupil.tap" : "pupil.join.spoken"));
  return redraw;
}
