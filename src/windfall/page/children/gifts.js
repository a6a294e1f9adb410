// The present that each game brings: wrapped on the lawn, and opened to pick from.

import { GOLD, limb, line, mirrored, oval, shadow, shape, slab, svg } from "../art/pen.js";
import { h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { dots } from "./small-things.js";
import { called, drawing } from "./things.js";

const WRAPPINGS = ["#f2708a", "#7fb2f0", "#b58ae6"];

export const PARCEL = svg(
  120,
  120,
  shadow(60, 111, 44) +
    shape(slab(24, 58, 72, 52, 5), WRAPPINGS[0]) +
    dots("#fff", [35, 78, 3.5], [43, 97, 3.5], [85, 78, 3.5], [77, 97, 3.5]) +
    shape(slab(18, 44, 84, 20, 5), "#f78aa5") +
    shape("M52 44H68V110H52Z", GOLD) +
    mirrored(60, shape("M60 43C44 6 14 28 34 41Q46 45 60 43Z", GOLD) + line("M56 41Q46 32 40 33")) +
    shape(oval(60, 41, 7), GOLD),
);

/** @type {(wrapping: string) => string} */
const openBox = (wrapping) =>
  svg(
    120,
    52,
    mirrored(60, shape("M22 12L3 3L8 22L22 26Z", wrapping)) +
      shape(slab(20, 10, 80, 40, 4), wrapping) +
      dots("#fff", [32, 22, 3], [42, 38, 3], [88, 22, 3], [78, 38, 3]) +
      limb("M60 16V44", GOLD, 8),
  );

/** @param {import("./gardening.js").Gardening} gardening */
export const giftTray = (gardening) => [
  h("p", { class: "says" }, t("garden.new")),
  h(
    "div",
    { class: "gifts" },
    gardening.garden.gifts.map((gift, n) =>
      h(
        "button",
        {
          type: "button",
          class: "gift shining",
          key: gift.kind,
          "aria-label": called(gift.kind),
          onclick: () => gardening.carry(gift),
        },
        picture(drawing(gift.kind, gift.colour, "happy"), "inside"),
        picture(openBox(WRAPPINGS[n % WRAPPINGS.length]), "box"),
      ),
    ),
  ),
];
