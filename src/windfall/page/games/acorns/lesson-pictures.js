// The picture questions' pictures. A choice is a part of a turn, which the game has taught.

import { inset, svg } from "../../art/pen.js";
import { monkey, squirrel } from "../../art/woodland.js";
import { picture } from "../../base/dom.js";
import { t } from "../../base/words.js";
import { cardPicture, STAGES } from "./art.js";

/** @typedef {import("../../base/wire.js").PictureQuestion["name"]} QuestionName */

/** What the question is about. @type {(name: QuestionName) => HTMLElement} */
export function scene(name) {
  const [first, second] =
    name === "found"
      ? [squirrel("amelia", "wow"), cardPicture("5")]
      : [squirrel("jack", "sad"), monkey()];
  return picture(svg(200, 110, inset(first, 0, 0, 110) + inset(second, 105, 8, 94)), "scene");
}

/** A choice's picture and its words.
 * @type {(name: QuestionName, choice: string) => [HTMLElement, string]} */
export const pictured = (name, choice) => [
  picture(STAGES[choice]),
  t(`lesson.question.${name}.${choice}`),
];
