// The list of leagues, and joining or making one.

import { call } from "../base/backend.js";
import { notice } from "../base/dialogs.js";
import { button, field, h, nameInput, select, tickBox } from "../base/dom.js";
import { MOST_LEAGUE_DEALS } from "../base/limits.js";
import { actions, fold, go, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { verbatim } from "../base/verbatim.js";
import { t } from "../base/words.js";
import { deleteLeague } from "./league.js";
import { dailiesOf, leagueName, whatItHolds } from "./league-words.js";
import { monthOf, monthsOn } from "./months.js";
import { entered, showPlayerPage } from "./player-page.js";
import { pasteBox } from "./results.js";
import { dateHere } from "./today.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Redraw } from "../base/view.js" */
/** @import { ListedLeague, Operations, SeasonList } from "../base/wire.js" */

/** What the new league is made of. `source` is an argument of `make_league`, perhaps with its value.
 * @typedef {{source: string, unseen: boolean}} Draft */

/** @param {ListedLeague} league */
function entry(league) {
  const { id, deals } = league;
  return h(
    "li",
    { key: id },
    h(
      "div",
      { class: "about" },
      h("h2", {}, leagueName(league)),
      h("p", {}, deals ? whatItHolds(league, deals) : t("refusal.league.damaged")),
    ),
    deals
      ? button(t("deals.open"), `#/league/${id}`, { kind: "go" })
      : button(t("league.delete"), () => deleteLeague(id, 0)),
  );
}

/** Whoever has a league has most likely come to open it.
 * @type {(leagues: ListedLeague[]) => typeof panel} */
const frameBeside = (leagues) =>
  leagues.length ? (title, ...body) => fold(title, body.flat()) : panel;

/** @type {(seasons: SeasonList["seasons"]) => [string, string][]} */
function sources(seasons) {
  const days = [0, 1, -1].map((count) => monthsOn(dateHere(), count));
  const sound = seasons.filter(({ deals }) => deals.length);
  /** @type {(value: string, text: string) => [string, string]} */
  const choice = (value, text) => [value, text];
  return [
    ...days.map((day) => choice(`month ${monthOf(day)}`, dailiesOf(day))),
    choice("fresh", t("leagues.fresh")),
    choice("deals", t("leagues.chosen")),
    ...sound.map(({ id, name }) =>
      choice(
        `season_id ${id}`,
        t("leagues.season", { name: verbatim(name) || t("seasons.pasted") }),
      ),
    ),
  ];
}

/** Nothing if a field will not do.
 * @type {(visit: Visit, draft: Draft) => Operations["make_league"]["arguments"] | undefined} */
function chosen(visit, { source, unseen }) {
  const [kind, given] = source.split(" ");
  const value = given ?? entered(visit, kind);
  if (!value) return undefined;
  const name = entered(visit, "league");
  return { name, unseen, [kind]: kind === "fresh" ? Number(value) : value };
}

/** @type {(draft: Draft, change: (changes: Partial<Draft>) => unknown) => HTMLElement[]} */
function sourceFields({ source, unseen }, change) {
  const range = { min: 1, max: MOST_LEAGUE_DEALS, required: true };
  if (source === "fresh")
    return [
      field(t("leagues.many"), h("input", { type: "number", name: "fresh", value: 5, ...range })),
    ];
  if (source !== "deals") return [];
  // What was hidden must not come into sight, so each has a box of its own.
  const box = { key: String(unseen), class: unseen && "concealed", name: "deals", required: true };
  return [
    field(t("leagues.list"), h("textarea", { ...box, rows: 3, spellcheck: "false" })),
    tickBox(t("deals.unseen"), { checked: unseen, onchange: () => change({ unseen: !unseen }) }),
    h("p", { class: "small" }, t(unseen ? "deals.unseen.how" : "deals.seen")),
  ];
}

/** @type {(visit: Visit, draft: Draft, leagues: ListedLeague[], seasons: SeasonList["seasons"], redraw: Redraw) => HTMLElement} */
function maker(visit, draft, leagues, seasons, redraw) {
  /** @param {Partial<Draft>} changes */
  function change(changes) {
    Object.assign(draft, changes);
    return redraw();
  }
  async function make() {
    const choices = chosen(visit, draft);
    if (!choices) return;
    const { id } = await call("make_league", choices, { signal: visit.signal });
    if (leagues.some((each) => each.id === id)) await notice(t("leagues.new"), t("leagues.same"));
    if (!visit.signal.aborted) go(`#/league/${id}`);
  }
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    change({ source: target.value });
  const label = t("seasons.length");
  return frameBeside(leagues)(
    t("leagues.new"),
    field(t("leagues.name"), nameInput({ name: "league" })),
    field(label, select(label, sources(seasons), { value: draft.source, onchange })),
    h("div", { class: "stack", key: draft.source }, sourceFields(draft, change)),
    actions(button(t("leagues.make"), make, { kind: "go" })),
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  /** @type {Draft} */
  const draft = { source: `month ${monthOf(dateHere())}`, unseen: false };
  /** @type {import("./results.js").Sent} */
  const sent = {};
  const load = () =>
    Promise.all([
      call("list_leagues", {}, { signal }),
      call("list_seasons", {}, { signal }),
      useStylesheet("orchard/friends.css"),
      useStylesheet("orchard/league.css"),
    ]);
  await showPlayerPage(visit, load, ([{ leagues }, { seasons }], screen) => {
    const list = panel(
      "",
      leagues.length
        ? h("ul", { class: "games" }, leagues.map(entry))
        : h("p", {}, t("leagues.about")),
    );
    const words = { title: t("leagues.join"), label: t("leagues.paste"), add: t("deals.open") };
    const adding = [
      pasteBox(visit, sent, screen, { ...words, frame: frameBeside(leagues) }),
      maker(visit, draft, leagues, seasons, screen.redraw),
    ];
    return {
      title: t("leagues.title"),
      body: [list, h("div", { class: "turns adding" }, adding)],
    };
  });
}
