// Everything that stands in a garden: what the child has put there, and what was there before.

import { memoized, shadow, svg } from "../art/pen.js";
import { broadTree } from "../art/scenery.js";
import { dayOf, SEASONS } from "../art/seasons.js";
import { squirrel } from "../art/woodland.js";
import { t } from "../base/words.js";
import { smilingSun } from "../games/little-orchard/art.js";
import { squirrelOf } from "../people/known.js";
import { calledBy } from "../table/players.js";
import { BIG } from "./big-things.js";
import { TO_A_STRETCH } from "./grounds.js";
import { SMALL, seed } from "./small-things.js";

/** @import { Mood } from "../art/pen.js" */
/** @import { ChildsGarden } from "../base/wire.js" */
/** @import { Place } from "./grounds.js" */
/** @import { Manner } from "./small-things.js" */

/** @typedef {{kind: string, colour: number}} Looks */
/** Only the child's own things have a `number`, and can be moved.
 * @typedef {Place & {key: string, kind: string, label: string, manner: Manner, size: number, draw: (mood: Mood) => string, number?: number, character?: string}} Dweller */

const COLOURS = ["#f2708a", "#f9b233", "#7fb2f0", "#b58ae6", "#ee6a4d", "#5cc9b4", "#f7a8d0"];
export const KINDS = { ...SMALL, ...BIG };

/** @type {(kind: string) => boolean} */
export const flies = (kind) => KINDS[kind][0] === "fly";

/** @type {(kind: string) => string} */
export const called = (kind) => t(`garden.thing.${kind}`);

/** @type {(kind: string, colour: number, mood?: Mood) => string} */
export const drawing = memoized((kind, colour, mood = "calm") => {
  const [side, ground] = kind in BIG ? [200, shadow(100, 188, 80)] : [120, shadow(60, 111, 36)];
  const body = KINDS[kind][2](COLOURS[colour % COLOURS.length], mood);
  return svg(side, side, (flies(kind) ? "" : ground) + body);
});

/** @type {(thing: Looks & Place, number: number) => Dweller} */
export function own({ kind, colour, stretch, x, y }, number) {
  const [manner, size] = KINDS[kind];
  const draw = (/** @type {Mood} */ mood) => drawing(kind, colour, mood);
  const key = `thing-${number}`;
  return { key, kind, label: called(kind), manner, size, stretch, x, y, draw, number };
}

/** With room for so many more things. @type {(garden: ChildsGarden, more: number) => number} */
export const stretchesOf = ({ placed }, more) =>
  Math.max(
    1,
    Math.ceil((placed.length + more) / TO_A_STRETCH),
    ...placed.map(({ stretch }) => stretch + 1),
  );

/** It turns with every third game. @param {ChildsGarden} garden */
export const seasonOf = ({ things }) => SEASONS[dayOf(Math.floor(things / 3)).season];

/** The stretch of the newest thing, where the child's squirrel is. @param {ChildsGarden} garden */
export const homeOf = ({ placed }) => placed.at(-1)?.stretch ?? 0;

/** @type {(garden: ChildsGarden, stretches?: number) => Dweller[]} */
export function dwellersOf(garden, stretches = stretchesOf(garden, 0)) {
  const { child, placed, things } = garden;
  /** @type {(kind: string, label: string, manner: Manner, at: number[], draw: Dweller["draw"]) => Dweller} */
  const fixed = (kind, label, manner, [x, y, size, stretch = homeOf(garden)], draw) => {
    return { key: `${kind}-${stretch}`, kind, label, manner, size, stretch, x, y, draw };
  };
  const all = placed.map(own);
  for (let n = 0; n < stretches; n++)
    all.push(
      fixed("oak", t("garden.oak"), "sway", [19, 50, 33, n], () =>
        broadTree("", seasonOf(garden).leaf),
      ),
    );
  const character = squirrelOf(child);
  const self = (/** @type {Mood} */ mood) => squirrel(character, mood);
  all.push({ ...fixed("squirrel", calledBy(child), "hop", [50, 77, 16], self), character });
  all.push(fixed("sun", t("garden.sun"), "sway", [89, 17, 13], smilingSun));
  if (!things) all.push(fixed("seed", t("garden.seed"), "squash", [25, 76, 10], seed));
  return all;
}
