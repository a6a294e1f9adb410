// A result as a picture file.

import { INK } from "../art/pen.js";
import { download, h } from "../base/dom.js";
import { FRUITS, fruitPicture } from "../games/orchard/art.js";

/** @import { Shared } from "./share-result.js" */

const [WIDTH, MARGIN] = [1200, 60];

class Sheet {
  /** @param {number} height */
  constructor(height) {
    this.canvas = h("canvas", { width: WIDTH, height });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.pen.fillStyle = "#e9f1d6";
    this.pen.fillRect(0, 0, WIDTH, height);
  }

  /** @param {string} text @param {number} y @param {number} size */
  write(text, y, size, family = getComputedStyle(document.body).fontFamily) {
    const font = `700 ${size}px ${family}`;
    const direction = family === "monospace" ? "ltr" : document.dir || "ltr"; // A code is never turned.
    Object.assign(this.pen, { fillStyle: INK, textAlign: "center", font, direction });
    this.pen.fillText(text, WIDTH / 2, y, WIDTH - 2 * MARGIN);
  }

  /** @param {string} drawing @param {number} x @param {number} y @param {number} side */
  async draw(drawing, x, y, side) {
    const sized = drawing.replace(
      "<svg ",
      `<svg width="${side}" height="${side}" font-family="sans-serif" `,
    );
    const src = URL.createObjectURL(new Blob([sized], { type: "image/svg+xml" }));
    const image = h("img", { src });
    await image.decode();
    this.pen.drawImage(image, x, y);
    URL.revokeObjectURL(src);
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} side */
  square(colour, x, y, side) {
    Object.assign(this.pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 6 });
    this.pen.beginPath();
    this.pen.roundRect(x, y, side, side, side / 6);
    this.pen.fill();
    this.pen.stroke();
  }

  /** @param {string} name */
  save(name) {
    this.canvas.toBlob((blob) => blob && download(name, blob));
  }
}

/** @type {(shared: Shared, name: string) => Promise<void>} */
export async function saveResult({ title, score, grid, marks, code, by }, name) {
  const [top, pitch, side] = [400, 150, 130];
  const bottom = top + grid.length * pitch;
  const sheet = new Sheet(bottom + 190);
  for (const [n, fruit] of FRUITS.entries())
    await sheet.draw(fruitPicture(fruit), WIDTH / 2 - 175 + n * 120, 45, 110);
  sheet.write(title, 230, 48);
  sheet.write(score, 335, 72);
  for (const [y, row] of grid.entries()) {
    const start = (WIDTH - grid[0].length * pitch + pitch - side) / 2;
    for (const [x, { colour }] of row.entries())
      sheet.square(colour, start + x * pitch, top + y * pitch, side);
  }
  sheet.write(marks, bottom + 40, 36);
  sheet.write(code + by, bottom + 120, 38, "monospace");
  sheet.save(name);
}

/** This one shows the cards. @type {(drawing: string, shared: Shared, name: string) => Promise<void>} */
export async function saveOrchard(drawing, { title, score }, name) {
  const sheet = new Sheet(WIDTH + 3 * MARGIN);
  await sheet.draw(drawing, MARGIN / 2, MARGIN / 2, WIDTH - MARGIN);
  sheet.write(score, WIDTH + 50, 56);
  sheet.write(title, WIDTH + 120, 40);
  sheet.save(name);
}
