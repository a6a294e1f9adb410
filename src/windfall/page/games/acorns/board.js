// The Acorns table. A hidden card has only a place in a fan, which says nothing of its value.

import { backdrop } from "../../art/scenery.js";
import { dayOf } from "../../art/seasons.js";
import { bear, monkey, squirrel } from "../../art/woodland.js";
import { HOP } from "../../base/motion.js";
import { listed, t } from "../../base/words.js";
import { fit, part, scaled } from "../../table/boxes.js";
import { hasHelp } from "../../table/helps.js";
import { characterOf, nameOf, portrait } from "../../table/players.js";
import { CARD_SHAPE, cardPicture, jar, oak, plate, STAGES, savedCards } from "./art.js";
import { drawDestination } from "./destination.js";
import { handover } from "./handover.js";
import { layOut, spread } from "./layout.js";
import { mover } from "./moves.js";
import { poke } from "./pokes.js";
import { aboutCard, cardName, counted, monkeyHeld, narrator, tipOf } from "./words.js";

/** @import { Box } from "../../table/boxes.js" */
/** @import { AcornsScene } from "../../base/wire.js" */
/** @import { Board, BoardContext, Turn } from "../../table/types.js" */
/** @typedef {ReturnType<typeof layOut>} Spots */

/** Which picture of the strip each phase lights. @type {Record<string, string>} */
const LIT = {
  save: "save",
  eat: "eat",
  grandpa: "eat",
  give: "eat",
  share: "share",
  collect: "collect",
  refill: "collect",
};

/** @type {(context: BoardContext<"acorns">) => Board<"acorns">} */
export function board(setting) {
  const { stage, table } = setting;
  const { seats } = table;
  const { drawOpen, drawCover } = handover(setting);
  /** The key of the card tapped last, which is the one that is seen to move. */
  const touch = { key: "" };
  /** @type {(seat: number | null) => Spots} */
  const layout = (seat) => layOut(stage, seats.length, seat ?? 0);

  /** @type {(turn: Turn<"acorns"> | null, key: string, step: string | undefined) => {tap?: () => void, kind: string}} */
  function offer(turn, key, step) {
    if (!turn || !step) return { kind: "card" };
    const tap = () => {
      touch.key = key;
      turn.send(step);
    };
    const tipped = turn.aids.tip === step && hasHelp(table, turn.seat, "tips");
    return { tap, kind: tipped ? "card tipped" : "card" };
  }

  /** @type {(place: {jar: Box, saved: Box}, scene: AcornsScene, seat: number) => void} */
  function drawSavings({ jar: box, saved }, scene, seat) {
    const caught = seat === scene.caught;
    const [count, cards] = caught ? [0, []] : [scene.savings[seat], scene.saved[seat]];
    stage.put(`jar-${seat}`, box, {
      picture: jar(count),
      label: counted("acorns.savings", { name: nameOf(seats, seat), count, cards: listed(cards) }),
      poke: poke(stage, `jar-${seat}`, "jar"),
      layer: 3,
    });
    if (caught)
      stage.put("thief", fit(part(box, 0, -0.36, 1, 0.86)), {
        picture: monkey(),
        label: monkeyHeld(seats, scene),
        poke: poke(stage, "thief", "monkey"),
        layer: 4,
      });
    if (cards.length)
      stage.put(`saved-${seat}`, saved, { picture: savedCards(cards, saved.w, saved.h), layer: 2 });
  }

  /** @type {(spots: Spots, scene: AcornsScene, turn: Turn<"acorns"> | null, own: number | null) => void} */
  function drawPlaces({ places, clearing }, scene, turn, own) {
    const acting = scene.phase === "give" ? scene.waiting[0] : scene.player;
    for (const [seat, place] of places.entries()) {
      const [name, count] = [nameOf(seats, seat), scene.hand_sizes[seat]];
      if (seat === acting && scene.phase !== "over")
        stage.put("spotlight", scaled(place.squirrel, 1.08), { kind: "spotlight" });
      const caught = seat === scene.caught;
      stage.put(`squirrel-${seat}`, place.squirrel, {
        picture: portrait(seats, seat, caught ? "sad" : "calm"),
        label: counted("acorns.player", { name, count }),
        poke: poke(stage, `squirrel-${seat}`, "squirrel", characterOf(seats, seat)),
        layer: 2,
      });
      stage.put(`name-${seat}`, place.name, { text: name, kind: "name-tag", layer: 3 });
      drawSavings(place, scene, seat);
      // Whoever is left with the Monkey has to show him.
      const hand = (seat === own && scene.hand) || (caught ? { [count - 1]: "monkey" } : null);
      const sharing =
        scene.phase === "share" &&
        seat === (scene.player + 1) % seats.length &&
        scene.player === own;
      for (const [n, box] of (sharing ? spread(clearing, count) : place.cards(count)).entries()) {
        const [key, card] = [`hand-${seat}-${n}`, hand?.[n]];
        const step = sharing
          ? turn?.legal[0]
          : turn?.legal.find((each) => /^(save|eat|play) /.test(each) && each.endsWith(` ${card}`));
        const label = card
          ? cardName(card)
          : sharing
            ? t("acorns.fan", { name, number: n + 1 })
            : undefined;
        const look = offer(turn, key, step);
        if (card && turn && !step && ["save", "eat"].includes(scene.phase)) look.kind += " resting";
        stage.put(key, box, { picture: cardPicture(card), label, layer: sharing ? 7 : 4, ...look });
      }
      if (sharing) stage.put("blanket", scaled(clearing, 1.06), { kind: "blanket", layer: 6 });
    }
  }

  /** @type {(spots: Spots, turn: Turn<"acorns">) => void} */
  function drawGifts({ clearing }, turn) {
    stage.put("blanket", scaled(clearing, 1.06), { kind: "blanket", layer: 6 });
    const [first, ...boxes] = spread(clearing, turn.legal.length + 1);
    stage.put("bear", fit(scaled(first, 1.15)), {
      picture: bear("happy"),
      poke: poke(stage, "bear", "bear"),
      layer: 6,
    });
    for (const [n, step] of turn.legal.entries()) {
      const [key, card] = [`gift-${n}`, step.split(" ")[1]];
      stage.put(key, boxes[n], {
        picture: cardPicture(card),
        label: cardName(card),
        layer: 7,
        ...offer(turn, key, step),
      });
    }
  }

  /** @type {(spots: Spots, scene: AcornsScene, turn: Turn<"acorns"> | null) => void} */
  function drawClearing(spots, { phase, discards, tree_size }, turn) {
    const drawing = turn?.legal.find((step) => step === "draw");
    stage.put("tree", spots.tree, {
      picture: oak(tree_size),
      label: counted("acorns.tree", { count: tree_size }),
      poke: poke(stage, "tree", "oak"),
      tap: offer(turn, "tree", drawing).tap,
    });
    const top = discards.at(-1);
    stage.put("plate", spots.plate, {
      picture: plate(),
      poke: () => Promise.all([poke(stage, "plate", "plate")(), stage.move("discard", HOP, 600)]),
      label: top && aboutCard("acorns.discards", top),
    });
    if (top)
      stage.put(
        "discard",
        { ...fit(scaled(spots.plate, 0.66), CARD_SHAPE), tilt: (discards.length % 3) * 9 - 9 },
        { picture: cardPicture(top), layer: 2 },
      );
    for (const [n, [name, picture]] of Object.entries(STAGES).entries()) {
      const lit = LIT[phase] === name;
      stage.put(`stage-${name}`, spots.strip[n], {
        picture,
        kind: lit ? "step lit" : "step",
        label: lit ? t(`acorns.stage.${name}`) : undefined,
      });
    }
  }

  /** @type {(spots: Spots, scene: AcornsScene) => void} */
  function drawWay({ hand, clearing, places, plate }, { phase, player }) {
    if (phase === "eat") drawDestination(stage, hand, plate);
    else if (phase === "save") drawDestination(stage, hand, places[player].jar);
    else if (phase === "give") drawDestination(stage, clearing, places[player].jar);
  }

  /** Whoever gives the tip sits on the card's corner, and a tap goes through him to the card.
   * @type {(turn: Turn<"acorns">) => void} */
  function drawTip(turn) {
    const card = stage.choices.findLast(({ look }) => look.kind?.includes("tipped"))?.box;
    const tip = tipOf(turn);
    if (card && tip)
      stage.put("tip", fit(part(card, 0.46, -0.15, 0.54, 0.39)), {
        picture: ["save", "monkey"].includes(tip) ? squirrel("grandpa", "happy") : bear("happy"),
        kind: "tip",
        layer: 8,
      });
  }

  /** @type {Board<"acorns">["draw"]} */
  function draw(scene, turn, seat) {
    const spots = layout(seat);
    // Saved cards are public, so a gift for the Bear needs no hand-over.
    const opening = scene.phase === "give" ? null : turn?.openHand;
    const offered = opening ? null : turn;
    stage.draw(() => {
      stage.put("meadow", stage.box, {
        picture: backdrop(stage.box, spots.horizon, dayOf(table.id)),
        layer: 0,
      });
      drawClearing(spots, scene, offered);
      drawPlaces(spots, scene, offered, seat);
      if (offered && scene.phase === "give") drawGifts(spots, offered);
      if (offered) drawWay(spots, scene);
      if (turn && opening) drawOpen(spots, turn.seat, opening);
      if (scene.hand) drawCover(spots, turn?.coverHand);
    });
    if (offered) drawTip(offered);
  }

  const fidgety = ["tree", ...seats.map((_, seat) => `squirrel-${seat}`)];
  return { draw, fidgety, animate: mover(setting, layout, touch), ...narrator(table) };
}
