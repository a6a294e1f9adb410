// The Acorns table. A hidden card has only a place in a fan, which says nothing of its value.

import { backdrop } from "../../art/scenery.js";
import { bear, squirrel } from "../../art/woodland.js";
import { fit, part, scaled } from "../../shared/boxes.js";
import { nameOf, portrait } from "../../shared/players.js";
import { listed, t } from "../../shared/words.js";
import { CARD_SHAPE, cardPicture, jar, oak, plate, STAGES } from "./art.js";
import { layOut, spread } from "./layout.js";
import { mover } from "./moves.js";
import { cardName, narrator } from "./words.js";

/** @import { AcornsScene } from "../../shared/wire.js" */
/** @import { Board, BoardContext, Turn } from "../../shared/types.js" */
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
  const { seats, settings } = table;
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
    return { tap, kind: settings.tips && turn.aids.tip === step ? "card tipped" : "card" };
  }

  /** @type {(spots: Spots, scene: AcornsScene, turn: Turn<"acorns"> | null, own: number | null) => void} */
  function drawPlaces({ places, clearing }, scene, turn, own) {
    const acting = scene.phase === "give" ? scene.waiting[0] : scene.player;
    for (const [seat, place] of places.entries()) {
      const [name, count] = [nameOf(seats, seat), scene.hand_sizes[seat]];
      if (seat === acting && scene.phase !== "over")
        stage.put("spotlight", scaled(place.squirrel, 1.08), { kind: "spotlight" });
      stage.put(`squirrel-${seat}`, place.squirrel, {
        picture: portrait(seats, seat),
        label: t("acorns.player", { name, count }),
        layer: 2,
      });
      stage.put(`jar-${seat}`, place.jar, {
        picture: jar(scene.savings[seat]),
        label: t("acorns.savings", {
          name,
          count: scene.savings[seat],
          cards: listed(scene.saved[seat]),
        }),
        layer: 3,
      });
      const last = scene.saved[seat].at(-1);
      if (last)
        stage.put(
          `saved-${seat}`,
          { ...fit(part(place.jar, 0.55, -0.08, 0.45, 0.56), CARD_SHAPE), tilt: 14 },
          { picture: cardPicture(last), layer: 2 },
        );
      const sharing =
        scene.phase === "share" &&
        seat === (scene.player + 1) % seats.length &&
        scene.player === own;
      for (const [n, box] of (sharing ? spread(clearing, count) : place.cards(count)).entries()) {
        const [key, card] = [`hand-${seat}-${n}`, seat === own ? scene.hand?.[n] : undefined];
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
    stage.put("bear", fit(scaled(first, 1.15)), { picture: bear("happy"), layer: 7 });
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
      label: t("acorns.tree", { count: tree_size }),
      tap: offer(turn, "tree", drawing).tap,
    });
    const top = discards.at(-1);
    stage.put("plate", spots.plate, {
      picture: plate(),
      label: top && t("acorns.discards", { card: cardName(top), count: discards.length }),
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

  /** Grandpa points out what to save, and a Bear what to part with. @type {(phase: string) => void} */
  function drawTip(phase) {
    const card = stage.choices.findLast(({ look }) => look.kind?.includes("tipped"))?.box;
    if (card)
      stage.put("tip", fit(part(card, 0.5, -0.26, 0.66, 0.5)), {
        picture: phase === "save" ? squirrel("grandpa", "happy") : bear("happy"),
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
        picture: backdrop(stage.box, spots.horizon),
        layer: 0,
      });
      drawClearing(spots, scene, offered);
      drawPlaces(spots, scene, offered, seat);
      if (offered && scene.phase === "give") drawGifts(spots, offered);
      if (turn && opening) {
        const label = t("acorns.open", { name: nameOf(seats, turn.seat) });
        stage.put("curtain", stage.box, { kind: "curtain", layer: 11 });
        stage.put("open", fit(scaled(stage.reach, 0.66), 1, 340), {
          picture: portrait(seats, turn.seat, "happy"),
          label,
          tap: opening,
          kind: "medallion",
          layer: 12,
        });
      }
    });
    if (offered) drawTip(scene.phase);
  }

  return { draw, animate: mover(setting, layout, touch), ...narrator(table) };
}
