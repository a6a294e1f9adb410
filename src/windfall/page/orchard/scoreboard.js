// One deal: play it, and see how everyone did. A result's link leads here too.

import { call } from "../base/backend.js";
import { button, dataGrid, h } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { optimumOf } from "../games/orchard/coach.js";
import { markTags } from "../table/marks.js";
import { signedBy } from "../table/players.js";
import { leagueName } from "./league-words.js";
import { partingOn, partingPanel } from "./parting.js";
import { showPlayerPage } from "./player-page.js";
import { openLinked, outcome, pasteBox, report, takeCarried } from "./results.js";
import { shareDeal, shareResult } from "./share-result.js";
import { playDeal } from "./stakes.js";
import { lookAtToday, parSoon, tag } from "./today.js";

/** @import { BoardLine, Prospect, Scoreboard, Today } from "../base/wire.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Later } from "./player-page.js" */

/** @param {BoardLine} line */
const whose = ({ name, marks }) => signedBy({ label: name }, marks);

/** @param {BoardLine} line */
const placed = (line) => t("board.line", { place: line.place, name: whose(line) });

/** @type {(title: string, lines: BoardLine[], heading: typeof whose) => HTMLElement} */
function board(title, lines, heading) {
  const heads = ["player", "score", "tokens", "dice", "orchard"].map((column) =>
    t(`board.${column}`),
  );
  const rows = lines.map((line) => [
    [
      heading(line),
      h("div", { class: "tags" }, markTags(line.marks), line.second && tag(t("league.why.second"))),
    ],
    ...[line.score, line.tokens, line.dice].map(String),
    line.id ? button(t("board.see"), `#/replay/${line.id}`) : "–",
  ]);
  return panel(title, lines.length ? dataGrid(title, heads, rows) : h("p", {}, t("board.empty")));
}

/** @type {(scoreboard: Scoreboard) => (HTMLElement | false)[]} */
const boards = ({ ranked, others }) => [
  board(t("board.ranked"), ranked, placed),
  others.length > 0 && board(t("board.others"), others, whose),
];

/** @type {(mine: Prospect) => string} */
const standing = ({ playing, attempts, known }) =>
  playing ? "playing" : attempts ? "again" : known ? "known" : "first";

/** @type {(visit: Visit, code: string, afresh: boolean) => Promise<void>} */
const play = ({ query, signal }, code, afresh) =>
  playDeal(code, signal, { afresh, next: query.get("then") });

/** @type {(visit: Visit, scoreboard: Scoreboard, today: Today, later: Later) => HTMLElement} */
function about(visit, { code, cards, mine, own }, today, later) {
  const par = today.code === code ? parSoon(code, later, visit.signal) : undefined;
  const score = cards && later("optimum", () => optimumOf(code, visit.signal));
  const hidden = mine.known ? "board.hidden.orchards" : "board.hidden";
  const again = mine.attempts > 0;
  const share = () => (own ? shareResult(own, visit.signal) : shareDeal(code, visit.signal));
  /** @type {import("../base/dom.js").Look} */
  const first = { icon: "play", kind: "go" };
  const isDone = !!own && !mine.playing;
  const shareButton = button(t("share.open"), share, { icon: "share", kind: isDone ? "go" : "" });
  return panel(
    "",
    par !== undefined && h("p", { class: "tags" }, tag(t("today.par", { score: par }))),
    h("p", {}, cards ? t("board.cards", { cards: cards.join(" ") }) : t(hidden)),
    cards && h("p", { role: "status" }, typeof score === "number" && t("board.optimum", { score })),
    h("p", {}, t(`board.mine.${standing(mine)}`)),
    actions(
      isDone && shareButton,
      mine.playing && button(t("home.resume"), () => play(visit, code, false), first),
      button(
        t(again ? "board.again" : "board.play"),
        () => play(visit, code, again),
        mine.playing || isDone ? { icon: "again" } : first,
      ),
      !isDone && shareButton,
    ),
  );
}

/** @param {Visit} visit */
async function load({ path: [code], signal }) {
  const [scoreboard, today, { leagues }] = await Promise.all([
    call("scoreboard", { code }, { signal }),
    lookAtToday(signal),
    call("list_leagues", { code }, { signal }),
    useStylesheet("orchard/friends.css"),
  ]);
  const parting = scoreboard.mine.played ? await partingOn(code, signal) : null;
  return { scoreboard, today, leagues, parting };
}

/** @param {import("../base/wire.js").ListedLeague} league */
const toLeague = (league) =>
  button(t("league.named", { name: leagueName(league) }), `#/league/${league.id}`, { icon: "cup" });

/** @param {Visit} visit */
export async function show(visit) {
  const [[given], { query }] = [visit.path, visit];
  if (!given) return location.replace("#/deals");
  if (/^hrv/i.test(given))
    return openLinked(visit, `${given}?${new URLSearchParams({ by: query.get("by") ?? "" })}`);
  const carried = takeCarried();
  /** @type {import("./results.js").Sent} */
  const sent = {};
  await showPlayerPage(
    visit,
    () => load(visit),
    ({ scoreboard, today, leagues, parting }, screen) => {
      const { code } = scoreboard;
      const from = leagues.find(({ id }) => id === query.get("league"));
      const others = leagues.filter((league) => league !== from);
      const body = [
        carried && outcome(report(carried, code)),
        h(
          "div",
          { class: "standings" },
          about(visit, scoreboard, today, screen.later),
          others.length > 0 && actions(...others.map(toLeague)),
          parting && partingPanel(parting),
          boards(scoreboard),
        ),
        pasteBox(visit, sent, screen, { here: code }),
      ];
      const title = today.code === code ? t("deals.daily") : t("board.deal", { code });
      return { title, body, back: from && `#/league/${from.id}` };
    },
  );
}
