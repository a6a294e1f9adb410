// A cherry party, or a raven who shares after all, and the path to try next.

import { icon } from "../../art/icons.js";
import { dayOf } from "../../art/seasons.js";
import { h } from "../../base/dom.js";
import { play, speak } from "../../base/sound.js";
import { listed, t } from "../../base/words.js";
import { nameOf } from "../../table/players.js";
import { levelPicture, nextLevel } from "./levels.js";
import { outcome } from "./outcome.js";
import { party } from "./party.js";

/** @type {import("../../table/types.js").GameModule<"little-orchard">["ending"]} */
export function ending({ id, seats, view, settings, debrief }, signal) {
  const won = view.winners.length > 0;
  const picked = view.scores.reduce((sum, cards) => sum + cards);
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  /** @type {(...verdicts: string[]) => number[]} */
  const judged = (...verdicts) =>
    people.filter((seat) => verdicts.includes(debrief.seats[seat].verdict));
  /** A sentence about these seats, if there are any. @type {(key: string, who: number[]) => string[]} */
  const about = (key, who) => {
    const names = listed(who.map((seat) => nameOf(seats, seat)));
    return who.length ? [t(`little-orchard.${key}`, { names, count: who.length })] : [];
  };

  const starred = settings.harvest ? debrief.pickers : [];
  const badges = seats.map((_, seat) => [
    ...(starred.includes(seat) ? [icon("star")] : []),
    ...(judged("perfect", "good").includes(seat) ? [icon("bulb")] : []),
  ]);
  const [title, story] = won
    ? [t("little-orchard.won"), t("little-orchard.won.story")]
    : [t("little-orchard.lost"), t("little-orchard.lost.story")];
  const finders = people.filter((seat) => view.scores[seat]);
  const thanks = [
    ...about("thanks.found", finders),
    ...about(
      "thanks.helped",
      people.filter((seat) => !finders.includes(seat)),
    ),
  ];
  const praise = [
    ...about("picker", starred),
    ...about("memory.perfect", judged("perfect")),
    ...about("memory.good", judged("good")),
    // True of everyone who finishes, however they chose.
    ...about("kept", judged("untested", "unproven", "growing")),
  ];
  const remarks = [
    ...praise,
    ...(!won && judged("growing").length ? [t("little-orchard.memory.tip")] : []),
  ];
  const level = people.length ? nextLevel(view.options, won) : undefined;
  const way = won ? "harder" : "easier";

  play(won ? "party" : "lullaby");
  const winners = won ? outcome({ seats, ...view, over: true }) : "";
  const question = level ? t(`little-orchard.offer.${way}.ask`) : "";
  speak([title, winners, story, ...thanks, ...praise, question].filter(Boolean).join(" "));
  return {
    title,
    kind: "party",
    body: [
      party({ seats, won, picked, badges, day: dayOf(id) }, signal),
      h(
        "div",
        { class: "story" },
        h("p", {}, story),
        thanks.length > 0 && h("p", { class: "thanks" }, thanks.join(" ")),
        remarks.length > 0 && h("p", { class: "remarks" }, remarks.join(" ")),
      ),
    ],
    offer: level && {
      label: t(`little-orchard.offer.${way}`),
      picture: levelPicture(level),
      options: level,
    },
  };
}
