// Counting the acorns together, one at a time, in rows of five that fill each squirrel's jar.

import { icon } from "../../art/icons.js";
import { broadTree, meadow } from "../../art/scenery.js";
import { acorn, monkey } from "../../art/woodland.js";
import { announce } from "../../base/commentary.js";
import { button, fill, h, picture } from "../../base/dom.js";
import { play, speak } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { shower } from "../../table/confetti.js";
import { characterOf, nameOf, portrait } from "../../table/players.js";
import { onTap } from "../../table/taps.js";
import { Counting } from "./counting.js";
import { pokable } from "./pokes.js";
import { verdictOf } from "./words.js";

/** @import { Finished, GameModule } from "../../table/types.js" */

const AUTUMN = ["#f0a63c", "#e0743f"];

/** A squirrel under its jar. A tap on any jar counts.
 * @param {Finished<"acorns">} table @param {number} seat @param {Counting} counting */
function saver({ seats, view }, seat, counting) {
  const caught = seat === view.scene.caught;
  const face = h(
    "span",
    { class: "guest" },
    picture(portrait(seats, seat, caught ? "sad" : "calm")),
  );
  pokable(face, "squirrel", characterOf(seats, seat));
  const heap = h("span", { class: "heap pokable" });
  if (caught) heap.append(pokable(picture(monkey(), "thief"), "monkey"));
  else onTap(heap, () => countOne);
  function countOne() {
    play("tap");
    counting.tap();
  }
  const total = h("strong", {}, "0");
  const name = h("span", { class: "name-plate", dir: "auto" }, nameOf(seats, seat));
  return {
    element: h("li", {}, heap, face, name, total),
    /** @param {number} number */
    count(number) {
      if (number > view.scores[seat]) return;
      if (number % 5 === 1) heap.append(h("span", { class: "five" }));
      heap.lastElementChild?.append(picture(acorn()));
      total.textContent = String(number);
    },
    cheer: () =>
      fill(face, picture(portrait(seats, seat, "happy")), picture(icon("star"), "award")),
    markStarter: () => face.append(picture(icon("play"), "starts-next")),
  };
}

/** @type {GameModule<"acorns">["ending"]} */
export function ending(table, signal, atOnce) {
  const { scores, winners } = table.view;
  const [counting, most] = [new Counting(), Math.max(...scores)];
  const savers = table.seats.map((_, seat) => saver(table, seat, counting));
  const tally = h(
    "ul",
    { class: "tally" },
    savers.map(({ element }) => element),
  );
  tally.style.setProperty("--rows", String(Math.max(4, Math.ceil(most / 5))));
  const clearing = h(
    "div",
    { class: "clearing" },
    picture(meadow(1200, 600, 300), "meadow"),
    AUTUMN.map((leaf) => pokable(picture(broadTree("", leaf), "oak"), "oak")),
    tally,
  );
  const verdict = h(
    "p",
    { class: "verdict" },
    button(t("acorns.count.one"), () => counting.tap(), {
      art: picture(acorn()),
      icon: "hand",
      kind: "count-one quick",
    }),
    button(t("acorns.count.skip"), () => counting.hurry(), { icon: "last", bare: true }),
  );

  /** @param {number} number */
  function show(number) {
    for (const each of savers) each.count(number);
  }

  function celebrate() {
    const { text, starter } = verdictOf(table);
    for (const seat of winners) savers[seat].cheer();
    if (starter !== null) savers[starter].markStarter();
    fill(verdict, text);
    announce(text);
    play("party");
    speak(text);
    shower(clearing, [acorn(), icon("star")]);
  }

  if (atOnce) counting.hurry();
  const invitation = `${t("acorns.count")} ${t("acorns.count.along")}`;
  return {
    title: t("acorns.count"),
    kind: "party counting",
    body: [clearing, verdict],
    told: counting.upTo(invitation, most, show, signal).then(() => signal.aborted || celebrate()),
    links: [button(t("debrief.open"), `#/debrief/${table.id}`)],
  };
}
