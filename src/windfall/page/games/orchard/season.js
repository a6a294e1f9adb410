// One season: its barrows, its targets, and the next deal.

import { icon } from "../../art/icons.js";
import { times } from "../../art/pen.js";
import { api, request } from "../../shared/api.js";
import { confirmed } from "../../shared/dialogs.js";
import { button, h, picture, table } from "../../shared/dom.js";
import { remember } from "../../shared/memory.js";
import { actions, go, panel } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { withOptimum } from "./coach.js";
import { mine, showProfilePage } from "./profile.js";

/** @typedef {{target: number, highest: number | null, scores: (number | null)[], code: string | null}} Challenge */
/** @typedef {{id: string, name: string, deals: Challenge[], reached: number, barrows: number, over: boolean}} Season */

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  if (!visit.path[0]) return go("#/seasons");
  const [path, { signal }] = [`seasons/${visit.path[0]}`, visit];
  /** @type {Season} */
  const { id, name, deals, reached, barrows, over } = await api(mine(path), { signal });
  remember("season", id);
  const play = async () =>
    go(`#/play/${(await api(mine(`${path}/games`), { method: "POST" })).id}`);
  async function remove() {
    if (!(await confirmed(t("season.delete"), t("season.sure"), t("history.delete")))) return;
    await request(path, { method: "DELETE" });
    go("#/seasons");
  }
  const optima = deals.map(() => h("span", {}, "–"));
  const rows = deals.map(({ target, highest, scores, code }, n) => [
    code
      ? button(String(n + 1), `#/deal/${code}`)
      : h("span", { class: n === reached && !over && "now" }, String(n + 1)),
    String(target),
    String(highest ?? "–"),
    optima[n],
    [
      scores.map((score) => score ?? t("season.gaveUp")).join(", "),
      n < reached && h("span", { class: "tag" }, t("season.reached")),
    ],
  ]);
  const heads = ["deal", "target", "highest", "optimum", "scores"].map((column) =>
    t(`season.${column}`),
  );
  const status = panel(
    "",
    h(
      "p",
      {
        class: "barrows centred",
        role: "img",
        "aria-label": t("season.barrows", { count: barrows }),
      },
      times(barrows, () => picture(icon("barrow"))),
    ),
    h(
      "p",
      { class: "verdict centred" },
      over
        ? t(reached === deals.length ? "season.won" : "season.lost")
        : t("season.barrows", { count: barrows }),
    ),
    !over &&
      actions(
        button(t("season.play", { number: reached + 1 }), play, { icon: "play", kind: "go" }),
      ),
    table(t("seasons.title"), heads, rows),
  );
  await showProfilePage(
    visit,
    name || t("seasons.pasted"),
    [status, actions(button(t("season.delete"), remove))],
    "#/seasons",
  );
  const solveInTurn = async () => {
    for (const [n, { code }] of deals.entries()) {
      if (code)
        await withOptimum(code, signal, (score) => optima[n].replaceChildren(String(score)));
    }
  };
  solveInTurn();
}
