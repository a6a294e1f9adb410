// The flower cards: finding one, turning it over, and covering it again.
// A covered card's back is never in the page, unless the player has the helper.

import { HOP, pause, through, WOBBLE } from "../../base/motion.js";
import { play, speak } from "../../base/sound.js";
import { part, scaled } from "../../table/boxes.js";
import { hasHelp } from "../../table/helps.js";
import { flowerCard, thought, turnedCard } from "./art.js";
import { CARDS, sorted, spread } from "./spread.js";
import { backName, cardName, missed, remindedName } from "./words.js";

/** @import { Card, Garden } from "../../base/wire.js" */
/** @import { BoardContext, Turn } from "../../table/types.js" */

/** How long a child looks before the right flowers glow, and how many wrong ones do the same. */
const HESITATION = 5000;
const MISSES = 2;
const EDGE_ON = "scale(0.02, 1.1)";

/** @type {(card: Card) => string} */
export const keyOf = ({ colour, number }) => `card-${colour}-${number}`;

/** @param {BoardContext<"little-orchard">} context
 * @param {() => import("./layout.js").Layout} layout */
export function flowerCards({ stage, table, caption }, layout) {
  // Cards that moved between turns could not be remembered, so one child's help sorts them for all.
  const inColumns = table.seats.some((_, seat) => hasHelp(table, seat, "sorted"));
  const places = inColumns ? sorted() : spread(table.id);
  /** @type {(card: Card) => import("../../table/boxes.js").Box} */
  const home = (card) => layout().card(places[CARDS.map(keyOf).indexOf(keyOf(card))]);

  /** The card that is face up. Play may go on around it, so drawing leaves it alone.
   * @type {{card: Card, back: string} | null} */
  let faceUp = null;
  /** The search for a colour that is going on.
   * @type {{turn: Turn, misses: number, glowing: boolean, timer: number} | null} */
  let search = null;
  let redraw = () => {};

  function glow() {
    if (search) search.glowing = true;
    redraw();
  }

  /** @param {Turn | null} turn */
  function follow(turn) {
    if (turn === search?.turn) return;
    clearTimeout(search?.timer);
    search = turn && { turn, misses: 0, glowing: false, timer: setTimeout(glow, HESITATION) };
  }

  /** @param {Card} card @param {string} wanted */
  async function answerMiss(card, wanted) {
    const words = missed(card.colour, wanted);
    if (search && ++search.misses >= MISSES) glow();
    play("hmm");
    caption(words);
    speak(words);
    const key = `miss-${keyOf(card)}`;
    // Over another card, the bubble would invite a tap that turns that one.
    const bubble = part(home(card), 0.3, -0.2, 0.78, 0.78);
    stage.put(key, bubble, { picture: thought(wanted), kind: "thought", layer: 12 });
    stage.move("die", HOP, 700);
    await Promise.all([stage.move(keyOf(card), WOBBLE, 500), pause(1300)]);
    stage.remove(key);
  }

  /** @param {Card} card @param {Garden} garden @param {Turn | null} turn */
  function answerPoke(card, garden, turn) {
    if (search && garden.die && garden.die !== "sun") return answerMiss(card, garden.die);
    play("rustle");
    if (turn) stage.move("die", HOP, 700);
    return stage.move(keyOf(card), WOBBLE, 400);
  }

  /** @param {Card} card @param {Garden} garden @param {Turn | null} turn */
  function drawCovered(card, garden, turn) {
    const back = garden.seen.find((each) => keyOf(each.card) === keyOf(card))?.back;
    const reminder = hasHelp(table, garden.player, "helper") ? back : undefined;
    const step = `flip ${card.colour} ${card.number}`;
    stage.put(keyOf(card), home(card), {
      picture: flowerCard(card.colour, reminder),
      label: reminder ? remindedName(card, reminder) : cardName(card),
      tap: turn?.legal.includes(step) && (() => turn.send(step)),
      poke: () => answerPoke(card, garden, turn),
      shunned: back === "raven",
      kind: search?.glowing ? "card" : "card calm",
      layer: 5,
    });
  }

  /** @param {Card} card */
  function lifted(card) {
    const box = { ...scaled(home(card), 1.4), tilt: 0 };
    box.x = Math.max(0, Math.min(box.x, stage.box.w - box.w));
    box.y = Math.min(box.y, stage.box.h - box.h);
    return box;
  }

  /** @type {(card: Card, back: string) => import("../../table/stage.js").Look} */
  const turned = ({ colour }, back) => ({
    picture: turnedCard(colour, back),
    label: backName(colour, back),
    layer: 10,
  });

  /** @param {Garden} garden @param {Turn | null} turn */
  function draw(garden, turn) {
    redraw = () => draw(garden, turn);
    follow(garden.phase === "flip" ? turn : null);
    for (const card of CARDS) {
      const key = keyOf(card);
      const seat = garden.kept.findIndex((kept) => kept.map(keyOf).includes(key));
      if (faceUp && key === keyOf(faceUp.card))
        stage.put(key, lifted(card), turned(card, faceUp.back));
      else if (seat < 0) drawCovered(card, garden, turn);
      else {
        const n = garden.kept[seat].map(keyOf).indexOf(key);
        const box = part(layout().players[seat], 0.68 - n * 0.16, 0.64, 0.3, 0.3);
        const picture = turnedCard(card.colour, "cherry");
        stage.put(key, { ...box, tilt: 8 - n * 5 }, { picture, layer: 3 });
      }
    }
  }

  return {
    draw,
    /** @param {Card} card @param {string} back */
    async turnUp(card, back) {
      stage.change(keyOf(card), { layer: 10, poke: null }, lifted(card));
      await stage.flip(keyOf(card), turned(card, back));
      faceUp = { card, back };
    },
    /** Cover the card again, or let its finder keep it. It resolves once the back is hidden. */
    async putDown() {
      const covering = faceUp && faceUp.back !== "cherry" && keyOf(faceUp.card);
      if (covering) {
        play("flip");
        stage.remove("quilt");
        await stage.move(covering, through("none", EDGE_ON), 170);
      }
      faceUp = null;
      redraw();
      if (covering) stage.move(covering, through(EDGE_ON, "none"), 170);
    },
    /** The position that `putDown` is to draw, if no other is drawn before then.
     * @param {Garden} garden */
    expect(garden) {
      redraw = () => draw(garden, null);
    },
  };
}
