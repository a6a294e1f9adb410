// The pen that draws every picture: one ink, round strokes, flat warm colours.
// Pictures are SVG source built from our own constants. Users' text never goes into one.

export const INK = "#4a2c1a";
export const CREAM = "#fff3d9";
export const LEAF = "#6fae4c";
export const BARK = "#9a6238";
export const GOLD = "#f9c846";

/** @typedef {"calm" | "happy" | "sad" | "asleep" | "wow"} Mood */

/** @type {(width: number, height: number, body: string, attributes?: string) => string} */
export const svg = (width, height, body, attributes = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" stroke="${INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true" ${attributes}>${body}</svg>`;

/** One picture inside another.
 * @type {(picture: string, x: number, y: number, width: number, height?: number) => string} */
export const inset = (picture, x, y, width, height = width) =>
  picture.replace("<svg ", `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);

/** An outlined shape. @type {(path: string, fill: string) => string} */
export const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;

/** Colour with no outline. @type {(path: string, fill: string, opacity?: number) => string} */
export const wash = (path, fill, opacity = 1) =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;

/** @type {(path: string, colour?: string, width?: number) => string} */
export const line = (path, colour = INK, width = 2) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick outlined stroke, for arms, tails and handles.
 * @type {(path: string, colour: string, width: number) => string} */
export const limb = (path, colour, width) => line(path, INK, width + 4) + line(path, colour, width);

/** The path of an ellipse. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** The path of a rounded rectangle.
 * @type {(x: number, y: number, w: number, h: number, r: number) => string} */
export const slab = (x, y, w, h, r) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

/** The path of a scalloped ellipse, for leafy crowns and clouds.
 * @type {(x: number, y: number, rx: number, ry: number, bumps: number) => string} */
export function puff(x, y, rx, ry, bumps) {
  const points = times(bumps + 1, (n) => {
    const angle = (2 * Math.PI * n) / bumps + 0.07 * Math.sin((n % bumps) * 2.4);
    return `${(x + rx * Math.cos(angle)).toFixed(1)} ${(y + ry * Math.sin(angle)).toFixed(1)}`;
  });
  const radius = ((2.2 * (rx + ry)) / bumps).toFixed(1);
  return `M${points.join(`A${radius} ${radius} 0 0 1 `)}Z`;
}

/** @type {(transform: string, body: string) => string} */
export const moved = (transform, body) => `<g transform="${transform}">${body}</g>`;

/** A drawing and its reflection about `x`. @type {(x: number, body: string) => string} */
export const mirrored = (x, body) => body + moved(`translate(${2 * x} 0) scale(-1 1)`, body);

/** Copies of a drawing, evenly around the origin. @type {(count: number, body: string) => string} */
export const around = (count, body) =>
  times(count, (n) => moved(`rotate(${(360 * n) / count})`, body)).join("");

/** @type {(value: number | string, x: number, y: number, size: number, fill?: string) => string} */
export const numeral = (value, x, y, size, fill = INK) =>
  `<text x="${x}" y="${y}" dy=".35em" font-size="${size}" font-weight="700" text-anchor="middle" stroke="none" fill="${fill}">${value}</text>`;

/** @type {<T>(count: number, make: (n: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** @type {(x: number, y: number, rx: number) => string} */
export const shadow = (x, y, rx) => wash(oval(x, y, rx, rx / 7), "#2c4a1a", 0.18);

/** The left eye of a face. @type {(mood: Mood, x: number, y: number, r?: number) => string} */
export function eye(mood, x, y, r = 4) {
  if (mood === "happy") return line(`M${x - r} ${y + 1}q${r} ${-r * 1.6} ${2 * r} 0`, INK, 2.4);
  if (mood === "asleep") return line(`M${x - r} ${y}q${r} ${r * 1.2} ${2 * r} 0`, INK, 2.2);
  const size = mood === "wow" ? r * 1.15 : r;
  const brow = mood === "sad" ? line(`M${x - r - 1} ${y - r - 2}q${r} 0 ${2 * r} -4`) : "";
  const glint = wash(oval(x + r * 0.25, y - r * 0.4, r * 0.38), "#fff");
  return wash(oval(x, y, size * 0.9, size * 1.12), "#2f1a10") + glint + brow;
}

/** @type {(mood: Mood, x: number, y: number, w?: number) => string} */
export function mouth(mood, x, y, w = 6) {
  if (mood === "sad") return line(`M${x - w * 0.7} ${y + 4}q${w * 0.7} -4 ${w * 1.4} 0`);
  if (mood === "wow") return shape(oval(x, y + 4, w * 0.5, w * 0.6), "#8c2f2a");
  if (mood === "happy") {
    const tongue = wash(oval(x, y + w * 0.95, w * 0.45, w * 0.25), "#f58f8a");
    return (
      shape(
        `M${x - w} ${y}q${w} 2 ${2 * w} 0c0 ${w * 1.8} ${-2 * w} ${w * 1.8} ${-2 * w} 0Z`,
        "#8c2f2a",
      ) + tongue
    );
  }
  return line(`M${x - w} ${y}q${w / 2} 4 ${w} 0q${w / 2} 4 ${w} 0`);
}

/** @type {(x: number, y: number, r?: number) => string} */
export const blush = (x, y, r = 4.5) => wash(oval(x, y, r, r * 0.68), "#ff7d70", 0.5);

/** Draw each picture once. A table is redrawn at every step, and the stage can then tell at a
 * glance which pictures are the same.
 * @template {(...details: any[]) => string} Draw @param {Draw} draw @returns {Draw} */
export function memoized(draw) {
  /** @type {Map<string, string>} */
  const pictures = new Map();
  /** @param {any[]} details */
  const drawOnce = (...details) => {
    const key = JSON.stringify(details);
    if (pictures.size > 200) pictures.clear();
    if (!pictures.has(key)) pictures.set(key, draw(...details));
    return pictures.get(key);
  };
  return /** @type {Draw} */ (drawOnce);
}
