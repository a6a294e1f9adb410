// The orchard and the tray: pick a card, rotate it, try it on the orchard, and confirm.

import { icon } from "../../art/icons.js";
import { moved, svg } from "../../art/pen.js";
import { backdrop } from "../../art/scenery.js";
import { announce } from "../../base/commentary.js";
import { button, h } from "../../base/dom.js";
import { shortcutOf } from "../../base/keys.js";
import { through } from "../../base/motion.js";
import { repaint } from "../../base/repaint.js";
import { signed, t } from "../../base/words.js";
import { scaled } from "../../table/boxes.js";
import { Aim } from "./aim.js";
import { cardPicture, diePicture, rotated } from "./art.js";
import { openDeckSheet } from "./deck-sheet.js";
import { Gestures } from "./gestures.js";
import { cornerOver, layOut, layOutSlim, trimmed } from "./layout.js";
import { drawPicker } from "./picker.js";
import {
  cornersOf,
  effects,
  footprint,
  outlined,
  outlinedDie,
  placementOf,
  ringed,
  stepOf,
  trial,
} from "./plot.js";
import { PlotView } from "./plot-view.js";
import { Supplies } from "./supplies.js";
import { TreeGrid } from "./tree-grid.js";
import { cardName, effect, spokenEffect, treeName } from "./words.js";

/** @import { Box } from "../../table/boxes.js" */
/** @import { OrchardScene, Placement, Preview } from "../../base/wire.js" */
/** @import { Spots } from "./layout.js" */

/** @typedef {{legal: string[], previews: Record<string, Preview>, send: (step: string) => unknown}} Offer */

/** @typedef {object} Showing
 * @property {OrchardScene} scene
 * @property {Offer | null} offer
 * @property {{place: Placement, preview: Preview} | null} [sent] A placement that is not yet in the scene.
 * @property {import("./plot.js").Outline[]} [outlines]
 * @property {import("./plot.js").Spot[]} [marked]
 * @property {boolean} [slim] Whether the tray keeps no room for making a move.
 */

/** The height of a button that lies on the grass, and the gap around it. */
const [BUTTON, GAP] = [44, 6];
/** How many trees of a card can lie beyond the orchard. */
const OVERHANG = 2;

export class Tabletop {
  /** @type {Showing | undefined} */
  #showing;
  /** @type {{box: Box, spots: Spots} | null} */
  #layout = null;
  /** A hint's step that lays no card, and the turn's steps that it is among. */
  #proposed = { step: "", legal: /** @type {string[] | undefined} */ (undefined) };
  /** The spots that the view has been moved for, so that they may then be panned away from. */
  #revealed = "";
  #carried = h("div", { class: "carried", hidden: true });
  #carriedPicture = "";
  #supplies = new Supplies(() => this.#openDeck());
  // These are not among the stage's choices, so they never get the focus unasked.
  #stop = button(t("orchard.stop"), () => void this.#showing?.offer?.send("stop"));
  #whole = button(t("orchard.whole"), () => this.#showWhole(), { icon: "frame", bare: true });

  /** @param {import("../../table/stage.js").Stage} stage @param {import("./plot.js").Faces} faces @param {(text: string) => void} caption */
  constructor(stage, faces, caption) {
    this.stage = stage;
    this.faces = faces;
    this.caption = caption;
    this.plot = new PlotView(faces);
    this.aim = new Aim((turnedBy) => this.#aimed(turnedBy));
    this.gestures = new Gestures(this);
    this.grid = new TreeGrid(faces, {
      explored: () => this.redraw(),
      chosen: (spot) => this.#choose(spot),
    });
    this.plot.element.append(this.grid.element);
    stage.element.append(this.#carried);
  }

  /** @returns {Spots} */
  get spots() {
    const { box, element } = this.stage;
    if (this.#showing?.slim) return layOutSlim(box);
    if (this.#layout?.box !== box)
      this.#layout = { box, spots: layOut(this.stage, cornerOver(element)) };
    return this.#layout.spots;
  }

  /** Show a step, and give the focus to whatever would make it. @param {string} step */
  propose(step) {
    const [verb] = step.split(" ");
    if (verb === "place") {
      this.#told(() => this.aim.show(placementOf(step)));
      return this.stage.focusOn("confirm");
    }
    this.#proposed = { step, legal: this.#showing?.offer?.legal };
    this.putBack();
    this.caption(t(`orchard.try.${verb}`));
    announce(t(`orchard.try.${verb}`));
    if (verb === "stop") this.#stop.focus({ preventScroll: true });
    else this.stage.focusOn(step);
  }

  /** Take the card that is being tried back into the hand. */
  putBack() {
    this.aim.begin(null);
    this.redraw();
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  key(event) {
    const [{ aim, grid }, key] = [this, shortcutOf(event)];
    if (key === "d") this.#openDeck();
    else if (key === "g") grid.focus(aim.place ?? undefined);
    else return this.#steer(key, event.shiftKey);
    return true;
  }

  /** @param {string} key @param {boolean} back @returns {boolean} Whether the key was used. */
  #steer(key, back) {
    const { aim, grid } = this;
    const [{ card }, explored] = [aim, grid.hasFocus ? grid.cursor : undefined];
    if (!this.#told(() => aim.key(key, back, explored))) return false;
    if (explored) grid.focus((key === "n" && aim.place) || explored);
    // With the focus on Place, Enter confirms whatever the keys have set up.
    else this.stage.focusOn(aim.preview ? "confirm" : aim.card ? "rotate" : `hand-${card}`);
    return true;
  }

  /** A spot of the grid gets the last die if it is waiting for one, and otherwise the card.
   * @param {import("./plot.js").Spot} spot */
  #choose(spot) {
    const [offer, die] = [this.#showing?.offer, `die ${spot.row},${spot.column}`];
    if (offer?.legal.includes(die)) return void offer.send(die);
    this.#told(() => this.aim.layAt(spot));
    if (this.aim.preview) this.stage.focusOn("confirm");
  }

  /** Do something to the aim, and tell a screen reader how it stands, unless `act` gives false.
   * @param {() => unknown} act */
  #told(act) {
    const { aim, faces } = this;
    const held = () => (aim.card ? cardName(faces, aim.card, aim.rotationOf(aim.card)) : "");
    const before = held();
    if (act() === false || !aim.turn) return false;
    const { place, preview, turn } = aim;
    if (!place || held() !== before) announce(held() || t("orchard.prompt.place"));
    if (place) announce(spokenEffect(faces, { scene: turn.scene, place, preview }));
    return true;
  }

  /** @param {number} turnedBy */
  #aimed(turnedBy) {
    this.#proposed.step = "";
    this.redraw();
    const { card, place, preview, shape, turn } = this.aim;
    if (!turn) return;
    if (turnedBy) this.stage.move(`hand-${card}`, through(`rotate(${-turnedBy}deg)`, "none"), 130);
    if (turnedBy && place && !this.gestures.carried)
      this.plot.settle(this.plot.boxOf(place, ...shape), { angle: -turnedBy });
    const advice = t(card ? "orchard.try.picked" : "orchard.prompt.place");
    this.caption(place ? effect(place, preview, turn.scene) : advice);
  }

  #openDeck() {
    if (this.#showing) openDeckSheet(this.faces, this.#showing.scene);
  }

  #showWhole() {
    this.plot.unzoom();
    this.redraw();
    this.stage.focus();
  }

  /** Keep the carried card with its pointer. Only a transform changes. */
  carry() {
    const box = this.gestures.carried;
    if (box) this.#carried.style.transform = `translate(${box.x}px, ${box.y}px)`;
  }

  /** Let the card settle on its spot. @param {Box | null} from */
  setDown(from) {
    this.redraw();
    const { place, shape } = this.aim;
    if (!place) return;
    const to = this.plot.boxOf(place, ...shape);
    if (from) this.plot.settle(to, { x: from.x - to.x, y: from.y - to.y });
  }

  redraw() {
    if (this.#showing) this.draw(this.#showing);
  }

  /** @param {Showing} showing */
  draw(showing) {
    this.#showing = showing;
    const { stage } = this;
    const { scene, offer } = showing;
    this.aim.begin(offer && scene.phase === "place" ? { scene, previews: offer.previews } : null);
    if (!stage.box.w) return;
    const { spots } = this;
    stage.draw(() => {
      const meadow = backdrop(stage.box, stage.box.h * 0.1);
      stage.put("meadow", stage.box, { picture: meadow, kind: "hazy", layer: 0 });
      this.#drawOrchard(spots, showing);
      stage.put("tray", spots.tray, { kind: "tray", layer: 2 });
      this.#supplies.draw(stage, spots, scene);
      if (offer && scene.phase === "draw") drawPicker(stage, spots.below, this.faces, offer);
      else this.#drawHand(spots, showing);
      if (offer && scene.phase === "place") this.#drawButtons(spots, offer);
      this.#drawOnGrass(spots.plot, showing);
    });
    if (this.aim.turn) this.#prepare(spots, scene);
  }

  /** While the player thinks, build the cards that the move will need.
   * @param {Spots} spots @param {OrchardScene} scene */
  #prepare(spots, scene) {
    const [card] = scene.hand;
    this.plot.prepare(scene);
    if (scene.to_draw) this.stage.prepare(cardPicture(this.faces[card], card), spots.hand[0]);
  }

  /** @param {Spots} spots @param {Showing} showing */
  #drawOrchard(spots, { scene, offer, sent, slim, outlines = [], marked = [] }) {
    const { aim, plot, grid, faces } = this;
    const kind = aim.turn || plot.zoomed ? "handled" : "";
    this.stage.put("plot", spots.plot, { node: plot.element, kind });
    const { place, preview } = sent ?? aim;
    const { carried } = this.gestures;
    // The view never moves under a pointer that is moving the card.
    const resting = aim.place && !carried && !this.gestures.hovering ? aim.place : null;
    const watched = grid.hasFocus ? [grid.cursor] : resting ? cornersOf(resting) : [];
    const revealed = JSON.stringify(watched);
    const room = trimmed(spots.plot, 0, offer?.legal.includes("stop") ? BUTTON + GAP : 0);
    plot.draw(scene, room, {
      growing: scene.phase !== "over",
      also: outlines.flatMap(({ step }) =>
        step.startsWith("place") ? cornersOf(placementOf(step)) : [],
      ),
      watched: plot.zoomed && revealed === this.#revealed ? [] : watched,
    });
    this.#revealed = revealed;
    const sight = { scene, place: carried ? null : aim.place, preview: aim.preview, marked };
    grid.show(sight, slim || scene.phase === "over" ? 0 : OVERHANG, plot.view);
    const draw = carried ? footprint : effects;
    plot.overlay(
      carried ? null : place,
      place ? draw(faces, place, preview, scene.trees, scene.tokens_left) : "",
      (carried ? "" : ringed(marked)) + (place ? "" : outlined(outlines)),
    );
    this.#drawCarried(carried, scene);
  }

  /** It shows what it would do on the spot beneath it. @param {Box | null} box @param {OrchardScene} scene */
  #drawCarried(box, scene) {
    const { aim } = this;
    if (this.#carried.hidden !== !box) this.#carried.hidden = !box;
    if (!box) return;
    const place = aim.place ?? {
      card: aim.card,
      row: 0,
      column: 0,
      turn: aim.rotationOf(aim.card),
    };
    const [rows, columns] = aim.shape;
    const card = trial(
      this.faces,
      place,
      aim.preview,
      aim.place ? scene.trees : [],
      scene.tokens_left,
    );
    const corner = `translate(${-place.column * 100} ${-place.row * 100})`;
    const picture = svg(columns * 100, rows * 100, moved(corner, card));
    if (picture !== this.#carriedPicture) repaint(this.#carried, picture);
    this.#carriedPicture = picture;
    Object.assign(this.#carried.style, { width: `${box.w}px`, height: `${box.h}px` });
    this.carry();
  }

  /** @param {Spots} spots @param {Showing} showing */
  #drawHand(spots, { scene, sent }) {
    const { aim, faces } = this;
    for (const [n, card] of scene.hand.entries()) {
      const rotation = aim.rotationOf(card);
      const picked = card === aim.card;
      const away = card === sent?.place.card || (picked && (aim.place || this.gestures.carried));
      this.stage.put(`hand-${card}`, spots.hand[n], {
        picture: cardPicture(rotated(faces[card], rotation), card),
        label: cardName(faces, card, rotation),
        tap: aim.turn && (() => this.#told(() => aim.pick(card))),
        kind: `held calm quick ${picked ? "picked" : ""} ${away ? "away" : ""}`,
        layer: 4,
        prepared: true,
      });
    }
  }

  /** @param {Spots} spots @param {Offer} offer */
  #drawButtons(spots, offer) {
    const { aim, stage } = this;
    const { card, place, preview } = aim;
    const [rotate, seek] = spots.tools;
    stage.put("rotate", rotate, {
      picture: icon("again"),
      label: t("orchard.rotate"),
      tap: card > 0 && (() => this.#told(() => aim.rotate())),
      kind: "control quick",
      layer: 3,
    });
    stage.put("seek", seek, {
      picture: icon("seek"),
      label: t("orchard.seek"),
      tap: () => this.#told(() => aim.seek()),
      shunned: true,
      kind: "control quick",
      layer: 3,
    });
    const text = preview
      ? t("orchard.confirm", { gain: signed(preview.gain) })
      : t("orchard.place");
    stage.put("confirm", spots.confirm, {
      text,
      label: text,
      tap: place && preview && (() => offer.send(stepOf(place))),
      kind: "control go",
      layer: 3,
    });
  }

  /** @param {Box} plot @param {Showing} showing */
  #drawOnGrass(plot, { scene, offer, outlines = [] }) {
    const { stage } = this;
    const corner = { x: GAP + 2, y: plot.h - BUTTON - GAP, w: BUTTON, h: BUTTON };
    const proposed = (/** @type {string} */ step) =>
      step === this.#proposed.step && offer?.legal === this.#proposed.legal ? "proposed" : "";
    if (offer?.legal.includes("stop")) {
      const kind = `aside ${proposed("stop")}`;
      stage.put("stop", { ...corner, w: 170 }, { node: this.#stop, kind, layer: 5 });
    }
    if (this.plot.zoomed) {
      const box = { ...corner, x: plot.w - BUTTON - corner.x };
      stage.put("whole", box, { node: this.#whole, kind: "aside", layer: 5 });
    }
    for (const tree of offer ? scene.wanting : []) {
      const step = `die ${tree.row},${tree.column}`;
      const outline = outlines.find((each) => each.step === step);
      stage.put(step, scaled(this.plot.boxOf(tree), 0.9), {
        picture: outlinedDie(diePicture(tree.fruit, 1), outline),
        label: treeName(tree),
        tap: () => offer?.send(step),
        kind: `card ${proposed(step)}`,
        layer: 1,
      });
    }
  }
}
