// The picture over today's deal: a tree of each fruit.

import { inset, moved, svg } from "../art/pen.js";
import { broadTree, meadow } from "../art/scenery.js";
import { fruitAlone } from "../games/orchard/art.js";

const [WIDTH, HEIGHT] = [640, 190];
const TREES = [
  { fruit: "pear", leaf: "#8fc05a", x: 112, side: 140 },
  { fruit: "plum", leaf: "#5f9f5c", x: 388, side: 140 },
  { fruit: "apple", leaf: "#6fae4c", x: 234, side: 172 },
];
/** Where each fruit hangs on a tree, and where it lies once it has fallen. */
const SPOTS = [
  { hanging: "52 84", fallen: "44 180" },
  { hanging: "100 98", fallen: "150 182" },
  { hanging: "148 80", fallen: "178 176" },
  { hanging: "78 52" },
  { hanging: "124 54" },
];

/** Once the day's deal is played, some of the fruit is down. @param {boolean} harvested */
export function threeTrees(harvested) {
  const trees = TREES.map(({ fruit, leaf, x, side }) => {
    const crop = SPOTS.map(({ hanging, fallen }) =>
      moved(`translate(${(harvested && fallen) || hanging}) scale(.85)`, fruitAlone(fruit)),
    );
    return inset(broadTree(crop.join(""), leaf), x, HEIGHT - side - 6, side);
  });
  const ground = inset(meadow(WIDTH, HEIGHT, 120), 0, 0, WIDTH, HEIGHT);
  return svg(WIDTH, HEIGHT, ground + trees.join(""), 'preserveAspectRatio="xMidYMax slice"');
}
