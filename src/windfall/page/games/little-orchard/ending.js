// A cherry party, or a raven who shares after all.

import { icon } from "../../art/icons.js";
import { shower } from "../../shared/confetti.js";
import { h, picture } from "../../shared/dom.js";
import { nameOf, portrait } from "../../shared/players.js";
import { play, speak } from "../../shared/sound.js";
import { listed, t } from "../../shared/words.js";
import { raven, sleeper } from "./animals.js";
import { basket, cherries } from "./art.js";

/** @type {(debrief: import("../../shared/wire.js").GardenDebrief) => string} */
function memory({ tests, remembered }) {
  if (!tests) return t("little-orchard.memory.untested");
  const share = remembered / tests;
  const verdict = share === 1 ? "perfect" : share >= 0.7 ? "good" : "growing";
  return t(`little-orchard.memory.${verdict}`, { count: tests, remembered });
}

/** @type {import("../../shared/types.js").GameModule<"little-orchard">["ending"]} */
export function ending({ seats, view, settings, debrief }) {
  const won = view.winners.length > 0;
  const picked = view.scores.reduce((sum, cards) => sum + cards);
  const starred = settings.harvest ? debrief.pickers : [];
  const team = seats.map((_, seat) =>
    h(
      "span",
      { class: "guest" },
      picture(portrait(seats, seat, won ? "happy" : "calm")),
      starred.includes(seat) && picture(icon("star"), "award"),
    ),
  );
  const others = won ? [basket(5), raven("happy")] : [basket(picked), raven("happy"), sleeper(0)];
  const scene = h(
    "div",
    { class: `gathering ${won ? "dancing" : ""}` },
    team,
    others.map((each) => h("span", { class: "guest" }, picture(each))),
  );
  const [title, story] = won
    ? [t("little-orchard.won"), t("little-orchard.won.story")]
    : [t("little-orchard.lost"), t("little-orchard.lost.story", { count: picked })];
  play(won ? "party" : "lullaby");
  speak(`${title} ${story}`);
  if (won) requestAnimationFrame(() => shower(scene, [cherries(), cherries(), icon("star")]));
  const names = listed(starred.map((seat) => nameOf(seats, seat)));
  const award = starred.length
    ? [h("p", {}, t("little-orchard.picker", { names, count: starred.length }))]
    : [];
  return {
    title,
    body: [scene, h("p", {}, story), ...award, h("p", { class: "small" }, memory(debrief))],
  };
}
