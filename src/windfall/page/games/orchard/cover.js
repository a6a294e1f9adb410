import { inset, moved, svg } from "../../art/pen.js";
import { meadow } from "../../art/scenery.js";
import { card, dieOnTree } from "./art.js";

const UNDER = [
  ["plum", "apple"],
  ["apple", "plum"],
  ["pear", "pear"],
];
const OVER = [
  ["plum", "pear", "apple"],
  ["pear", "apple", "plum"],
];

export const cover = () =>
  svg(
    320,
    240,
    inset(meadow(320, 240, 70), 0, 0, 320, 240) +
      moved(
        "translate(26 40) rotate(-5) scale(.64)",
        card(UNDER, 1) +
          moved(
            "translate(100 100)",
            card(OVER, 9) + dieOnTree("plum", 3) + moved("translate(0 100)", dieOnTree("pear", 6)),
          ),
      ),
  );
