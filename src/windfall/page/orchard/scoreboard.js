// One deal: play it, and see how everyone did. A result's link leads here too.

import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, dataGrid, field, filePicker, fill, h } from "../base/dom.js";
import { actions, go, panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { withOptimum } from "../games/orchard/coach.js";
import { importGame } from "../table/importing.js";
import { markTags } from "../table/marks.js";
import { calledBy } from "../table/players.js";
import { redraw, showPlayerPage, startOrchard } from "./player-page.js";
import { addResults, openTheirBoard, report, takeCarried, tell } from "./results.js";
import { copyButton, linkTo } from "./share.js";
import { warnedOf } from "./stakes.js";
import { lookAtToday, streakTag, tag, withPar } from "./today.js";

/** @import { BoardLine, Imported, Prospect, Scoreboard } from "../base/wire.js" */
/** @import { Visit } from "../base/types.js" */

/** An unsigned result must not pass for that of this device's unnamed player.
 * @type {(line: BoardLine) => string} */
const nameOn = (line) =>
  line.marks.claimed && !line.name ? t("results.nameless") : calledBy({ label: line.name });

/** @type {(title: string, lines: BoardLine[]) => HTMLElement} */
function board(title, lines) {
  const heads = ["player", "score", "tokens", "dice", "orchard"].map((column) =>
    t(`board.${column}`),
  );
  const rows = lines.map((line) => [
    [
      t("board.line", { place: line.place, name: nameOn(line) }),
      h("div", { class: "tags" }, markTags(line.marks)),
    ],
    ...[line.score, line.tokens, line.dice].map(String),
    line.id ? button(t("board.see"), `#/replay/${line.id}`) : "–",
  ]);
  return panel(title, lines.length ? dataGrid(title, heads, rows) : h("p", {}, t("board.empty")));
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

/** @type {(visit: Visit, signal: AbortSignal) => Promise<Scoreboard>} */
const load = ({ path: [code] }, signal) =>
  call("scoreboard", { code }, { signal });

/** @type {(mine: Prospect) => string} */
const standing = ({ playing, attempts, known }) =>
  playing ? "playing" : attempts ? "again" : known ? "known" : "first";

/** The name, or another device, may have changed what a button costs since it was drawn.
 * @type {(visit: Visit, afresh: boolean) => Promise<void>} */
async function play(visit, afresh) {
  const { code, mine } = await load(visit, visit.signal);
  if (mine.playing && !afresh) return go(`#/play/${mine.playing}`);
  if (mine.attempts && !(afresh && mine.played)) {
    const why = t(mine.playing ? "stakes.again.unfinished" : "board.mine.again");
    if (!(await confirmed(t("stakes.again"), why, t("stakes.again.yes")))) return;
  }
  warnedOf.add(await startOrchard({ deal: `${code} ${visit.query.get("then") ?? ""}` }));
}

/** @type {(visit: Visit, scoreboard: Scoreboard, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function about(visit, { code, cards, mine }, signal) {
  const [optimum, tags] = [h("p", { role: "status" }), h("p", { class: "tags" })];
  if (cards) withOptimum(code, signal, (score) => fill(optimum, t("board.optimum", { score })));
  const today = await lookAtToday(signal);
  if (today.code === code) {
    fill(tags, tag(t("deals.daily")), streakTag(today.streak));
    withPar(code, signal, (score) => tags.append(tag(t("today.par.expert", { score }))));
  }
  const hidden = mine.known ? "board.hidden.orchards" : "board.hidden";
  const [link, again] = [linkTo(code), mine.attempts > 0];
  /** @type {import("../base/dom.js").Look} */
  const first = { icon: "play", kind: "go" };
  return [
    panel(
      "",
      today.code === code && tags,
      h("p", {}, cards ? t("board.cards", { cards: cards.join(" ") }) : t(hidden)),
      cards && optimum,
      h("p", {}, t(`board.mine.${standing(mine)}`)),
      actions(
        mine.playing && button(t("home.resume"), () => play(visit, false), first),
        button(
          t(again ? "board.again" : "board.play"),
          () => play(visit, again),
          mine.playing ? { icon: "again" } : first,
        ),
        copyButton(t(link ? "board.link" : "board.code"), link || code),
      ),
    ),
  ];
}

/** @type {(code: string, status: HTMLElement, signal: AbortSignal, refresh: () => Promise<void>) => HTMLElement} */
function friendsBox(code, status, signal, refresh) {
  const pasted = h("textarea", { required: true, rows: 2, spellcheck: "false" });
  async function add() {
    if (!pasted.reportValidity()) return;
    fill(status);
    const added = await addResults(pasted.value, signal);
    await refresh();
    tell(status, report(added, code));
  }
  const file = filePicker(t("board.friend"), async (data) => {
    fill(status);
    const imported = await importGame(data);
    await refresh();
    tell(status, whatBecameOf(imported, code));
  });
  return panel(
    t("results.title"),
    field(t("results.paste"), pasted),
    actions(button(t("results.add"), add), file),
    status,
  );
}

/** @param {Visit} visit */
async function openResult(visit) {
  const by = new URLSearchParams({ by: visit.query.get("by") ?? "" });
  const added = await addResults(`${visit.path[0]}?${by}`, visit.signal);
  if (!openTheirBoard(added, (address) => location.replace(address)))
    showPage(visit, t("results.title"), [panel("", report(added))], { back: "#/deals" });
}

/** @param {Visit} visit */
export async function show(visit) {
  if (!visit.path[0]) return location.replace("#/deals");
  if (/^hrv/i.test(visit.path[0])) return openResult(visit);
  const { signal } = visit;
  const [scoreboard] = await Promise.all([
    load(visit, signal),
    useStylesheet("orchard/friends.css"),
  ]);
  const { code } = scoreboard;
  /** @type {(now: Scoreboard, until: AbortSignal) => Promise<(HTMLElement | false)[]>} */
  const panels = async (now, until) => [...(await about(visit, now, until)), ...boards(now)];
  const standings = h("div", { class: "personal standings" }, await panels(scoreboard, signal));
  const refresh = async (until = signal) =>
    redraw(standings, await panels(await load(visit, until), until), until);
  const [status, carried] = [h("div", { role: "status", class: "outcome" }), takeCarried()];
  const arrived = carried && h("div", { role: "status", class: "outcome" }, report(carried, code));
  const body = [arrived, standings, friendsBox(code, status, signal, refresh)];
  await showPlayerPage(show, visit, t("board.deal", { code }), body, {
    back: "#/deals",
    onRename: refresh,
  });
}
