// For people with the boxed game: a caller for a group, and the way to a companion table.

import { confirmed } from "../base/dialogs.js";
import { button, fill, h, picture } from "../base/dom.js";
import { actions, panel, showPage } from "../base/page.js";
import { speak } from "../base/sound.js";
import { recall, remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { inSeries, t } from "../base/words.js";
import { cardPicture } from "../games/orchard/art.js";
import { gameFacts } from "../table/catalogue.js";
import { startOrchard } from "./player-page.js";

const GAME = 9;

/** @type {(faces: import("../games/orchard/plot.js").Faces) => {deck: number[], called: number}} */
function shuffled(faces) {
  const keys = crypto.getRandomValues(new Uint32Array(2 * GAME + 1));
  return {
    deck: Object.keys(faces)
      .map(Number)
      .sort((a, b) => keys[a] - keys[b]),
    called: 0,
  };
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("orchard/pages.css");
  const faces = (await gameFacts("orchard")).pieces.cards;
  let calling = recall("caller", shuffled(faces));
  const [card, soFar] = [
    h("div", { class: "called", role: "status" }),
    h("p", { class: "centred" }),
  ];
  const words = () => t("caller.call", { card: calling.deck[calling.called - 1] });
  const next = button(
    "",
    () => {
      draw({ ...calling, called: calling.called + 1 });
      speak(words());
    },
    { kind: "go big" },
  );
  const repeat = button(t("play.repeat"), () => void speak(words()), { icon: "speak", bare: true });
  async function shuffle() {
    const midGame = calling.called % GAME > 0;
    if (!midGame || (await confirmed(t("caller.shuffle"), t("caller.sure"), t("caller.shuffle"))))
      draw(shuffled(faces));
  }

  /** @param {typeof calling} now */
  function draw(now) {
    remember("caller", now);
    calling = now;
    const cards = now.deck.slice(now.called > GAME ? GAME : 0, now.called);
    const last = cards.at(-1);
    fill(card, last ? [words(), picture(cardPicture(faces[last], last))] : []);
    fill(
      soFar,
      last
        ? `${t("caller.count", { number: cards.length })}. ${t("caller.called", { cards: inSeries(cards) })}`
        : t("caller.about"),
    );
    next.textContent = t(now.called === GAME ? "caller.second" : "caller.next");
    [next.hidden, repeat.hidden] = [now.called === 2 * GAME, !last];
  }
  draw(calling);

  const follow = button(
    t("caller.companion.start"),
    () => startOrchard({ settings: { real_cards: true } }),
    { icon: "play" },
  );
  const panels = [
    panel(
      t("caller.caller"),
      card,
      soFar,
      actions(next, repeat, button(t("caller.shuffle"), shuffle)),
    ),
    panel(t("caller.companion"), h("p", {}, t("caller.companion.about")), actions(follow)),
  ];
  showPage(visit, t("caller.title"), panels, { back: "#/new/orchard" });
}
