// Which things play together when they stand near each other.

import { apart, BROAD } from "./grounds.js";

/** @import { Dweller } from "./things.js" */

const FLOWERS = "daisy tulip bluebells sunflower";
const ANIMALS = "squirrel rabbit hedgehog frog duck bird owl snail ladybird caterpillar";

/** For each pastime, who goes visiting and whom they visit. */
export const PASTIMES = {
  sip: ["bee butterfly ladybird", `${FLOWERS} strawberry`],
  water: ["can cloud", `${FLOWERS} tree carrot strawberry toadstool rainbow`],
  nest: ["bird owl", "birdhouse tree oak"],
  nibble: ["snail caterpillar hedgehog rabbit squirrel", "strawberry carrot toadstool tree cake"],
  splash: ["duck frog bird boat", "duck frog fountain"],
  ride: [ANIMALS, "treehouse carousel balloon train boat"],
  bounce: [ANIMALS, "ball drum"],
  blow: ["cloud kite butterfly bee", "pinwheel kite"],
};

/** @typedef {keyof typeof PASTIMES} Pastime */
/** @typedef {{pastime: Pastime, visitor: Dweller, host: Dweller}} Play */

/** @type {(visitor: Dweller, host: Dweller) => Play[]} */
const plays = (visitor, host) =>
  Object.entries(PASTIMES)
    .filter(([, sides]) =>
      [visitor, host].every(({ kind }, n) => sides[n].split(" ").includes(kind)),
    )
    .map(([name]) => ({ pastime: /** @type {Pastime} */ (name), visitor, host }));

/** With the nearest friend, if any is on a neighbouring spot. Big things reach further.
 * @type {(one: Dweller, all: Dweller[]) => Play | undefined} */
export const playOf = (one, all) =>
  all
    .filter((other) => other.key !== one.key)
    .filter((other) => apart(one, other) < (Math.max(one.size, other.size) > BROAD ? 2 : 1.5))
    .sort((first, second) => apart(one, first) - apart(one, second))
    .flatMap((other) => [...plays(one, other), ...plays(other, one)])[0];
