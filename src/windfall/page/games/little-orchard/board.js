// The Little Orchard's table.

import { backdrop } from "../../art/scenery.js";
import { dayOf, SEASONS } from "../../art/seasons.js";
import { HOP, pause, stillness, through } from "../../base/motion.js";
import { callOf, play, speak } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { part, scaled } from "../../table/boxes.js";
import { hasHelp } from "../../table/helps.js";
import { characterOf, nameOf, portrait } from "../../table/players.js";
import { raven } from "./animals.js";
import { basket, COLOURS, cherryTree, die, thought } from "./art.js";
import { flowerCards, keyOf } from "./cards.js";
import { hopRaven, hushSleeper, pickCherries } from "./finds.js";
import { layOut } from "./layout.js";
import { FLAP, perk, SQUASH, shakeTree } from "./pokes.js";
import { counted, prompt, seeksSleeper, tell } from "./words.js";

/** @import { Card, Frame, Garden } from "../../base/wire.js" */
/** @import { Flourish } from "../../table/flourish.js" */
/** @import { Board, BoardContext, Turn } from "../../table/types.js" */

/** Every card stays up at least this long. Beside a bot the next roll overlaps the end of that, which
 * keeps a child's wait short: the other two say how soon that roll may come. */
const TIME_TO_REMEMBER = 1700;
const BEFORE_A_BOT_ROLLS = 1300;
const AFTER_A_BOTS_CARD = 700;

const BOUNCES = through(
  "none",
  "translateY(-55%) rotate(170deg)",
  "rotate(360deg) scale(1.1, 0.88)",
  "translateY(-22%) rotate(560deg)",
  "rotate(720deg)",
);

/** @type {(garden: Garden) => boolean} */
const isOver = ({ phase }) => phase === "won" || phase === "lost";

/** @type {(context: BoardContext<"little-orchard">) => Board<"little-orchard">} */
export function board(context) {
  const { stage, table, teach, caption } = context;
  const day = dayOf(table.id);
  const { leaf } = SEASONS[day.season];
  const { seats } = table;
  const { path } = table.view.options;
  let measured = { box: stage.box, spots: layOut(stage, path, seats.length) };
  function layout() {
    if (measured.box !== stage.box)
      measured = { box: stage.box, spots: layOut(stage, path, seats.length) };
    return measured.spots;
  }
  const cards = flowerCards(context, layout);
  /** Settles when no card is face up. */
  let covered = Promise.resolve();
  /** What each piece goes back to after a poke. @type {Map<string, string>} */
  const pictures = new Map();

  // The focus is on a right card, so its ring is only for someone who is using the keys.
  stage.element.addEventListener("pointerdown", () => stage.element.classList.remove("keyed"));

  /** @param {string} key @param {string} picture */
  function usually(key, picture) {
    pictures.set(key, picture);
    return picture;
  }

  /** @param {string} key @param {Parameters<typeof play>[0]} sound @param {string} picture
   * @param {Keyframe[]} motion */
  function answer(key, sound, picture, motion) {
    play(sound);
    return perk(stage, key, { picture, motion, usual: () => pictures.get(key) ?? picture });
  }

  /** @param {Garden} garden */
  function drawPlayers(garden) {
    const { players, names } = layout();
    for (const [seat, kept] of garden.kept.entries()) {
      const [key, name] = [`player-${seat}`, nameOf(seats, seat)];
      const current = seat === garden.player && !isOver(garden);
      if (current) stage.put("spotlight", scaled(players[seat], 0.96), { kind: "spotlight" });
      stage.put(key, scaled(players[seat], current ? 0.95 : 0.8), {
        picture: usually(key, portrait(seats, seat, garden.phase === "won" ? "happy" : "calm")),
        label: counted("player", kept.length, { name }),
        poke: () =>
          answer(
            key,
            seats[seat].bot ? "whirr" : callOf(characterOf(seats, seat)),
            portrait(seats, seat, "happy"),
            HOP,
          ),
        layer: 2,
      });
      const kind = current ? "name-tag current" : "name-tag";
      stage.put(`name-${seat}`, names[seat], { text: name, kind, layer: 4 });
    }
  }

  /** @param {Garden} garden @param {Turn | null} turn */
  function drawDie(garden, turn) {
    const box = layout().die;
    const face = garden.phase === "roll" ? null : garden.die;
    stage.put("die", box, {
      picture: usually("die", die(face ?? "ready")),
      label: face ? t(`little-orchard.die.${face}`) : t("little-orchard.roll"),
      tap: turn?.legal.includes("roll") && (() => turn.send("roll")),
      poke: () => answer("die", "knock", die(face ?? "ready", "happy"), SQUASH),
      layer: 6,
    });
    if (face && !isOver(garden) && seeksSleeper(garden))
      stage.put("sought", part(box, 0.46, -0.34, 0.58, 0.58), {
        picture: thought(face, true),
        label: t(`little-orchard.sought.${face}`),
        kind: "thought",
        layer: 7,
      });
  }

  /** @param {Garden} garden @param {Turn | null} turn */
  function draw(garden, turn) {
    const spots = layout();
    const picked = garden.kept.flat().length;
    const lost = garden.phase === "lost";
    stage.draw(() => {
      stage.put("meadow", stage.box, {
        picture: backdrop(stage.box, spots.horizon, day),
        layer: 0,
      });
      stage.put("path", stage.box, { picture: spots.path, layer: 0 });
      stage.put("tree", spots.tree, {
        picture: cherryTree(lost ? 0 : 5 - picked, leaf),
        poke: () => shakeTree(stage, "tree"),
      });
      stage.put("basket", spots.basket, {
        picture: usually("basket", basket(picked)),
        label: counted("basket", picked),
        poke() {
          speak(counted("basket", picked));
          return answer("basket", "plop", basket(picked, "happy"), SQUASH);
        },
        layer: 2,
      });
      stage.put("raven", spots.raven(garden.hops), {
        picture: usually("raven", raven("calm", lost)),
        label: counted("raven", path - garden.hops),
        poke: () => answer("raven", "caw", raven("happy"), FLAP),
        layer: 4,
      });
      drawPlayers(garden);
      drawDie(garden, turn);
      cards.draw(garden, turn);
    });
  }

  /** @param {string} face @param {number} ms */
  async function tumble(face, ms) {
    play("roll");
    stage.change("die", { poke: null });
    const rolling = stage.move("die", BOUNCES, ms);
    for (const passing of stillness() ? [] : COLOURS) {
      stage.change("die", { picture: die(passing, "wow") });
      await pause(ms / 7);
    }
    stage.change("die", { picture: die(face) });
    await rolling;
  }

  /** @param {Garden} before @param {Card} card @param {string} back
   * @param {import("./finds.js").Find} find */
  function react(before, card, back, find) {
    const player = `player-${before.player}`;
    if (back === "raven") {
      stage.change(player, { picture: portrait(seats, before.player, "wow") });
      return hopRaven(find, before.hops + 1);
    }
    const found = back === "cherry" || seeksSleeper(before);
    if (found) play(back === "cherry" ? "chime" : "lullaby");
    stage.change(player, { picture: portrait(seats, before.player, found ? "happy" : "asleep") });
    if (found) stage.move(player, HOP, find.ms);
    if (back === "cherry") return pickCherries(find, 4 - before.kept.flat().length, leaf);
    return hushSleeper(find, keyOf(card));
  }

  /** How long a card has the table to itself, if not for all the time that it is up.
   * @param {Garden} before @param {Garden} after */
  function timeAlone(before, after) {
    if (isOver(after)) return null;
    if (seats[after.player].bot) return BEFORE_A_BOT_ROLLS;
    return seats[before.player].bot ? AFTER_A_BOTS_CARD : null;
  }

  /** @param {Garden} before @param {Frame<"little-orchard">} frame @param {Card} card
   * @param {Flourish} [flourish] */
  async function reveal(before, frame, card, flourish) {
    const back = frame.step.split(" ")[1];
    await cards.turnUp(card, back);
    cards.expect(frame.scene);
    const alone = timeAlone(before, frame.scene);
    const news = tell(seats, path, before, frame).text;
    const ms = Math.min(alone ?? Infinity, 1000);
    const reacted = teach(back).then(() =>
      react(before, card, back, { stage, spots: layout(), flourish, news, caption, ms }),
    );
    covered = Promise.all([pause(TIME_TO_REMEMBER), reacted]).then(cards.putDown);
    await Promise.all([reacted, alone ? pause(alone) : covered]);
  }

  return {
    draw,
    botPause: 150,
    fidgety: ["raven", "basket", "tree", ...seats.map((_, seat) => `player-${seat}`)],
    // The hand keeps away from ravens that have been seen, and the helper marks them.
    helps: ({ phase, player }, pointing) =>
      phase === "flip" && (pointing || hasHelp(table, player, "helper")),
    async animate(before, frame, _seat, flourish) {
      const [verb, word] = frame.step.split(" ");
      if (verb === "roll") await tumble(word, seats[before.player].bot ? 600 : 850);
      await covered;
      if (verb === "show" && before.turned) await reveal(before, frame, before.turned, flourish);
    },
    tell: (before, frame) => tell(seats, path, before, frame),
    prompt: (garden, { seat }) => prompt(garden, nameOf(seats, seat)),
    // The guide's words for a flip are of matching flowers, which these two turns do not.
    lesson: (garden) =>
      garden.phase !== "roll" && (garden.die === "sun" || seeksSleeper(garden)) ? "" : undefined,
    key() {
      stage.element.classList.add("keyed");
      return false;
    },
  };
}
