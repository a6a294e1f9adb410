// One deal: play it, and see how everyone did.

import { call, profileName } from "../../shared/backend.js";

import { button, filePicker, fill, h, table } from "../../shared/dom.js";
import { importGame } from "../../shared/importing.js";
import { markTags } from "../../shared/marks.js";
import { actions, panel } from "../../shared/page.js";
import { soloName } from "../../shared/players.js";
import { t } from "../../shared/words.js";
import { withOptimum } from "./coach.js";
import { showProfilePage, startOrchard } from "./profile.js";
import { copyButton, linkTo } from "./share.js";

/** @import { BoardLine, Imported, Scoreboard } from "../../shared/wire.js" */

/** @type {(title: string, lines: BoardLine[]) => HTMLElement} */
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

/** @type {(scoreboard: Scoreboard) => (HTMLElement | false)[]} */
const boards = ({ ranked, others }) => [
  board(t("board.ranked"), ranked),
  others.length > 0 && board(t("board.others"), others),
];

/** An unfinished game may not name its deal, so that is asked first.
 * @type {(file: Imported, code: string) => string} */
function whatBecameOf({ over, deal, outcome }, code) {
  if (!over) return t("board.unfinished");
  return deal === code ? t(`import.${outcome}`) : t("board.elsewhere");
}

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  const load = () =>
    call("scoreboard", { code: visit.path[0], player: profileName() }, { signal: visit.signal });
  const scoreboard = await load();
  const { code, cards } = scoreboard;
  const results = h("div", { class: "stack" }, boards(scoreboard));
  const status = h("p", { role: "status", class: "outcome" });
  const friend = filePicker(t("board.friend"), async (data) => {
    fill(status);
    const imported = await importGame(data);
    fill(results, boards(await load()));
    fill(status, whatBecameOf(imported, code));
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
    status,
  );
  await showProfilePage(visit, t("board.deal", { code }), [about, results], "#/deals");
  if (cards)
    withOptimum(code, visit.signal, (score) =>
      optimum.replaceChildren(t("board.optimum", { score })),
    );
}
