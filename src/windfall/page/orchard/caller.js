// For people with the boxed game: a caller for a group, and the way to a companion table.

import { confirmed } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { speak } from "../base/sound.js";
import { recall, remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { inSeries, t } from "../base/words.js";
import { cardPicture } from "../games/orchard/art.js";
import { gameFacts } from "../table/catalogue.js";
import { startOrchard } from "./player-page.js";

/** @import { Faces } from "../games/orchard/plot.js" */

/** @typedef {{deck: number[], called: number}} Calling */

const GAME = 9;

/** @type {(faces: Faces) => Calling} */
function shuffled(faces) {
  const keys = crypto.getRandomValues(new Uint32Array(2 * GAME + 1));
  return {
    deck: Object.keys(faces)
      .map(Number)
      .sort((a, b) => keys[a] - keys[b]),
    called: 0,
  };
}

/** @type {(faces: Faces, calling: Calling, keep: (next: Calling) => void) => HTMLElement} */
function callerPanel(faces, { deck, called }, keep) {
  const cards = deck.slice(called > GAME ? GAME : 0, called);
  const last = cards.at(-1);
  /** @param {number} card */
  const words = (card) => t("caller.call", { card });
  function next() {
    keep({ deck, called: called + 1 });
    speak(words(deck[called]));
  }
  async function shuffle() {
    const midGame = called % GAME > 0;
    if (!midGame || (await confirmed(t("caller.shuffle"), t("caller.sure"), t("caller.shuffle"))))
      keep(shuffled(faces));
  }
  const soFar = `${t("caller.count", { number: cards.length })}. ${t("caller.called", { cards: inSeries(cards) })}`;
  return panel(
    t("caller.caller"),
    h(
      "div",
      { class: "called", role: "status" },
      last ? [words(last), picture(cardPicture(faces[last], last))] : [],
    ),
    h("p", { class: "centred" }, last ? soFar : t("caller.about")),
    actions(
      called < 2 * GAME &&
        button(t(called === GAME ? "caller.second" : "caller.next"), next, { kind: "go big" }),
      !!last &&
        button(t("play.repeat"), () => void speak(words(last)), { icon: "speak", bare: true }),
      button(t("caller.shuffle"), shuffle),
    ),
  );
}

function companionPanel() {
  const follow = () => startOrchard({ settings: { real_cards: true } });
  return panel(
    t("caller.companion"),
    h("p", {}, t("caller.companion.about")),
    actions(button(t("caller.companion.start"), follow, { icon: "play" })),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show({ root, signal }) {
  await useStylesheet("orchard/pages.css");
  const faces = (await gameFacts("orchard")).pieces.cards;
  let calling = recall("caller", shuffled(faces));
  /** @param {Calling} next */
  function keep(next) {
    calling = next;
    remember("caller", next);
    redraw();
  }
  const draw = () =>
    page(t("caller.title"), [callerPanel(faces, calling, keep), companionPanel()], {
      back: "#/new/orchard",
    });
  const redraw = view(root, draw, signal);
}
