import { inset, moved, svg } from "../../art/pen.js";
import { meadow } from "../../art/scenery.js";
import { raven, sleeper } from "./animals.js";
import { basket, cherryTree, flowerCard } from "./art.js";

export const cover = () =>
  svg(
    320,
    240,
    inset(meadow(320, 240, 130), 0, 0, 320, 240) +
      inset(cherryTree(5), 130, 8, 190) +
      inset(raven("happy"), 22, 62, 108) +
      inset(basket(3), 152, 160, 70) +
      inset(sleeper(0), 232, 150, 84) +
      moved("rotate(-10 50 200)", inset(flowerCard("red"), 20, 174, 54)) +
      moved("rotate(8 104 200)", inset(flowerCard("blue"), 80, 176, 54)),
  );
