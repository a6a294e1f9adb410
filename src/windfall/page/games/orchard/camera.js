// Which part of the orchard is in sight, and how large.

/** @import { Box } from "../../table/boxes.js" */
/** @import { Extent } from "./plot.js" */

/** Where row 0, column 0 lies, and a tree's width, in pixels. @typedef {{x: number, y: number, cell: number}} View */

/** Trees' widths: the least that a finger can aim at, plenty for one, and the most that looks right. */
const [TOUCHABLE, AMPLE, LARGEST] = [44, 64, 150];
/** A card sticks out by at most two trees. */
const REACH = 2.1;
const BORDER = 0.08;

/** @type {(area: Extent, room: Box, margin: number) => number} */
const fitting = ({ rows, columns }, { w, h }, margin) =>
  Math.min(w / (columns + 2 * margin), h / (rows + 2 * margin));

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => Math.max(least, Math.min(most, value));

/** The whole orchard, in the middle of its room. While it is `growing` it has grass around it
 * for the next card, but gives that up before its trees get too small to touch.
 * @type {(orchard: Extent, room: Box, growing: boolean) => View} */
export function framed(orchard, room, growing) {
  const fit = (/** @type {number} */ margin) => fitting(orchard, room, margin);
  const wanted = growing ? Math.max(fit(REACH), Math.min(AMPLE, fit(1))) : fit(0.4);
  const cell = Math.min(Math.max(wanted, TOUCHABLE), fit(BORDER), LARGEST);
  return {
    x: room.x + room.w / 2 - (orchard.left + orchard.columns / 2) * cell,
    y: room.y + room.h / 2 - (orchard.top + orchard.rows / 2) * cell,
    cell,
  };
}

/** The nearest view that has all of `area` in sight. @type {(view: View, area: Extent, room: Box) => View} */
export function revealing(view, area, room) {
  const most = fitting(area, room, BORDER);
  const { x, y, cell } = most < view.cell ? framed(area, room, false) : view;
  const [top, left] = [area.top - BORDER, area.left - BORDER];
  const [bottom, right] = [area.top + area.rows + BORDER, area.left + area.columns + BORDER];
  return {
    x: between(x, room.x - left * cell, room.x + room.w - right * cell),
    y: between(y, room.y - top * cell, room.y + room.h - bottom * cell),
    cell,
  };
}

/** The view once fingers have taken the point `from` to `to`, and spread by a `factor`.
 * The orchard cannot be shrunk to a speck, or pushed out of sight.
 * @type {(view: View, pull: {from: number[], to: number[], factor: number}, orchard: Extent, room: Box) => View} */
export function pulled(view, { from, to, factor }, orchard, room) {
  const least = Math.min(fitting(orchard, room, REACH), view.cell);
  const cell = between(view.cell * factor, least, LARGEST);
  const [x, y] = [view.x, view.y].map((at, n) => to[n] + ((at - from[n]) * cell) / view.cell);
  const [middleX, middleY] = [room.x + room.w / 2, room.y + room.h / 2];
  const { top, left, rows, columns } = orchard;
  return {
    x: between(x, middleX - (left + columns) * cell, middleX - left * cell),
    y: between(y, middleY - (top + rows) * cell, middleY - top * cell),
    cell,
  };
}
