// The picture that always means "my garden": a child's squirrel among flowers.

import { around, GOLD, inset, line, moved, oval, shape, svg, wash } from "../art/pen.js";
import { squirrel } from "../art/woodland.js";

/** @type {(x: number, y: number, colour: string) => string} */
const flower = (x, y, colour) =>
  moved(
    `translate(${x} ${y})`,
    line("M0 0v20", "#3f7a34", 3) +
      around(6, shape(oval(0, -8, 4.5, 5.5), colour)) +
      shape(oval(0, 0, 4.5), GOLD),
  );

/** Each child has a sky of their own, since two may have one squirrel. @param {string} [childId] */
const sky = (childId) =>
  shape(
    oval(60, 60, 56),
    childId ? `hsl(${Number.parseInt(childId.slice(0, 6), 16) % 360 || 0} 85% 86%)` : "#fffaf0",
  );

/** A squirrel that is nobody's has a blank one. @type {(drawing: string, childId?: string) => string} */
export const ownSky = (drawing, childId) =>
  svg(120, 120, sky(childId) + inset(drawing, 12, 10, 96));

/** @type {(character: string, childId: string) => string} */
export const gardenBadge = (character, childId) =>
  svg(
    120,
    120,
    sky(childId) +
      wash("M10 83Q60 68 110 83A55 55 0 0 1 10 83Z", "#a8d174") +
      inset(squirrel(character, "happy"), 14, 10, 92) +
      flower(17, 84, "#f58fa8") +
      flower(103, 84, "#8fb8f0") +
      flower(86, 97, "#fff"),
  );
