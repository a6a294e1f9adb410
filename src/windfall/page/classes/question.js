// The picture question, on a pupil's ending or over the pause. It is spoken, so it needs no reading.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { Refusal } from "../base/refusal.js";
import { play, speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { pictured, scene } from "../games/acorns/lesson-pictures.js";

/** `named` is the choice being read aloud. `readings` counts those begun and cut short.
 * @typedef {{round: number, loaded: Promise<void>, named?: string, unsent?: boolean, readings: number} & Partial<import("../base/wire.js").PupilsQuestion>} Asking */

/** The latest round's. A pupil has one answer a round, and a second tap changes it. */
export class Question {
  /** @type {Asking | undefined} */
  #asking;
  /** @type {Set<() => unknown>} */
  #views = new Set();
  #sending = Promise.resolve();
  #lobby;

  /** @param {import("./pupil.js").Class} lobby */
  constructor(lobby) {
    this.#lobby = lobby;
    lobby.listen(() => this.#load());
    this.#load();
  }

  /** @param {() => unknown} redraw @param {AbortSignal} signal */
  redrawWith(redraw, signal) {
    this.#views.add(redraw);
    signal.addEventListener("abort", () => this.#views.delete(redraw));
  }

  /** Read it aloud, unless the pupil has answered or tapped. */
  async put() {
    const asking = this.#load();
    await asking?.loaded;
    if (asking && !asking.chosen && !asking.unsent) await this.#readAloud(asking);
  }

  draw() {
    const asking = this.#asking;
    if (!asking?.question) return null;
    const { name, choices } = asking.question;
    const pictures = choices.map((choice) => {
      const attributes = {
        type: "button",
        class: `button ${asking.named === choice ? "named" : ""}`,
        "aria-pressed": String(asking.chosen === choice),
        onclick: () => this.#choose(asking, choice, t(`lesson.question.${name}.${choice}`)),
      };
      return h("button", attributes, pictured(name, choice));
    });
    const text = t(`lesson.question.${name}`);
    const repeat = () => void this.#readAloud(asking);
    const again = button(t("play.repeat"), repeat, { icon: "speak", bare: true });
    const status = asking.unsent ? "unsent" : asking.chosen && "thanks";
    return h(
      "div",
      { class: "picture-question", role: "group", "aria-label": text },
      h("div", { class: "asked" }, scene(name), h("p", {}, text), again),
      h("div", { class: "pictures" }, pictures),
      h("p", { role: "status" }, status && t(`lesson.question.${status}`)),
    );
  }

  /** @param {Asking} asking @param {Partial<Asking>} change */
  #set(asking, change) {
    Object.assign(asking, change);
    for (const redraw of this.#views) redraw();
  }

  /** If it cannot be had, the next news asks again. */
  #load() {
    const { news, token } = this.#lobby;
    if (!news.game) this.#asking = undefined;
    if (!news.game || this.#asking?.round === news.round) return this.#asking;
    const which = { class_id: news.id, round_number: news.round };
    const loaded = call("look_at_question", which, { token }).then(
      (answer) => this.#set(asking, answer),
      () => this.#set(asking, { round: 0 }),
    );
    /** @type {Asking} */
    const asking = { round: news.round, loaded, readings: 0 };
    this.#asking = asking;
    return asking;
  }

  /** Each picture lights up as it is named. @param {Asking} asking */
  async #readAloud(asking) {
    if (!asking.question) return;
    const [{ name, choices }, mine] = [asking.question, ++asking.readings];
    await speak(t(`lesson.question.${name}`));
    for (const named of choices) {
      const inSight = document.querySelector("dialog[open] .picture-question");
      if (mine !== asking.readings || !inSight) break;
      this.#set(asking, { named });
      await speak(t(`lesson.question.${name}.${named}`));
    }
    if (mine === asking.readings) this.#set(asking, { named: undefined });
  }

  /** @param {Asking} asking @param {string} choice @param {string} words */
  #choose(asking, choice, words) {
    this.#set(asking, { readings: asking.readings + 1, named: undefined });
    play("tap");
    speak(words);
    // One at a time, so that the last tap is the answer that stays.
    this.#sending = this.#sending.then(() => this.#send(asking, choice)).catch(reportError);
  }

  /** @param {Asking} asking @param {string} choice */
  async #send(asking, choice) {
    const { news, token } = this.#lobby;
    const answer = { class_id: news.id, round_number: asking.round, choice };
    try {
      this.#set(asking, { ...(await call("answer_question", answer, { token })), unsent: false });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#set(asking, { unsent: true });
      speak(t("lesson.question.unsent"));
    }
  }
}
