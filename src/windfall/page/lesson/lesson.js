// The teacher's papers for a lesson on saving: the plan, the worksheet and the tables' links.

import { button, h } from "../base/dom.js";
import { actions, page } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { loadLinks } from "./links.js";
import { plan } from "./plan.js";
import { worksheet } from "./worksheet.js";

/** @typedef {"younger" | "older"} Ages */

const PAPERS = ["plan", "worksheet", "links"];
/** @type {Ages[]} */
const AGES = ["younger", "older"];

/** @type {(label: string, address: string, current: boolean) => HTMLElement} */
function tab(label, address, current) {
  const link = button(label, address, { kind: current ? "go" : "" });
  if (current) link.setAttribute("aria-current", "page");
  return link;
}

/** @type {(paper: string, ages: Ages) => HTMLElement} */
function tabs(paper, ages) {
  const papers = PAPERS.map((name) =>
    tab(t(`lesson.${name}`), `#/lesson/${name}/${ages}`, name === paper),
  );
  const groups = AGES.map((name) =>
    tab(t(`lesson.ages.${name}`), `#/lesson/${paper}/${name}`, name === ages),
  );
  return h(
    "nav",
    { class: "cluster" },
    actions(...papers),
    paper !== "links" && actions(...groups),
  );
}

/** `#/lesson/PAPER/AGES`. @param {import("../base/types.js").Visit} visit */
export async function show({ root, path, signal }) {
  const paper = PAPERS.find((name) => name === path[0]) ?? "plan";
  const ages = AGES.find((name) => name === path[1]) ?? "younger";
  const [links] = await Promise.all([
    paper === "links" && loadLinks(),
    useStylesheet("lesson/lesson.css"),
  ]);
  /** @param {() => unknown} redraw */
  function draw(redraw) {
    const sheet = links ? links(redraw) : (paper === "plan" ? plan : worksheet)(ages);
    const tools = [button(t("print"), () => print())];
    return page(t("lesson.title"), [tabs(paper, ages), sheet], { tools, kind: "lesson" });
  }
  view(root, draw, signal);
}
