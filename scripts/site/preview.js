// Prints the picture that a messenger shows beside a link to the site: the three games' covers.

import { INK, inset, moved, svg } from "../../src/windfall/page/art/pen.js";
import { meadow } from "../../src/windfall/page/art/scenery.js";
import { cover as acorns } from "../../src/windfall/page/games/acorns/cover.js";
import { cover as littleOrchard } from "../../src/windfall/page/games/little-orchard/cover.js";
import { cover as orchard } from "../../src/windfall/page/games/orchard/cover.js";

const [WIDTH, HEIGHT] = process.argv.slice(2).map(Number);
const FRAME = 'width="352" height="264" rx="28"';

const framed = (cover, n) =>
  moved(
    `translate(${42 + n * 382} 270) rotate(${(n - 1) * 2} 176 132)`,
    `<g clip-path="url(#frame)">${inset(cover(), 0, 0, 352, 264)}</g>
     <rect ${FRAME} fill="none" stroke-width="6"/>`,
  );

console.log(
  svg(
    WIDTH,
    HEIGHT,
    `<clipPath id="frame"><rect ${FRAME}/></clipPath>
     ${inset(meadow(WIDTH, HEIGHT, 380), 0, 0, WIDTH, HEIGHT)}
     <text x="50%" y="190" font-size="150" font-weight="700" text-anchor="middle" fill="${INK}">Windfall</text>
     ${[littleOrchard, acorns, orchard].map(framed).join("")}`,
    'font-family="Quicksand"',
  ).replace(/var\(--[\w-]+, *([^)]+)\)/g, "$1"), // The renderer has no CSS variables.
);
