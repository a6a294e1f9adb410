// For a parent: how a child's remembering has changed, against luck.

import { lineChart } from "../base/chart.js";
import { h } from "../base/dom.js";
import { t } from "../base/words.js";

/** @type {(report: import("../base/wire.js").Remembering) => (HTMLElement | false)[]} */
export function remembering({ total, helped, helped_turns, spells, standing, change }) {
  /** @type {(part: "remembered" | "luck") => {name: string, values: number[]}} */
  const series = (part) => ({
    name: t(`remembering.line.${part}`),
    values: spells.map((spell) => (100 * spell[part]) / spell.tests),
  });
  const { games, tests, remembered, luck } = total;
  const verdicts = [t(`remembering.${standing}`)];
  if (standing !== "too_few") verdicts.push(t(`remembering.change.${change}`));
  return [
    h("h3", {}, t("remembering.title")),
    h("p", {}, h("strong", {}, verdicts.join(" "))),
    tests > 0 &&
      h(
        "p",
        {},
        t("remembering.total", { count: games, tests, remembered, luck: Math.round(luck) }),
      ),
    spells.length > 1 &&
      lineChart(t("remembering.chart"), [series("remembered"), series("luck")], {
        first: 1,
        across: t("remembering.across"),
        up: t("remembering.up"),
      }),
    helped > 0 && h("p", { class: "small" }, t("remembering.helped", { count: helped })),
    helped_turns > 0 &&
      h("p", { class: "small" }, t("remembering.helpedTurns", { count: helped_turns })),
    tests > 0 && h("p", { class: "small" }, t("children.about")),
  ];
}
