// The buttons that turn a hand face up and face down.

import { button } from "../../base/dom.js";
import { t } from "../../base/words.js";
import { middle, part } from "../../table/boxes.js";
import { nameOf, portrait } from "../../table/players.js";

/** @import { Box } from "../../table/boxes.js" */
/** @import { BoardContext } from "../../table/types.js" */
/** @import { Spots } from "./board.js" */

/** How far, in pixels, a finger wanders while it taps the same thing. */
const WANDER = 40;

/** Where the screen was last touched, also on a dialog or in the game before this one. */
let finger = { x: -Infinity, y: -Infinity };
addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    finger = { x, y };
  },
  { capture: true },
);

/** The first of these boxes that is clear of the last touch, or else the furthest from it.
 * @type {(boxes: Box[], corner: {x: number, y: number}) => Box} */
function clearOfFinger(boxes, { x: left, y: top }) {
  const gaps = boxes.map((box) => {
    const [x, y] = middle(box);
    const across = Math.abs(finger.x - left - x) - box.w / 2;
    return Math.min(WANDER, Math.max(across, Math.abs(finger.y - top - y) - box.h / 2));
  });
  return boxes[gaps.indexOf(Math.max(...gaps))];
}

/** @param {BoardContext<"acorns">} context */
export function handover({ stage, table: { seats } }) {
  /** The stage's box when the open button was placed. @type {Box | undefined} */
  let placedFor;
  /** @type {HTMLElement | undefined} */
  let cover;
  return {
    /** @param {Spots} spots @param {number} seat @param {() => void} tap */
    drawOpen(spots, seat, tap) {
      const name = nameOf(seats, seat);
      // Once there, it stays, or it would dodge the finger that means to press it.
      const box =
        (placedFor === stage.box && stage.where("open")) ||
        clearOfFinger(spots.openers, stage.corner);
      placedFor = stage.box;
      stage.put("curtain", stage.box, { kind: "curtain", layer: 11 });
      stage.put("open", box, {
        picture: portrait(seats, seat, "happy"),
        label: t("acorns.open", { name }),
        tap,
        kind: "medallion",
        layer: 12,
      });
      stage.put("open-name", part(box, 0, 0.86, 1, 0.16), {
        text: name,
        kind: "name-tag",
        layer: 13,
      });
    },
    /** It stays between the steps of a turn. A replay has no turns, and so never has it.
     * @param {Spots} spots @param {(() => void) | undefined} coverHand */
    drawCover(spots, coverHand) {
      if (coverHand) cover ??= button(t("acorns.cover"), coverHand, { icon: "hide", bare: true });
      if (cover) stage.put("cover", spots.cover, { node: cover, kind: "cover", layer: 5 });
    },
  };
}
