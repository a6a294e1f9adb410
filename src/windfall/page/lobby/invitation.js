// How others get in: a QR code, and a code to type.

import { svg, wash } from "../art/pen.js";
import { h, picture } from "../base/dom.js";
import { t } from "../base/words.js";

const QUIET = 4;

/** @type {(rows: string[]) => HTMLElement} */
export function qrCode(rows) {
  const side = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index + QUIET} ${y + QUIET}h${length}v1h${-length}Z`,
    ),
  );
  const drawing = svg(
    side,
    side,
    wash(`M0 0H${side}V${side}H0Z`, "#fff") + wash(runs.join(""), "#000"),
    'shape-rendering="crispEdges"',
  );
  return h("div", { class: "qr", role: "img", "aria-label": t("room.qr") }, picture(drawing));
}

export const notShared = () => h("p", { class: "notice" }, t("room.local"));

/** @type {(lobby: import("../base/wire.js").Invitation & {code: string}) => HTMLElement} */
export const invitation = ({ qr, code, address, shared }) =>
  h(
    "div",
    { class: "invitation" },
    !shared && notShared(),
    qrCode(qr),
    h("p", { class: "code" }, code),
    h("p", { class: "small" }, t("room.scan", { address })),
  );
