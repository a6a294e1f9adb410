// Counting the acorns together, one at a time, in rows of five that fill each squirrel's jar.

import { icon } from "../../art/icons.js";
import { broadTree, meadow } from "../../art/scenery.js";
import { acorn, monkey } from "../../art/woodland.js";
import { announce } from "../../base/commentary.js";
import { button, fill, h, picture } from "../../base/dom.js";
import { pause } from "../../base/motion.js";
import { play, speak } from "../../base/sound.js";
import { listed, t } from "../../base/words.js";
import { shower } from "../../table/confetti.js";
import { nameOf, portrait } from "../../table/players.js";
import { pokable } from "./pokes.js";
import { monkeyHeld } from "./words.js";

const AUTUMN = ["#f0a63c", "#e0743f"];

/** @type {import("../../table/types.js").GameModule<"acorns">["ending"]} */
export function ending({ id, seats, view: { scores, winners, scene } }, signal) {
  const rows = seats.map((_, seat) => {
    const caught = seat === scene.caught;
    const face = h(
      "span",
      { class: "guest" },
      picture(portrait(seats, seat, caught ? "sad" : "calm")),
    );
    const heap = h(
      "span",
      { class: "heap" },
      caught && pokable(picture(monkey(), "thief"), "monkey"),
    );
    pokable(face, "squirrel");
    const total = h("strong", {}, "0");
    const name = h("span", { class: "name-plate" }, nameOf(seats, seat));
    return {
      face,
      heap,
      total,
      element: h("li", {}, heap, face, name, total),
    };
  });
  const tally = h(
    "ul",
    { class: "tally" },
    rows.map(({ element }) => element),
  );
  tally.style.setProperty("--rows", String(Math.max(4, Math.ceil(Math.max(...scores) / 5))));
  const clearing = h(
    "div",
    { class: "clearing" },
    picture(meadow(1200, 600, 300), "meadow"),
    AUTUMN.map((leaf) => pokable(picture(broadTree("", leaf), "oak"), "oak")),
    tally,
  );
  let hurried = false;
  const hurry = button(
    t("acorns.count.skip"),
    () => {
      hurried = true;
    },
    { icon: "last" },
  );
  const verdict = h("p", { class: "verdict" }, hurry);

  async function count() {
    await Promise.all([speak(t("acorns.count")), pause(1500)]);
    for (let number = 1; number <= Math.max(...scores) && !signal.aborted; number++) {
      for (const { heap, total } of rows.filter((_, seat) => scores[seat] >= number)) {
        if (number % 5 === 1) heap.append(pokable(h("span", { class: "five" }), "jar"));
        heap.lastElementChild?.append(picture(acorn()));
        total.textContent = String(number);
      }
      if (hurried) continue;
      play("plop");
      await Promise.all([speak(String(number)), pause(520)]);
    }
    if (!signal.aborted) celebrate();
  }

  function celebrate() {
    for (const seat of winners)
      fill(
        rows[seat].face,
        picture(portrait(seats, seat, "happy")),
        picture(icon("star"), "award"),
      );
    const tied = scores.filter((score) => score === Math.max(...scores)).length > winners.length;
    const won = t(
      tied ? "acorns.won.tie" : scores.some(Boolean) ? "acorns.won" : "acorns.won.none",
      {
        names: listed(winners.map((seat) => nameOf(seats, seat))),
        count: winners.length,
      },
    );
    const text = `${monkeyHeld(seats, scene)} ${won}`.trim();
    fill(verdict, text);
    announce(text);
    play("party");
    speak(text);
    shower(clearing, [acorn(), icon("star")]);
  }

  count();
  return {
    title: t("acorns.count"),
    kind: "party counting",
    body: [clearing, verdict],
    links: [button(t("debrief.open"), `#/debrief/${id}`)],
  };
}
