// One deal: play it, and see how everyone did. A result's link leads here too.

import { call } from "../base/backend.js";
import { button, dataGrid, field, filePicker, h } from "../base/dom.js";
import { actions, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { optimumOf } from "../games/orchard/coach.js";
import { importGame } from "../table/importing.js";
import { markTags } from "../table/marks.js";
import { calledBy } from "../table/players.js";
import { entered, showPlayerPage } from "./player-page.js";
import {
  addResults,
  openTheirBoard,
  outcome,
  report,
  scrollToOutcome,
  takeCarried,
} from "./results.js";
import { shareDeal, shareResult } from "./share-result.js";
import { playDeal } from "./stakes.js";
import { lookAtToday, parSoon, parTag, streakTag, tag } from "./today.js";

/** @import { AddedResults, BoardLine, Imported, Prospect, Scoreboard, Today } from "../base/wire.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Later } from "./player-page.js" */

/** What friends sent last. @typedef {{last?: AddedResults | Imported}} Sent */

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

/** @type {(visit: Visit) => Promise<Scoreboard>} */
const load = ({ path: [code], signal }) => call("scoreboard", { code }, { signal });

/** @type {(mine: Prospect) => string} */
const standing = ({ playing, attempts, known }) =>
  playing ? "playing" : attempts ? "again" : known ? "known" : "first";

/** @type {(visit: Visit, code: string, afresh: boolean) => Promise<void>} */
const play = ({ query, signal }, code, afresh) =>
  playDeal(code, signal, { afresh, next: query.get("then") });

/** @type {(visit: Visit, scoreboard: Scoreboard, today: Today, later: Later) => HTMLElement} */
function about(visit, { code, cards, mine, own }, today, later) {
  const isDaily = today.code === code;
  const par = isDaily ? parSoon(code, later, visit.signal) : undefined;
  const score = cards && later("optimum", () => optimumOf(code, visit.signal));
  const hidden = mine.known ? "board.hidden.orchards" : "board.hidden";
  const again = mine.attempts > 0;
  const share = () => (own ? shareResult(own, visit.signal) : shareDeal(code, visit.signal));
  /** @type {import("../base/dom.js").Look} */
  const first = { icon: "play", kind: "go" };
  return panel(
    "",
    isDaily &&
      h("p", { class: "tags" }, tag(t("deals.daily")), streakTag(today.streak), parTag(par)),
    h("p", {}, cards ? t("board.cards", { cards: cards.join(" ") }) : t(hidden)),
    cards && h("p", { role: "status" }, typeof score === "number" && t("board.optimum", { score })),
    h("p", {}, t(`board.mine.${standing(mine)}`)),
    actions(
      mine.playing && button(t("home.resume"), () => play(visit, code, false), first),
      button(
        t(again ? "board.again" : "board.play"),
        () => play(visit, code, again),
        mine.playing ? { icon: "again" } : first,
      ),
      button(t("share.open"), share, { icon: "share" }),
    ),
  );
}

/** @type {(visit: Visit, code: string, sent: Sent, screen: import("../base/view.js").Screen) => HTMLElement} */
function friendsBox(visit, code, sent, { redraw, reload }) {
  /** @param {() => Promise<Sent["last"]>} add */
  async function take(add) {
    sent.last = undefined;
    await redraw();
    sent.last = await add();
    await reload();
    scrollToOutcome(visit.root);
  }
  function paste() {
    const text = entered(visit, "results");
    return text && take(() => addResults(text, visit.signal));
  }
  const { last } = sent;
  const box = h("textarea", { name: "results", required: true, rows: 2, spellcheck: "false" });
  return panel(
    t("results.title"),
    field(t("results.paste"), box),
    actions(
      button(t("results.add"), paste),
      filePicker(t("board.friend"), (data) => take(() => importGame(data))),
    ),
    outcome(last && ("results" in last ? report(last, code) : whatBecameOf(last, code))),
  );
}

/** @param {Visit} visit */
async function openResult(visit) {
  const by = new URLSearchParams({ by: visit.query.get("by") ?? "" });
  const added = await addResults(`${visit.path[0]}?${by}`, visit.signal);
  if (openTheirBoard(added, (address) => location.replace(address))) return;
  const draw = () => page(t("results.title"), [panel("", report(added))], { back: "#/deals" });
  view(visit.root, draw, visit.signal);
}

/** @param {Visit} visit */
export async function show(visit) {
  if (!visit.path[0]) return location.replace("#/deals");
  if (/^hrv/i.test(visit.path[0])) return openResult(visit);
  const carried = takeCarried();
  /** @type {Sent} */
  const sent = {};
  await showPlayerPage(
    visit,
    () =>
      Promise.all([load(visit), lookAtToday(visit.signal), useStylesheet("orchard/friends.css")]),
    ([scoreboard, today], screen) => {
      const { code } = scoreboard;
      const body = [
        carried && outcome(report(carried, code)),
        h(
          "div",
          { class: "standings" },
          about(visit, scoreboard, today, screen.later),
          boards(scoreboard),
        ),
        friendsBox(visit, code, sent, screen),
      ];
      return { title: t("board.deal", { code }), body };
    },
  );
}
