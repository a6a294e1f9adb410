// A lesson on saving, for its teacher: the start, the papers to print, or one lesson's steps.

import { button } from "../base/dom.js";
import { page } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { addressOf, choicesIn } from "./choices.js";
import { plan } from "./plan.js";
import { showStart } from "./start.js";
import { showSteps } from "./steps.js";
import { worksheet } from "./worksheet.js";

/** @import { Choices } from "./choices.js" */

const PAPERS = ["plan", "worksheet"];
const LESSON_ID = /^[\da-f]{16}$/;

/** @type {(paper: string, choices: Choices) => HTMLElement[]} */
function paperPage(paper, choices) {
  const isPlan = paper === "plan";
  const sheet = isPlan ? plan(choices) : worksheet(choices.ages);
  return page(t(isPlan ? "teacher.plan" : "lesson.worksheet"), [sheet], {
    back: addressOf("start", choices),
    tools: [button(t("print"), () => print(), { kind: "go" })],
    kind: "lesson",
  });
}

/** `#/lesson`, `#/lesson/PAPER/AGES/WAY` or `#/lesson/ID/STEP`.
 * @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [name = "", ages, way] = visit.path;
  await useStylesheet("lesson/lesson.css");
  if (LESSON_ID.test(name)) return showSteps(visit);
  if (!PAPERS.includes(name)) return showStart(visit, choicesIn(ages, way));
  view(visit.root, () => paperPage(name, choicesIn(ages, way)), visit.signal);
}
