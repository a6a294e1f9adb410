// The Orchard table: pick a card, rotate it, try it on the orchard, and confirm.

import { icon } from "../../art/icons.js";
import { inset, shape, slab, svg } from "../../art/pen.js";
import { backdrop } from "../../art/scenery.js";
import { fit, scaled } from "../../shared/boxes.js";
import { announce } from "../../shared/commentary.js";
import { h, picture } from "../../shared/dom.js";
import { pause, through } from "../../shared/motion.js";
import { play } from "../../shared/sound.js";
import { signed, t } from "../../shared/words.js";
import { Aim } from "./aim.js";
import {
  cardPicture,
  diePicture,
  FRUITS,
  fruitPicture,
  rotated,
  rottenPicture,
  supplyDie,
} from "./art.js";
import { Hints } from "./hints.js";
import { layOut } from "./layout.js";
import { drawPicker } from "./picker.js";
import { markerPicture, Plot, placementOf, rowsAndColumns, stepOf, trial } from "./plot.js";
import { cardName, effect, spokenEffect, tell, treeName } from "./words.js";

/** @import { Board, BoardContext, Turn } from "../../shared/types.js" */
/** @import { OrchardScene, Tree } from "../../shared/wire.js" */

const DECK = svg(
  64,
  64,
  shape(slab(16, 4, 38, 54, 6), "#e4d9bd") +
    shape(slab(11, 7, 38, 54, 6), "#5f8f5a") +
    inset(fruitPicture("pear"), 14, 17, 32),
);

const SUPPLIES = [...FRUITS.map((fruit) => supplyDie(fruit)), rottenPicture(), DECK];

/** The count is text, not part of the picture, so that a forced dark mode keeps it legible.
 * @type {(supply: number, count: number) => HTMLElement} */
const counted = (supply, count) =>
  h("div", {}, picture(SUPPLIES[supply], count ? "" : "spent"), h("p", {}, `×${count}`));

/** @type {(context: BoardContext<"orchard">) => Board<"orchard">} */
export function board({ stage, table, pieces: { cards: faces }, caption, teach }) {
  const plot = new Plot(faces);
  /** @type {{scene: OrchardScene, turn: Turn<"orchard"> | null}} */
  let now;
  let byKeys = false;
  /** @type {{count: number, node: HTMLElement}[]} */
  const supplies = [];
  const hints = new Hints(stage, caption);
  const aim = new Aim(plot, () => {
    draw(now.scene, now.turn);
    if (!aim.place) return;
    caption(effect(aim.place, aim.preview, now.scene));
    if (byKeys) announce(spokenEffect(aim.place, aim.preview, now.scene));
    byKeys = false;
  });
  /** Do something to the aim, and tell a screen reader what came of it. @param {() => unknown} act */
  const told = (act) => () => {
    byKeys = true;
    return act();
  };
  const confirm = () => aim.place && aim.preview && now.turn?.send(stepOf(aim.place));

  /** @param {ReturnType<typeof layOut>} spots @param {OrchardScene} scene */
  function drawSupply(spots, { score, dice_left, tokens_left, to_draw }) {
    stage.put("score", spots.score, {
      text: String(score),
      label: t("orchard.score", { score }),
      kind: "score",
      layer: 3,
    });
    const labels = [
      ...FRUITS.map((fruit, n) =>
        t("orchard.dice", { count: dice_left[n], fruit: t(`fruit.${fruit}`) }),
      ),
      t("orchard.tokens", { count: tokens_left }),
      t("orchard.deck", { count: to_draw }),
    ];
    for (const [n, count] of [...dice_left, tokens_left, to_draw].entries()) {
      if (supplies[n]?.count !== count) supplies[n] = { count, node: counted(n, count) };
      stage.put(`supply-${n}`, spots.supply[n], {
        node: supplies[n].node,
        kind: "supply",
        label: labels[n],
        layer: 3,
      });
    }
  }

  /** @param {ReturnType<typeof layOut>} spots @param {OrchardScene} scene @param {Turn<"orchard"> | null} turn */
  function drawControls(spots, scene, turn) {
    const { place, preview } = aim;
    for (const [n, card] of scene.hand.entries()) {
      const rotation = place?.card === card ? place.turn : 0;
      stage.put(`hand-${card}`, spots.hand[n], {
        picture: cardPicture(rotated(faces[card], rotation), card),
        label: cardName(faces, card, rotation),
        tap: aim.turn && told(() => aim.pick(card)),
        kind: place?.card === card ? "calm quick picked" : "calm quick",
        layer: 4,
      });
    }
    if (!turn || !aim.turn) return;
    const [rotate, seek] = spots.tools;
    stage.put("rotate", rotate, {
      picture: icon("again"),
      label: t("orchard.rotate"),
      tap: place && told(() => aim.rotate()),
      kind: "control quick",
      layer: 3,
    });
    stage.put("seek", seek, {
      picture: icon("seek"),
      label: t("orchard.seek"),
      tap: told(() => aim.seek()),
      kind: "control quick",
      layer: 3,
    });
    const text = preview
      ? t("orchard.confirm", { gain: signed(preview.gain) })
      : t("orchard.place");
    stage.put("confirm", spots.confirm, {
      text,
      label: text,
      tap: preview && confirm,
      kind: "control go",
      layer: 3,
    });
    if (!turn.legal.includes("stop")) return;
    const stop = t("orchard.stop");
    stage.put(
      "stop",
      { x: 10, y: spots.plot.h - 58, w: 170, h: 48 },
      { text: stop, label: stop, tap: () => turn.send("stop"), kind: "control", layer: 5 },
    );
  }

  /** @param {OrchardScene} scene @param {Turn<"orchard"> | null} turn */
  function draw(scene, turn) {
    now = { scene, turn };
    aim.begin(turn && scene.phase === "place" ? { scene, previews: turn.aids.previews } : null);
    const spots = layOut(stage);
    stage.draw(() => {
      stage.put("meadow", stage.box, {
        picture: backdrop(stage.box, stage.box.h * 0.1),
        kind: "hazy",
        layer: 0,
      });
      stage.put("plot", spots.plot, {
        node: plot.element,
        label: t("orchard.plot", { trees: scene.trees.map(treeName).join("; ") }),
      });
      stage.put("tray", spots.tray, { kind: "tray", layer: 2 });
      plot.draw(
        scene,
        spots.plot,
        scene.phase === "over" ? 0.5 : hints.shown(turn).length ? 3 : 2.1,
      );
      plot.overlay(
        aim.place ? trial(faces, aim.place, aim.preview, scene.trees) : hints.outlines(turn),
      );
      hints.draw(turn, spots.plot, (step) =>
        step.startsWith("place") ? told(() => aim.show(placementOf(step)))() : turn?.send(step),
      );
      drawSupply(spots, scene);
      drawControls(spots, scene, turn);
      if (turn && scene.phase === "draw") drawPicker(stage, spots.plot, faces, turn);
      for (const tree of turn ? scene.wanting : []) {
        const step = `die ${tree.row},${tree.column}`;
        stage.put(step, scaled(plot.boxOf(tree), 0.9), {
          picture: diePicture(tree.fruit, 1),
          label: treeName(tree),
          tap: () => turn?.send(step),
          kind: "card",
          layer: 5,
        });
      }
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
                aim.place = null;
                draw(now.scene, now.turn);
              },
            ),
          ],
    prompt: ({ phase }, { legal }) =>
      t(`orchard.prompt.${legal.includes("stop") ? "stop" : phase}`),
    key(event) {
      const used = !!told(() => aim.key(event))();
      // With the focus on Place, Enter confirms whatever the keys have set up.
      if (used) stage.focusOn(aim.preview ? "confirm" : "rotate");
      return used;
    },
  };
}
