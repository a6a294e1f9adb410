// Telling others: a result without spoilers, a link, a picture.

import { INK } from "../../art/pen.js";
import { announce } from "../../shared/commentary.js";
import { button, download, h } from "../../shared/dom.js";
import { markNames } from "../../shared/marks.js";
import { t } from "../../shared/words.js";

/** @type {(code: string) => string} */
export const linkTo = (code) => new URL(`#/deal/${code}`, location.href).href;

/** @type {(table: import("../../shared/types.js").Finished<"orchard">) => string} */
export function resultText({ view, debrief, marks }) {
  const values = {
    tokens: debrief.tokens,
    dice: debrief.dice,
    code: debrief.code ?? "",
    score: view.scores[0],
    grade: t(`orchard.grade.${debrief.grade}`),
  };
  return [
    t("share.text", values),
    markNames(marks).join(", "),
    debrief.code && linkTo(debrief.code),
  ]
    .filter(Boolean)
    .join("\n");
}

/** @type {(label: string, text: string) => HTMLElement} */
export function copyButton(label, text) {
  const copy = button(label, () => {
    // The newer clipboard interface is missing over plain HTTP on a home network.
    const source = h("textarea", { class: "unseen", readonly: true }, text);
    copy.after(source);
    source.select();
    const copied = document.execCommand("copy");
    if (!copied) return source.classList.remove("unseen");
    source.remove();
    copy.focus();
    copy.textContent = t("share.copied");
    announce(t("share.copied"));
  });
  return copy;
}

/** @type {(drawing: string, lines: string[], name: string) => Promise<void>} */
export async function savePicture(drawing, lines, name) {
  const [side, margin] = [1200, 60];
  const canvas = h("canvas", { width: side, height: side + 3 * margin });
  const sized = drawing.replace(
    "<svg ",
    `<svg width="${side - margin}" height="${side - margin}" font-family="sans-serif" `,
  );
  const image = h("img", {
    src: URL.createObjectURL(new Blob([sized], { type: "image/svg+xml" })),
  });
  await image.decode();
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#e9f1d6";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, margin / 2, margin / 2);
  Object.assign(pen, {
    fillStyle: INK,
    textAlign: "center",
    font: `700 56px ${getComputedStyle(document.body).fontFamily}`,
  });
  for (const [n, line] of lines.entries())
    pen.fillText(line, side / 2, side + margin * (0.8 + 1.2 * n));
  URL.revokeObjectURL(image.src);
  canvas.toBlob((blob) => blob && download(name, blob));
}
