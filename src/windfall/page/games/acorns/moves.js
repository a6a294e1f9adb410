// Each Acorns step, seen to happen.

import { acorn, bear, monkey, squirrel } from "../../art/woodland.js";
import { HOP, pause, through, WOBBLE } from "../../base/motion.js";
import { play, speak } from "../../base/sound.js";
import { fit, scaled } from "../../table/boxes.js";
import { portrait } from "../../table/players.js";
import { GLIDE } from "../../table/stage.js";
import { CARD_SHAPE, cardPicture, jar } from "./art.js";
import { poke, SWAY } from "./pokes.js";
import { comesToNothing, news } from "./words.js";

/** @import { Box } from "../../table/boxes.js" */
/** @import { Board, BoardContext } from "../../table/types.js" */
/** @import { Spots } from "./board.js" */

const VISITORS = { grandpa: () => squirrel("grandpa", "happy"), bear: () => bear("happy"), monkey };

/** @type {(box: Box) => Box} */
const cardIn = (box) => fit(scaled(box, 0.6), CARD_SHAPE);

/** Play waits for the voice, but no longer than the pace allows. @param {string} text */
const narrate = async (text) => text && Promise.race([speak(text), pause(text.length * 85)]);

/** @type {(context: BoardContext<"acorns">, layout: (seat: number | null) => Spots, touch: {key: string}) => Board<"acorns">["animate"]} */
export const mover =
  ({ stage, table, teach }, layout, touch) =>
  async (before, frame, own) => {
    const [{ seats }, { step, scene }] = [table, frame];
    const told = narrate(news(table, before, frame, own));
    const [verb, card] = step.split(" ");
    const [spots, picture, { player }] = [layout(own), cardPicture(card), before];
    const tapped = touch.key;
    touch.key = "";

    /** Take the card out of a hand. Returns where it was. @param {number} seat */
    function lift(seat) {
      const known = seat === own ? (before.hand?.indexOf(card) ?? -1) : -1;
      const key = tapped.startsWith(`hand-${seat}-`)
        ? tapped
        : `hand-${seat}-${known < 0 ? before.hand_sizes[seat] - 1 : known}`;
      const box = stage.where(key) ?? cardIn(spots.places[seat].squirrel);
      stage.remove(key);
      return box;
    }
    /** @param {number} seat */
    const intoHand = (seat) =>
      spots.places[seat].cards(scene.hand_sizes[seat])[
        seat === own && scene.hand ? scene.hand.lastIndexOf(card) : scene.hand_sizes[seat] - 1
      ];
    /** @param {number} seat @param {import("../../art/pen.js").Mood} mood */
    const feel = (seat, mood) =>
      stage.change(`squirrel-${seat}`, { picture: portrait(seats, seat, mood) });
    /** @param {Box} from */
    async function intoJar(from) {
      await stage.fly(picture, from, cardIn(spots.places[player].jar));
      play("plop");
      feel(player, "happy");
      stage.change(`jar-${player}`, { picture: jar(scene.savings[player]) });
      await stage.move(`jar-${player}`, WOBBLE, 450);
    }
    /** @param {number} seat @param {Box} from @param {number} ms */
    async function receive(seat, from, ms) {
      if (seat !== own || !before.hand || scene.hand)
        return stage.fly(picture, from, intoHand(seat), ms);
      // The hand is about to be covered, so its owner gets a moment to see the new card.
      stage.put("received", from, { picture, layer: 20 });
      stage.change("received", {}, fit(spots.clearing, CARD_SHAPE));
      await pause(ms + 300);
      stage.change("received", {}, intoHand(seat));
      await pause(GLIDE);
      stage.remove("received");
    }
    /** @param {keyof typeof VISITORS} visitor @param {number} seat @param {Box} from */
    async function visit(visitor, seat, from) {
      const [middle, thieving] = [fit(scaled(stage.reach, 0.6)), visitor === "monkey"];
      await stage.fly(cardPicture(visitor), from, cardIn(middle));
      play(thieving ? "oops" : "chime");
      feel(seat, thieving ? "sad" : "happy");
      stage.put("visitor", middle, {
        picture: VISITORS[visitor](),
        poke: poke(stage, "visitor", visitor),
        kind: "medallion",
        layer: 15,
      });
      await Promise.all([
        stage.move("visitor", thieving ? WOBBLE : HOP, 900),
        pause(1600),
        visitor === card && !comesToNothing(card, before, scene) && told.then(() => teach(card)),
      ]);
      stage.remove("visitor");
      if (!thieving) return;
      stage.change(`jar-${seat}`, { picture: jar(0) });
      stage.remove(`saved-${seat}`);
      const [mouth, plate] = [scaled(fit(spots.places[seat].jar), 0.4), scaled(spots.plate, 0.3)];
      await Promise.all(
        before.saved[seat]
          .slice(0, 8)
          .map((_, n) => pause(n * 110).then(() => stage.fly(acorn(), mouth, plate))),
      );
    }

    if (verb === "draw") {
      const [seat] = before.waiting;
      play("flip");
      if (before.phase !== "deal") stage.move("tree", SWAY, 400);
      await receive(seat, cardIn(scaled(spots.tree, 0.5)), before.phase === "deal" ? 230 : 750);
    } else if (verb === "take") {
      const neighbour = (player + 1) % seats.length;
      play("flip");
      feel(neighbour, "wow");
      await receive(player, lift(neighbour), 800);
    } else if (verb === "give") {
      const from = stage.where(tapped) ?? cardIn(spots.places[before.waiting[0]].jar);
      await intoJar(from);
    } else if (verb === "save") {
      await intoJar(lift(player));
    } else if (verb === "eat") {
      await stage.fly(picture, lift(player), cardIn(spots.plate));
      stage.put("discard", cardIn(spots.plate), { picture, layer: 2 });
      play("munch");
      feel(player, "happy");
      await stage.move(
        `squirrel-${player}`,
        through("none", "scale(1.06, 0.94)", "none", "scale(1.06, 0.94)", "none"),
        550,
      );
    } else {
      await visit(/** @type {keyof typeof VISITORS} */ (card), player, lift(player));
    }
    await told;
    if (scene.caught !== null)
      await visit("monkey", scene.caught, cardIn(spots.places[scene.caught].squirrel));
  };
