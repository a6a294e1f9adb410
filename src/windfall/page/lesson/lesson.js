// A lesson on saving, for its teacher: the start, the papers to print, or one lesson's steps.

import { button, h } from "../base/dom.js";
import { actions, page } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { AGES, addressOf, choicesIn, WAYS } from "./choices.js";
import { plan } from "./plan.js";
import { showStart } from "./start.js";
import { showSteps } from "./steps.js";
import { worksheet } from "./worksheet.js";

/** @import { Choices } from "./choices.js" */

const PAPERS = ["plan", "worksheet"];
const LESSON_ID = /^[\da-f]{16}$/;

/** @type {(label: string, address: string, current: boolean) => HTMLElement} */
function tab(label, address, current) {
  const link = button(label, address, { kind: current ? "go" : "" });
  if (current) link.setAttribute("aria-current", "page");
  return link;
}

/** @type {(paper: string, choices: Choices) => HTMLElement[]} */
function paperPage(paper, choices) {
  const papers = PAPERS.map((name) =>
    tab(t(`lesson.${name}`), addressOf(name, choices), name === paper),
  );
  /** @type {(what: keyof Choices, values: string[]) => HTMLElement} */
  const tabs = (what, values) =>
    actions(
      ...values.map((value) => {
        const address = addressOf(paper, { ...choices, [what]: value });
        return tab(t(`lesson.${what}.${value}`), address, value === choices[what]);
      }),
    );
  const ways = paper === "plan" && WAYS.length > 1 && tabs("way", WAYS);
  const nav = h("nav", { class: "cluster" }, actions(...papers), tabs("ages", AGES), ways);
  const sheet = paper === "plan" ? plan(choices) : worksheet(choices.ages);
  return page(t("lesson.title"), [nav, sheet], {
    back: addressOf("start", choices),
    tools: [button(t("print"), () => print())],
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
