// One deal: play it, and see how everyone did.

import { api } from "../../shared/api.js";
import { notice } from "../../shared/dialogs.js";
import { button, filePicker, h, table } from "../../shared/dom.js";
import { markTags } from "../../shared/marks.js";
import { actions, go, panel } from "../../shared/page.js";
import { soloName } from "../../shared/players.js";
import { t } from "../../shared/words.js";
import { withOptimum } from "./coach.js";
import { mine, showProfilePage, startOrchard } from "./profile.js";
import { copyButton, linkTo } from "./share.js";

/** @typedef {{id: string | null, place: number, name: string, score: number, tokens: number, dice: number, marks: import("../../shared/types.js").Marks}} Line */

/** @type {(title: string, lines: Line[]) => HTMLElement} */
function board(title, lines) {
  const heads = ["player", "score", "tokens", "dice", "orchard"].map((column) =>
    t(`board.${column}`),
  );
  const rows = lines.map((line) => [
    [
      t("board.line", { place: line.place, name: soloName(line) }),
      h("div", { class: "tags" }, markTags(line.marks)),
    ],
    ...[line.score, line.tokens, line.dice].map(String),
    line.id ? button(t("board.see"), `#/replay/${line.id}`) : "–",
  ]);
  return panel(title, lines.length ? table(title, heads, rows) : h("p", {}, t("board.empty")));
}

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  const { code, cards, ranked, others } = await api(mine(`deals/${visit.path[0]}`), {
    signal: visit.signal,
  });
  const friend = filePicker(t("board.friend"), async (file) => {
    const { deal } = await api("records", { body: file });
    if (deal === code) go(location.hash);
    else notice(t("board.friend"), t("board.elsewhere"));
  });
  const optimum = h("p", { role: "status" });
  const about = panel(
    "",
    h("p", {}, cards ? t("board.cards", { cards: cards.join(" ") }) : t("board.hidden")),
    cards && optimum,
    actions(
      button(t("board.play"), () => startOrchard({ deal: code }), { icon: "play", kind: "go" }),
      copyButton(t("board.link"), linkTo(code)),
      friend,
    ),
  );
  const boards = [
    board(t("board.ranked"), ranked),
    others.length > 0 && board(t("board.others"), others),
  ];
  await showProfilePage(visit, t("board.deal", { code }), [about, ...boards], "#/deals");
  if (cards)
    withOptimum(code, visit.signal, (score) =>
      optimum.replaceChildren(t("board.optimum", { score })),
    );
}
