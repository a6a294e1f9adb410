// Where everything lies on the Orchard table: the plot, and a tray beside or below it.

import { fit, part, row, scaled } from "../../shared/boxes.js";

/** @param {import("../../shared/stage.js").Stage} stage */
export function layOut({ box: all, wide }) {
  const pad = 8;
  const [w, h] = wide
    ? [Math.max(270, Math.min(all.w * 0.33, 400)), Math.min(all.h - 2 * pad, 460)]
    : [all.w - 2 * pad, Math.max(236, all.h * 0.3)];
  const tray = { x: all.w - w - pad, y: wide ? (all.h - h) / 2 : all.h - h - pad, w, h };
  const inside = { x: tray.x + pad, y: tray.y + pad, w: w - 2 * pad, h: h - 2 * pad };
  const tall = inside.h > 400;
  const buttonHeight = tall ? 64 : 48;
  const buttons = { ...inside, y: inside.y + inside.h - buttonHeight, h: buttonHeight };
  const above = { ...inside, h: inside.h - buttonHeight - pad };
  const [score, supply, hand] = tall
    ? [part(above, 0, 0, 1, 0.17), part(above, 0, 0.19, 1, 0.25), part(above, 0, 0.47, 1, 0.52)]
    : [
        part(above, 0, 0, 0.24, 0.3),
        part(above, 0.25, 0, 0.75, 0.3),
        part(above, 0, 0.32, 1, 0.68),
      ];
  const tools = row({ ...buttons, w: (buttonHeight + 6) * 2 }, 2, 1.1).map((each) => fit(each));
  const rest = (buttonHeight + 6) * 2;
  return {
    plot: wide ? { ...all, w: tray.x } : { ...all, h: tray.y },
    tray,
    score,
    /** Three fruits' dice, the rotten fruit and the deck. */
    supply: row(supply, 5, 0.86).map((each) => scaled(each, 0.94)),
    hand: [0, 1].map((n) => fit(part(hand, n / 2, 0, 0.5, 1))),
    tools,
    confirm: { ...buttons, x: buttons.x + rest, w: buttons.w - rest },
  };
}
