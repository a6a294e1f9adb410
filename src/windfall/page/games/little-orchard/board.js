// The Little Orchard's table. A covered card's back is never in the page, unless the helper is on.

import { backdrop } from "../../art/scenery.js";
import { fit, part, scaled } from "../../shared/boxes.js";
import { HOP, pause, stillness, through, WOBBLE } from "../../shared/motion.js";
import { nameOf, portrait } from "../../shared/players.js";
import { play } from "../../shared/sound.js";
import { t } from "../../shared/words.js";
import { raven } from "./animals.js";
import {
  basket,
  CHERRY_SPOTS,
  COLOURS,
  cherries,
  cherryTree,
  die,
  flowerCard,
  turnedCard,
} from "./art.js";
import { layOut } from "./layout.js";

/** @import { Card, Garden } from "../../shared/wire.js" */
/** @import { Board, BoardContext, Turn } from "../../shared/types.js" */

const TIME_TO_REMEMBER = 1700;

/** @type {(card: Card) => string} */
const keyOf = ({ colour, number }) => `card-${colour}-${number}`;
/** @type {(card: Card) => string} */
const called = ({ colour, number }) =>
  t("little-orchard.card", { flower: t(`flower.${colour}`), number });
/** @type {(colour: string, back: string) => string} */
const backName = (colour, back) => t(`back.${back === "sleeper" ? colour : back}`);

/** @type {(context: BoardContext<"little-orchard">) => Board<"little-orchard">} */
export function board({ stage, table: { seats, settings, view }, teach }) {
  const { path } = view.options;
  const layout = () => layOut(stage, path, seats.length);

  /** @param {Garden} garden @param {Turn | null} turn */
  function drawCards(garden, turn) {
    const spots = layout();
    for (const [place, colour] of COLOURS.entries()) {
      for (const number of [1, 2, 3]) {
        const card = { colour, number };
        const back = garden.seen.find((each) => keyOf(each.card) === keyOf(card))?.back;
        if (back === "cherry") continue;
        const step = `flip ${colour} ${number}`;
        const reminder = settings.helper ? back : undefined;
        const offered = garden.phase === "flip" && [colour, "sun"].includes(garden.die ?? "");
        stage.put(keyOf(card), spots.card(place, number), {
          picture: flowerCard(colour, reminder),
          label: reminder
            ? t("little-orchard.reminder", { card: called(card), back: backName(colour, reminder) })
            : called(card),
          tap: turn?.legal.includes(step) && (() => turn.send(step)),
          kind: garden.phase === "flip" && !offered ? "card resting" : "card",
          layer: 3,
        });
      }
    }
  }

  /** @param {Garden} garden */
  function drawPlayers(garden) {
    const { players } = layout();
    for (const [seat, kept] of garden.kept.entries()) {
      const current = seat === garden.player && !["won", "lost"].includes(garden.phase);
      if (current) stage.put("spotlight", players[seat], { kind: "spotlight" });
      stage.put(`player-${seat}`, scaled(players[seat], current ? 0.95 : 0.72), {
        picture: portrait(seats, seat, garden.phase === "won" ? "happy" : "calm"),
        label: t("little-orchard.player", { name: nameOf(seats, seat), count: kept.length }),
        layer: 2,
      });
      for (const [n, card] of kept.entries()) {
        const box = { ...part(players[seat], 0.66 - n * 0.15, 0.68, 0.32, 0.32), tilt: 8 - n * 5 };
        stage.put(keyOf(card), box, { picture: turnedCard(card.colour, "cherry"), layer: 3 });
      }
    }
  }

  /** @param {Garden} garden @param {Turn | null} turn */
  function draw(garden, turn) {
    const spots = layout();
    const picked = garden.kept.flat().length;
    stage.draw(() => {
      stage.put("meadow", stage.box, {
        picture: backdrop(stage.box, spots.horizon),
        layer: 0,
      });
      stage.put("path", stage.box, { picture: spots.path(), layer: 0 });
      stage.put("tree", spots.tree, {
        picture: cherryTree(garden.phase === "lost" ? 0 : 5 - picked),
      });
      stage.put("basket", spots.basket, {
        picture: basket(picked),
        label: t("little-orchard.basket", { count: picked }),
        layer: 2,
      });
      stage.put("raven", spots.raven(garden.hops), {
        picture: raven(garden.phase === "won" ? "sad" : "calm"),
        label: t("little-orchard.raven", { count: path - garden.hops }),
        kind: spots.stones[garden.hops].west ? "west" : "",
        layer: 4,
      });
      drawPlayers(garden);
      stage.put("die", spots.die, {
        picture: die(garden.die ?? "sun"),
        label:
          garden.phase === "roll"
            ? t("little-orchard.roll")
            : t("little-orchard.die", { flower: t(`flower.${garden.die ?? "sun"}`) }),
        tap: turn?.legal.includes("roll") && (() => turn.send("roll")),
        layer: 5,
      });
      drawCards(garden, turn);
    });
  }

  /** @param {string} face */
  async function tumble(face) {
    play("roll");
    const bounces = through(
      "none",
      "translateY(-55%) rotate(170deg)",
      "rotate(360deg)",
      "translateY(-22%) rotate(560deg)",
      "rotate(720deg)",
    );
    const rolling = stage.move("die", bounces, 850);
    for (const passing of stillness() ? [] : COLOURS) {
      stage.change("die", { picture: die(passing) });
      await pause(130);
    }
    stage.change("die", { picture: die(face) });
    await rolling;
  }

  /** @param {Garden} before @param {Card} card @param {string} back */
  async function react(before, card, back) {
    const spots = layout();
    if (back === "cherry") {
      const left = 4 - before.kept.flat().length;
      const [x, y] = CHERRY_SPOTS[left];
      play("chime");
      stage.change(`player-${before.player}`, { picture: portrait(seats, before.player, "happy") });
      stage.move(`player-${before.player}`, HOP, 800);
      await pause(500);
      stage.change("tree", { picture: cherryTree(left) });
      await stage.fly(
        cherries(),
        part(spots.tree, (x - 23) / 200, (y - 7) / 200, 0.23, 0.23),
        fit(scaled(spots.basket, 0.5)),
        900,
      );
      stage.change("basket", { picture: basket(5 - left) });
      play("plop");
      await stage.move("basket", WOBBLE, 400);
    } else if (back === "raven") {
      play("caw");
      stage.change(`player-${before.player}`, { picture: portrait(seats, before.player, "wow") });
      await pause(350);
      stage.change("raven", { picture: raven("happy") }, spots.raven(before.hops + 1));
      await stage.move("raven", HOP, 700);
    } else {
      play("hush");
      await stage.move(keyOf(card), through("none", "scale(1.05)", "none"), 1300);
    }
  }

  /** @param {Garden} before @param {Card} card @param {string} back */
  async function reveal(before, card, back) {
    const { colour, number } = card;
    const key = keyOf(card);
    const home = layout().card(COLOURS.indexOf(colour), number);
    const lifted = scaled(home, 1.35);
    lifted.x = Math.max(0, Math.min(lifted.x, stage.box.w - lifted.w));
    lifted.y = Math.min(lifted.y, stage.box.h - lifted.h);
    stage.change(key, { layer: 10 }, lifted);
    await stage.flip(key, { picture: turnedCard(colour, back), label: backName(colour, back) });
    await Promise.all([react(before, card, back), pause(TIME_TO_REMEMBER), teach(back)]);
    if (back === "cherry") return;
    stage.change(key, {}, home);
    await stage.flip(key, { picture: flowerCard(colour), label: called(card) });
  }

  return {
    draw,
    async animate(before, { step }) {
      const [verb, word] = step.split(" ");
      if (verb === "roll") await tumble(word);
      if (verb === "show" && before.turned) await reveal(before, before.turned, word);
    },
    tell(before, { step, scene }) {
      const [verb, word] = step.split(" ");
      const name = nameOf(seats, before.player);
      if (verb === "roll" || !scene.turned)
        return { text: t("little-orchard.rolls", { name, flower: t(`flower.${word}`) }) };
      if (verb === "flip")
        return { text: t("little-orchard.turns", { name, card: called(scene.turned) }) };
      const values = {
        count: word === "raven" ? path - scene.hops : scene.kept.flat().length,
        back: backName(scene.turned.colour, word),
      };
      return { text: t(`little-orchard.shows.${word}`, values), fleeting: word !== "cherry" };
    },
    prompt({ phase, die: face }, { seat }) {
      if (phase === "roll") return t("little-orchard.prompt.roll", { name: nameOf(seats, seat) });
      return face === "sun"
        ? t("little-orchard.prompt.sun")
        : t("little-orchard.prompt.flip", { flower: t(`flower.${face}`) });
    },
  };
}
