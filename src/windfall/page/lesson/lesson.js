// The teacher's papers for a lesson on saving: the plan, the worksheet and the tables' links.

import { button, h } from "../base/dom.js";
import { actions, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { links } from "./links.js";
import { plan } from "./plan.js";
import { worksheet } from "./worksheet.js";

/** @typedef {"younger" | "older"} Ages */

const PAPERS = { plan, worksheet, links };
const NAMES = /** @type {(keyof typeof PAPERS)[]} */ (Object.keys(PAPERS));
/** @type {Ages[]} */
const AGES = ["younger", "older"];

/** @type {(label: string, address: string, current: boolean) => HTMLElement} */
function tab(label, address, current) {
  const link = button(label, address, { kind: current ? "go" : "" });
  if (current) link.ariaCurrent = "page";
  return link;
}

/** `#/lesson/PAPER/AGES`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const paper = NAMES.find((name) => name === visit.path[0]) ?? "plan";
  const ages = AGES.find((name) => name === visit.path[1]) ?? "younger";
  const [sheet] = await Promise.all([PAPERS[paper](ages), useStylesheet("lesson/lesson.css")]);
  const papers = NAMES.map((name) =>
    tab(t(`lesson.${name}`), `#/lesson/${name}/${ages}`, name === paper),
  );
  const groups = AGES.map((name) =>
    tab(t(`lesson.ages.${name}`), `#/lesson/${paper}/${name}`, name === ages),
  );
  const tabs = h("nav", {}, actions(...papers), paper !== "links" && actions(...groups));
  showPage(visit, t("lesson.title"), [tabs, sheet], {
    tools: [button(t("print"), () => print())],
    kind: "lesson",
  });
}
