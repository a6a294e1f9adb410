// Where everything lies on the Acorns table. The seat whose view this is sits nearest.

import { column, fit, part, row, scaled } from "../../table/boxes.js";
import { CARD_SHAPE } from "./art.js";

/** @import { Box } from "../../table/boxes.js" */

const WIDEST_CARD = 150;

/** Cards side by side, none covering another, so that each is easy to tap.
 * @type {(box: Box, count: number) => Box[]} */
export const spread = (box, count) =>
  row(box, count, CARD_SHAPE * 1.06, WIDEST_CARD).map((each) =>
    fit(scaled(each, 0.98), CARD_SHAPE),
  );

/** Cards held in a paw. @type {(box: Box, count: number) => Box[]} */
function fan(box, count) {
  const card = fit(box, CARD_SHAPE, box.w * 0.42);
  const gap = Math.min(card.w * 0.5, (box.w - card.w * 1.2) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, n) => {
    const off = n - (count - 1) / 2;
    return {
      ...card,
      x: card.x + off * gap,
      y: card.y + off * off * card.h * 0.015,
      tilt: off * 8,
    };
  });
}

/** The label at a squirrel's feet. @type {(squirrel: Box) => Box} */
function namePlate({ x, y, w, h }) {
  const height = Math.max(20, Math.min(26, h * 0.16));
  return { x: x - w * 0.05, y: y + h * 1.02 - height * 0.75, w: w * 1.1, h: height };
}

/** A place across the table. @type {(whole: Box) => {squirrel: Box, name: Box, jar: Box, saved: Box, cards: (count: number) => Box[]}} */
function farPlace(whole) {
  const area = part(whole, 0, 0, 1, 0.73);
  const stacked = area.w < area.h * 1.5;
  const box = fit(area, stacked ? 0.95 : 2.1);
  const [squirrel, jar, paw] = stacked
    ? [
        part(box, 0, 0, 0.68, 0.62),
        part(box, 0.56, 0.18, 0.44, 0.44),
        part(box, 0.05, 0.77, 0.9, 0.28),
      ]
    : [part(box, 0.3, 0, 0.44, 1), part(box, 0.7, 0.3, 0.3, 0.7), part(box, 0, 0.45, 0.37, 0.5)];
  // A narrow place gives the name its whole width.
  const name = stacked
    ? { ...part(box, 0.02, 0.59, 0.96, 0), h: Math.max(20, Math.min(26, box.h * 0.17)) }
    : namePlate(fit(squirrel));
  return {
    squirrel: fit(squirrel),
    name,
    jar: fit(jar, 10 / 11),
    saved: part(whole, 0.04, 0.77, 0.92, 0.23),
    cards: (count) => fan(paw, count),
  };
}

/** @param {import("../../table/stage.js").Stage} stage @param {number} players @param {number} near */
export function layOut(stage, players, near) {
  const { reach: all, wide } = stage;
  const far = wide ? part(all, 0.25, 0.01, 0.63, 0.36) : part(all, 0.01, 0.115, 0.98, 0.25);
  const own = wide ? part(all, 0.025, 0.62, 0.28, 0.25) : part(all, 0.02, 0.61, 0.54, 0.155);
  const hand = wide ? part(all, 0.31, 0.67, 0.57, 0.33) : part(all, 0.02, 0.81, 0.96, 0.19);
  const [squirrel, jar] = row(own, 2);
  const places = Array.from({ length: players }, (_, seat) => {
    const away = (seat - near + players) % players;
    if (!away)
      return {
        squirrel: scaled(squirrel, 1.08),
        name: namePlate(scaled(squirrel, 1.08)),
        jar: fit(part(jar, 0.05, 0.15, 0.85, 0.85), 10 / 11),
        saved: wide ? part(all, 0.015, 0.895, 0.285, 0.105) : part(all, 0.57, 0.63, 0.27, 0.135),
        cards: (/** @type {number} */ count) => spread(hand, count),
      };
    return farPlace(part(far, (away - 1) / (players - 1), 0, 1 / (players - 1), 1));
  });
  const strip = wide
    ? column(part(all, 0.895, 0.03, 0.095, 0.74), 4)
    : row(part(all, 0.04, 0.015, 0.92, 0.095), 4, 1.25);
  return {
    horizon: all.h * (wide ? 0.2 : 0.22),
    places,
    hand,
    strip: strip.map((box) => scaled(fit(box), 0.9)),
    // The tree glows when it can be tapped, so it stands clear of the edge.
    tree: fit(wide ? part(all, 0.015, 0.02, 0.235, 0.58) : part(all, 0.04, 0.372, 0.54, 0.232)),
    plate: fit(wide ? part(all, 0.475, 0.39, 0.24, 0.22) : part(all, 0.6, 0.41, 0.32, 0.17)),
    /** Where the button that opens a hand may be, best first. None is on the tree. */
    openers: (wide
      ? [
          part(all, 0.38, 0.06, 0.38, 0.56),
          part(all, 0.78, 0.3, 0.2, 0.5),
          part(all, 0.27, 0.64, 0.3, 0.35),
        ]
      : [part(all, 0.2, 0.025, 0.6, 0.26), part(all, 0.2, 0.68, 0.6, 0.3)]
    ).map((box) => fit(box, 1, 340)),
    cover: fit(
      wide ? part(all, 0.895, 0.79, 0.095, 0.2) : part(all, 0.845, 0.61, 0.15, 0.11),
      1,
      84,
    ),
    /** Where a fan is spread out to be picked from. */
    clearing: wide ? part(all, 0.27, 0.38, 0.6, 0.26) : part(all, 0.03, 0.39, 0.94, 0.2),
  };
}
