// Rectangles, for laying out a table of any size.

/** @typedef {{x: number, y: number, w: number, h: number, tilt?: number}} Box */

/** A part of a box, in fractions of it.
 * @type {(box: Box, left: number, top: number, width: number, height: number) => Box} */
export const part = ({ x, y, w, h }, left, top, width, height) => ({
  x: x + left * w,
  y: y + top * h,
  w: width * w,
  h: height * h,
});

/** The largest box of a shape (width over height) in the middle of this one.
 * @type {(box: Box, shape?: number, widest?: number) => Box} */
export function fit({ x, y, w, h }, shape = 1, widest = Infinity) {
  const width = Math.min(w, h * shape, widest);
  return { x: x + (w - width) / 2, y: y + (h - width / shape) / 2, w: width, h: width / shape };
}

/** @type {(box: Box, factor: number) => Box} */
export const scaled = (box, factor) =>
  part(box, (1 - factor) / 2, (1 - factor) / 2, factor, factor);

/** Equal boxes of a shape, side by side in the middle.
 * @type {(box: Box, count: number, shape?: number, widest?: number) => Box[]} */
export function row(box, count, shape = 1, widest = Infinity) {
  const whole = fit(box, count * shape, widest * count);
  return Array.from({ length: count }, (_, n) => part(whole, n / count, 0, 1 / count, 1));
}

/** @type {(box: Box, count: number, shape?: number) => Box[]} */
export function column(box, count, shape = 1) {
  const whole = fit(box, shape / count);
  return Array.from({ length: count }, (_, n) => part(whole, 0, n / count, 1, 1 / count));
}

/** @type {(box: Box) => [number, number]} */
export const middle = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
