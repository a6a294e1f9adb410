// The licence of everything that the site is made of. The build gathers them.

import { h } from "../base/dom.js";
import { page, panel } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const answer = await fetch(new URL("../licences.json", import.meta.url), {
    signal: visit.signal,
  });
  /** @type {Record<string, string>} */
  const licences = await answer.json();
  const folded = () =>
    Object.entries(licences).map(([name, text]) =>
      h("details", { class: "licence" }, h("summary", {}, name), h("pre", { lang: "en" }, text)),
    );
  const body = () => [panel("", h("p", {}, t("licences.about")), folded())];
  view(visit.root, () => page(t("licences.title"), body()), visit.signal);
}
