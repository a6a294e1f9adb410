// A game of Orchard on the table: its turns, its hints, and each step as it happens.

import { isSite } from "../../base/backend.js";
import { announce } from "../../base/commentary.js";
import { pause, through } from "../../base/motion.js";
import { play } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { fit } from "../../table/boxes.js";
import { cardPicture, rotated } from "./art.js";
import { warmCoach } from "./coach.js";
import { Hints } from "./hints.js";
import { facesOf, marker, markerPicture, placementOf, rowsAndColumns } from "./plot.js";
import { Tabletop } from "./tabletop.js";
import { tell } from "./words.js";

/** @import { Board, BoardContext, Turn } from "../../table/types.js" */
/** @import { OrchardScene, Tree } from "../../base/wire.js" */

/** @type {(context: BoardContext<"orchard">) => Board<"orchard">} */
export function board({ stage, table, pieces, caption, teach }) {
  const faces = facesOf(table.view.scene, pieces.cards);
  const tabletop = new Tabletop(stage, faces, caption);
  const { plot } = tabletop;
  /** @type {{scene: OrchardScene, turn: Turn<"orchard"> | null}} */
  let now;
  /** A placed card stays where it was put until the table answers.
   * @type {import("./tabletop.js").Showing["sent"]} */
  let sent = null;
  const hints = new Hints(stage, caption);

  /** @type {(turn: Turn<"orchard">) => import("./tabletop.js").Offer} */
  const offerOf = ({ legal, aids: { previews }, send }) => ({
    legal,
    previews,
    send(step) {
      sent = previews[step] && { place: placementOf(step), preview: previews[step] };
      send(step);
    },
  });

  /** @param {OrchardScene} scene @param {Turn<"orchard"> | null} turn */
  function draw(scene, turn) {
    now = { scene, turn };
    if (turn || !scene.hand.includes(sent?.place.card ?? 0)) sent = null;
    hints.draw(turn, (step) => {
      draw(scene, turn);
      tabletop.propose(step);
    });
    tabletop.draw({
      scene,
      offer: turn && offerOf(turn),
      sent,
      outlines: hints.outlines(turn),
      marked: hints.marked(turn, scene),
    });
  }

  /** With real cards, there is nothing to advise on until the drawn one is known.
   * @param {import("../../table/controller.js").Controller} controller */
  function hintButton(controller) {
    const drawing = () => !!now.turn && now.scene.phase === "draw";
    const button = hints.button(
      controller,
      () => (drawing() ? null : now.turn),
      () => {
        tabletop.putBack();
        draw(now.scene, now.turn);
      },
    );
    button.addEventListener("click", () => {
      if (!drawing()) return;
      caption(t("orchard.prompt.draw.hint"));
      announce(t("orchard.prompt.draw.hint"));
    });
    return button;
  }

  /** Let a die or a token fall on its tree. @param {Tree} tree */
  function drop(tree) {
    const key = `falling ${tree.row},${tree.column}`;
    stage.put(key, plot.boxOf(tree), { picture: markerPicture(tree), layer: 5 });
    return stage.move(key, through("scale(1.9) rotate(-40deg)", "scale(0.92)", "none"), 480);
  }

  /** @type {Board<"orchard">["animate"]} */
  async function animate(before, { step, scene }, seat) {
    const [verb, word] = step.split(" ");
    const spots = tabletop.spots;
    const laid = scene.laid.length > before.laid.length && scene.laid[scene.laid.length - 1];
    play(verb === "die" ? "plop" : "flip");
    if (laid && (verb === "draw" || seat === null || table.seats[seat].bot)) {
      const [rows, columns] = rowsAndColumns(laid.turn);
      const from = stage.where(`hand-${laid.card}`) ?? fit(spots.supply[4]);
      stage.remove(`hand-${laid.card}`);
      const to = plot.boxOf(
        { row: laid.row - (3 - rows) / 2, column: laid.column - (3 - columns) / 2 },
        3,
        3,
      );
      await stage.fly(cardPicture(rotated(faces[laid.card], laid.turn), laid.card), from, to, 550);
    } else if (verb === "draw") {
      await stage.fly(
        cardPicture(faces[Number(word)], Number(word)),
        fit(spots.supply[4]),
        spots.hand[scene.hand.length - 1],
        380,
        { prepared: true },
      );
    }
    if (verb === "draw") return;
    const old = new Set(before.trees.map(marker));
    const changed = scene.trees.filter((tree) => marker(tree) && !old.has(marker(tree)));
    const spoilt = changed.some(({ rotten }) => rotten);
    draw(
      {
        ...scene,
        trees: scene.trees.map((tree) =>
          changed.includes(tree) ? { ...tree, die: 0, rotten: false } : tree,
        ),
      },
      null,
    );
    if (changed.length) play(spoilt ? "oops" : "chime");
    await Promise.all([
      ...changed.map(drop),
      stage.move("score", through("none", "scale(1.2)", "none"), 480),
    ]);
    draw(scene, null);
    await (spoilt
      ? teach("rot")
      : changed.some(({ die }) => die > 1)
        ? teach("grow")
        : teach("first"));
    if (table.seats[0].bot) await pause(500);
  }

  return {
    draw,
    animate,
    tell,
    tools(controller) {
      if (table.lobby) return [];
      // A game with no hints still has a review, but a browser has less memory to spare for it.
      if (!(isSite && table.settings.strict)) warmCoach();
      return table.settings.strict ? [] : [hintButton(controller)];
    },
    prompt({ phase, laid }, { legal }) {
      const opening = legal.length < Object.keys(faces).length ? "second" : "first";
      return t(`orchard.prompt.${legal.includes("stop") ? "stop" : laid.length ? phase : opening}`);
    },
    key: (event) => tabletop.key(event),
  };
}
