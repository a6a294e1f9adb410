// Where everything lies on the Orchard table: the plot, and a tray beside or below it.

import { fit, part, row, scaled } from "../../table/boxes.js";

/** @import { Box } from "../../table/boxes.js" */

/** @typedef {ReturnType<typeof layOut>} Spots */

const PAD = 8;
/** The tray's height with its buttons under the hand, and with them beside it. */
const [USUAL, LOW] = [236, 178];

/** @type {(box: Box, top: number, bottom?: number) => Box} */
export const trimmed = (box, top, bottom = 0) => ({
  ...box,
  y: box.y + top,
  h: box.h - top - bottom,
});

/** @type {(all: Box, wide: boolean, corner: Corner | null) => Box} */
function trayIn(all, wide, corner) {
  if (corner) return { ...corner, w: all.w - corner.x - PAD, h: all.h - corner.y - PAD };
  if (wide) {
    const [w, h] = [Math.max(290, Math.min(all.w * 0.3, 400)), Math.min(all.h - 2 * PAD, 460)];
    return { x: all.w - w - PAD, y: (all.h - h) / 2, w, h };
  }
  // The orchard grows about as much down as across, so it is left a square if that can be done.
  const h = all.h - USUAL - PAD < all.w ? LOW : Math.max(USUAL, all.h * 0.27);
  return { x: PAD, y: all.h - h - PAD, w: all.w - 2 * PAD, h };
}

/** @type {(box: Box) => {hand: Box, tools: Box, confirm: Box}} */
function buttonsBeside(box) {
  const [w, h] = [Math.max(100, box.w * 0.3), Math.min(48, (box.h - 4) / 2)];
  const tools = { x: box.x + box.w - w, y: box.y + box.h / 2 - h - 3, w, h };
  return { hand: { ...box, w: box.w - w - 6 }, tools, confirm: { ...tools, y: tools.y + h + 6 } };
}

/** @type {(box: Box, h: number) => {hand: Box, tools: Box, confirm: Box}} */
function buttonsUnder(box, h) {
  const tools = { x: box.x, y: box.y + box.h - h, w: (h + 6) * 2, h };
  const confirm = { ...tools, x: box.x + tools.w, w: box.w - tools.w };
  return { hand: trimmed(box, 0, h + PAD), tools, confirm };
}

/** The bottom left of a bar that lies over the stage's top right, as on a phone on its side.
 * @typedef {{x: number, y: number}} Corner */

/** @type {(stage: HTMLElement) => Corner | null} */
export function cornerOver(stage) {
  const bar = stage.parentElement?.querySelector(":scope > .bar")?.getBoundingClientRect();
  if (!bar) return null;
  const all = stage.getBoundingClientRect();
  const corner = { x: bar.left - all.left, y: bar.bottom - all.top };
  return corner.x > 1 && corner.y > 1 ? corner : null;
}

/** @param {{box: Box, wide: boolean}} stage @param {Corner | null} corner */
export function layOut({ box: all, wide }, corner) {
  const tray = trayIn(all, wide, corner);
  const inside = { x: tray.x + PAD, y: tray.y + PAD, w: tray.w - 2 * PAD, h: tray.h - 2 * PAD };
  const tall = inside.h > 400;
  const head = { ...inside, h: tall ? 160 : Math.max(44, Math.min(inside.h * 0.22, 64)) };
  const [score, supply] = tall
    ? [part(head, 0, 0, 1, 0.42), part(head, 0, 0.46, 1, 0.54)]
    : [part(head, 0, 0, 0.19, 1), part(head, 0.19, 0, 0.81, 1)];
  const below = trimmed(inside, head.h + 6);
  const { hand, tools, confirm } =
    below.h < 150 ? buttonsBeside(below) : buttonsUnder(below, tall ? 64 : 48);
  return {
    plot: wide ? { ...all, w: tray.x } : { ...all, h: tray.y },
    tray,
    score,
    /** Three fruits' dice, the rotten fruit and the deck. */
    supply: [0, 1, 2, 3, 4].map((n) => part(supply, n / 5, 0, 1 / 5, 1)),
    hand: [0, 1].map((n) => scaled(fit(part(hand, n / 2, 0, 0.5, 1)), 0.98)),
    tools: row(tools, 2, 1.06).map((each) => fit(each)),
    confirm,
    /** The hand's and the buttons' place, which the companion's number pad takes. */
    below,
  };
}

/** For a position that is only looked at, the tray is one strip, and the orchard has the rest.
 * @type {(all: Box) => Spots} */
export function layOutSlim(all) {
  const h = Math.max(72, Math.min(all.h * 0.15, all.w * 0.18, 124));
  const w = Math.min(all.w - 2 * PAD, h * 5.6);
  const tray = { x: (all.w - w) / 2, y: all.h - h - PAD, w, h };
  const inside = { x: tray.x + PAD, y: tray.y + PAD, w: w - 2 * PAD, h: h - 2 * PAD };
  const [supply, below] = [part(inside, 0.16, 0, 0.58, 1), part(inside, 0.75, 0, 0.25, 1)];
  return {
    plot: { ...all, h: tray.y },
    tray,
    score: part(inside, 0, 0, 0.16, 1),
    supply: [0, 1, 2, 3, 4].map((n) => part(supply, n / 5, 0, 1 / 5, 1)),
    // A card's box is square, so that it can turn. Here it stays upright, and the boxes may overlap.
    hand: [1, 0].map((n) => scaled(fit(part(below, n / 2, 0, 0.5, 1)), 1.3)),
    tools: [],
    confirm: below,
    below,
  };
}
