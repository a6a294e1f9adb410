// The picture question on a pupil's ending. It is spoken, so it needs no reading.

import { call } from "../base/backend.js";
import { button, fill, h } from "../base/dom.js";
import { Refusal } from "../base/refusal.js";
import { play, speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { pictured, scene } from "../games/acorns/lesson-pictures.js";

/** @typedef {{class_id: string, round: number, token: string}} Pupil */

/** Resolves once an element is in sight, and an ending has stopped counting aloud.
 * @type {(element: HTMLElement) => Promise<void>} */
const quietAndInSight = (element) =>
  new Promise((resolve) => {
    const sight = new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      sight.disconnect();
      const busy = () =>
        element.closest("dialog")?.querySelector(".verdict button") ||
        window.speechSynthesis?.speaking;
      while (element.isConnected && busy()) await new Promise((wake) => setTimeout(wake, 300));
      resolve();
    });
    sight.observe(element);
  });

/** @param {HTMLElement} element @param {Pupil} pupil */
async function ask(element, { class_id, round, token }) {
  const which = { class_id, round_number: round };
  const [
    {
      question: { name, choices },
      chosen,
    },
  ] = await Promise.all([
    call("look_at_question", which, { token }),
    useStylesheet("classes/question.css"),
  ]);
  const question = t(`lesson.question.${name}`);
  const status = h("p", { role: "status" }, chosen && t("lesson.question.thanks"));
  /** Each tap ends the reading that came before it. */
  let taps = 0;
  let [stored, sending] = [chosen, Promise.resolve()];

  /** @param {string | null} choice */
  function mark(choice) {
    for (const [n, each] of buttons.entries()) each.ariaPressed = String(choices[n] === choice);
  }

  /** Each picture lights up as it is named. */
  async function readAloud() {
    const mine = ++taps;
    await speak(question);
    for (const each of buttons) {
      if (mine !== taps || !element.offsetParent) return;
      each.classList.add("named");
      await speak(each.textContent ?? "");
      each.classList.remove("named");
    }
  }

  /** @param {string} choice */
  async function send(choice) {
    try {
      ({ chosen: stored } = await call("answer_question", { ...which, choice }, { token }));
      fill(status, t("lesson.question.thanks"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(status, t("lesson.question.unsent"));
      speak(t("lesson.question.unsent"));
    }
    mark(stored);
  }

  const buttons = choices.map((choice) => {
    const [art, words] = pictured(name, choice);
    function onclick() {
      taps++;
      play("tap");
      speak(words);
      // One at a time, so that the last tap is the answer that stays.
      sending = sending.then(() => send(choice));
    }
    return h("button", { type: "button", class: "button", onclick }, art, words);
  });
  mark(chosen);
  const again = button(t("play.repeat"), () => void readAloud(), { icon: "speak", bare: true });
  element.ariaLabel = question;
  fill(
    element,
    h("div", { class: "asked" }, scene(name), h("p", {}, question), again),
    h("div", { class: "pictures" }, buttons),
    status,
  );
  await quietAndInSight(element);
  if (!chosen && !taps && element.offsetParent) readAloud();
}

/** A pupil has one answer a round, and a second tap changes it. @param {Pupil} pupil */
export function pictureQuestion(pupil) {
  const element = h("div", { class: "picture-question", role: "group" });
  /** @type {() => Promise<void>} */
  const load = () =>
    ask(element, pupil).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // A pupil who sat this round out is not asked. Any other failure may pass.
      if (![403, 404].includes(error.status)) setTimeout(() => element.isConnected && load(), 2000);
    });
  load();
  return element;
}
