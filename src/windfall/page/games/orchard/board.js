// A game of Orchard on the table: its turns, its hints, and each step as it happens.

import { fit } from "../../shared/boxes.js";
import { pause, through } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { t } from "../../shared/words.js";
import { cardPicture, rotated } from "./art.js";
import { Hints } from "./hints.js";
import { layOut } from "./layout.js";
import { drawPicker } from "./picker.js";
import { markerPicture, rowsAndColumns } from "./plot.js";
import { Tabletop } from "./tabletop.js";
import { tell, treeName } from "./words.js";

/** @import { Board, BoardContext, Turn } from "../../shared/types.js" */
/** @import { OrchardScene, Tree } from "../../shared/wire.js" */

/** @type {(context: BoardContext<"orchard">) => Board<"orchard">} */
export function board({ stage, table, pieces: { cards: faces }, caption, teach }) {
  const tabletop = new Tabletop(stage, faces, caption);
  const { plot } = tabletop;
  /** @type {{scene: OrchardScene, turn: Turn<"orchard"> | null}} */
  let now;
  const hints = new Hints(stage, caption);

  /** @param {OrchardScene} scene @param {Turn<"orchard"> | null} turn */
  function draw(scene, turn) {
    now = { scene, turn };
    tabletop.draw({
      scene,
      offer: turn && { legal: turn.legal, previews: turn.aids.previews, send: turn.send },
      outlines: hints.outlines(turn),
      marked: hints.marked(turn),
      more(spots) {
        hints.draw(turn, spots.plot, (step) => {
          draw(scene, turn);
          tabletop.propose(step);
        });
        if (turn && scene.phase === "draw") drawPicker(stage, spots.plot, faces, turn);
      },
    });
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
    const spots = layOut(stage);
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
      );
    }
    if (verb === "draw") return;
    const old = new Set(before.trees.map(treeName));
    const changed = scene.trees.filter(
      (tree) => (tree.die || tree.rotten) && !old.has(treeName(tree)),
    );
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
    tools: (controller) =>
      table.settings.strict || table.room
        ? []
        : [
            hints.button(
              controller,
              () => now.turn,
              () => {
                tabletop.aim.place = null;
                draw(now.scene, now.turn);
              },
            ),
          ],
    prompt: ({ phase }, { legal }) =>
      t(`orchard.prompt.${legal.includes("stop") ? "stop" : phase}`),
    key: (event) => tabletop.key(event),
  };
}
