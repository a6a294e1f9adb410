// What a teacher chooses before a lesson. It is kept in the address.

import { isSite } from "../base/backend.js";

/** @typedef {"younger" | "older"} Ages */
/** @typedef {{ages: Ages, way: string}} Choices */

/** @type {Ages[]} */
export const AGES = ["younger", "older"];
/** A device for each pupil needs a server. */
export const WAYS = isSite ? ["shared"] : ["shared", "each"];

/** @type {(ages?: string, way?: string) => Choices} */
export const choicesIn = (ages, way) => ({
  ages: AGES.find((each) => each === ages) ?? AGES[0],
  way: WAYS.find((each) => each === way) ?? WAYS[0],
});

/** @type {(screen: string, choices: Choices) => string} */
export const addressOf = (screen, { ages, way }) => `#/lesson/${screen}/${ages}/${way}`;
