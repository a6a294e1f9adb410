// One season: its barrows, its targets, and the next deal.

import { icon } from "../art/icons.js";
import { times } from "../art/pen.js";
import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, dataGrid, h, picture } from "../base/dom.js";
import { actions, go, goInstead, panel } from "../base/page.js";
import { verbatim } from "../base/verbatim.js";
import { inSeries, t } from "../base/words.js";
import { optimumOf } from "../games/orchard/coach.js";
import { showPlayerPage } from "./player-page.js";
import { stakesOf } from "./stakes.js";

/** @type {(season_id: string, then: () => unknown) => HTMLElement} */
export const deleteButton = (season_id, then) =>
  button(t("season.delete"), async () => {
    if (!(await confirmed(t("season.delete"), t("season.sure"), t("history.delete")))) return;
    await call("delete_season", { season_id });
    await then();
  });

/** The address may name one of its games instead. @param {import("../base/types.js").Visit} visit */
async function findSeason({ query, signal }) {
  const game = query.get("game");
  const season = game && (await stakesOf(game, signal)).season;
  location.replace(season ? `#/season/${season.id}` : "#/seasons");
}

/** @type {(season: import("../base/wire.js").Season, optimum: (code: string) => number | undefined) => HTMLElement} */
function ladder({ id, deals, reached, barrows, over }, optimum) {
  const play = async () => go(`#/play/${(await call("play_season", { season_id: id })).id}`);
  const rows = deals.map(({ target, highest, scores, code }, n) => [
    code
      ? button(String(n + 1), `#/deal/${code}`)
      : h("span", { class: n === reached && !over && "now" }, String(n + 1)),
    String(target),
    String(highest ?? "–"),
    String((code && optimum(code)) ?? "–"),
    [
      inSeries(scores.map((score) => score ?? t("season.gaveUp"))),
      n < reached && h("span", { class: "tag" }, t("season.reached")),
    ],
  ]);
  const heads = ["deal", "target", "highest", "optimum", "scores"].map((column) =>
    t(`season.${column}`),
  );
  return panel(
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
    dataGrid(t("seasons.title"), heads, rows),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [[season_id], { signal }] = [visit.path, visit];
  if (!season_id) return findSeason(visit);
  await showPlayerPage(
    visit,
    () => call("look_at_season", { season_id }, { signal }),
    (season, { later }) => ({
      title: verbatim(season.name) || t("seasons.pasted"),
      body: [
        ladder(season, (code) => later(code, () => optimumOf(code, signal))),
        actions(deleteButton(season_id, () => goInstead("#/seasons"))),
      ],
      back: "#/seasons",
    }),
  );
}
