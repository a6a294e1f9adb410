// The picture on a home screen. The site's build renders it as PNG files.

import { inset, moved, oval, svg, wash } from "./pen.js";
import { squirrel } from "./woodland.js";

/** @param {number} [scale] Under 1, it leaves room for a launcher to cut its own shape. */
export const appIcon = (scale = 1) =>
  svg(
    120,
    120,
    wash("M0 0h120v120H0Z", "#a9def0") +
      moved(
        `translate(60 60) scale(${scale}) translate(-60 -60)`,
        wash(oval(60, 58, 47), "#fff3c4") +
          wash("M-40 116Q60 70 160 116V160H-40Z", "#7fbf58") +
          inset(squirrel("amelia", "happy"), 11, 9, 98),
      ),
  );
