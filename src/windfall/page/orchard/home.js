// Orchard's home: today's deal, a new game, and the ways to all the rest.
// The site draws it before Python has started, so every part has its place with nothing known.

import { icon } from "../art/icons.js";
import { isSite } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { actions, figure, go, page, whileOpening } from "../base/page.js";
import { recall } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { dayName, t } from "../base/words.js";
import { FRUITS, fruitPicture } from "../games/orchard/art.js";
import game from "../games/orchard/index.js";
import { listPlayers, playerButton } from "../people/player.js";
import { threeTrees } from "./home-art.js";
import { lateFigures, startOrchard } from "./player-page.js";
import { againstPar, dateHere, lookAtToday, onNewDay, parSoon } from "./today.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Day, Person, Today } from "../base/wire.js" */

/** @typedef {{player?: Person, today?: Today}} Home */
/** @typedef {[name: string, sign: IconName]} Way */

const WEEK = 7;

/** @type {Way[]} */
const FURTHER = [
  ["puzzles", "bulb"],
  ["seasons", "barrow"],
  ["statistics", "clock"],
  ["deals", "star"],
  ["caller", "hand"],
  ["solve", "seek"],
];

/** It may be tapped before anything is known, or just after midnight, so it looks for itself.
 * @param {Visit} visit */
async function playToday({ signal }) {
  const [{ code, playing, week }, { playDeal }] = await Promise.all([
    lookAtToday(signal),
    import("./stakes.js"),
  ]);
  return week.at(-1)?.table_id && !playing ? go(`#/deal/${code}`) : playDeal(code, signal);
}

/** @type {(visit: Visit, day: Day | undefined) => HTMLElement} */
function nextAction(visit, day) {
  const kind = "go big";
  const id = day?.table_id;
  if (id) {
    const share = async () => (await import("./share-result.js")).shareResult(id, visit.signal);
    return button(t("share.open"), share, { icon: "share", kind });
  }
  const play = () => whileOpening(visit.root, () => playToday(visit));
  return button(t(day?.playing ? "today.resume" : "today.play"), play, { icon: "play", kind });
}

/** The last days, with a fruit for each that was played in time. @param {Day[]} week */
function weekLink(week) {
  const days = Array.from({ length: WEEK }, (_, n) => {
    const isKept = week[n]?.table_id && !week[n].late;
    return isKept ? picture(fruitPicture(FRUITS[n % FRUITS.length])) : h("span");
  });
  const strip = h("span", { class: "week", "aria-hidden": "true" }, days);
  return button(t("calendar.title"), "#/calendar", { art: strip, kind: "plain" });
}

/** @type {(visit: Visit, today: Today | undefined, par: number | undefined) => HTMLElement} */
function todayPanel(visit, today, par) {
  const day = today?.week.at(-1);
  const [date, score] = [day?.day ?? dateHere(), day?.score ?? undefined];
  const figures = {
    "today.figure.par": par,
    "today.figure.score": score,
    "statistics.streak": today?.streak,
  };
  const verdict = score !== undefined && par !== undefined && againstPar(score, par);
  // The verdict is laid over the first text, which keeps its room.
  const news = [t("today.about"), verdict].map((text) => text && h("span", {}, text));
  const toBoard = async () => go(`#/deal/${(await lookAtToday(visit.signal)).code}`);
  return h(
    "section",
    { class: "panel today" },
    picture(threeTrees(score !== undefined), "trees"),
    h(
      "div",
      {},
      h("h2", {}, t("deals.daily")),
      h(
        "time",
        { datetime: date },
        dayName(date, { weekday: "long", month: "long", day: "numeric" }),
      ),
    ),
    h(
      "div",
      { class: "tallies" },
      Object.entries(figures).map(([key, value]) => figure(t(key), String(value ?? "–"))),
    ),
    nextAction(visit, day),
    h("p", { class: "small news" }, news),
    actions(weekLink(today?.week ?? []), button(t("board.title"), toBoard, { kind: "plain" })),
  );
}

/** @type {(visit: Visit, unfinished: string | null | undefined) => HTMLElement} */
function newGamePanel({ root, signal }, unfinished) {
  /** @param {Parameters<typeof startOrchard>[0]} choices */
  const start = (choices) => () => whileOpening(root, () => startOrchard(choices, signal));
  const guided = start({ ...game.guided, settings: { guided: true } });
  const isNewcomer = !recall("played.orchard", false);
  return h(
    "section",
    { class: "panel new-game" },
    // A game to go on with takes the blurb's place, so that nothing moves when it is found.
    h(
      "div",
      { class: "lead-in" },
      unfinished
        ? button(t("today.unfinished"), `#/play/${unfinished}`, { icon: "play" })
        : h("p", {}, t("orchard.blurb")),
    ),
    h("h2", {}, t("today.new")),
    actions(
      button(t("setup.play"), start({}), { icon: "play", kind: "at-once" }),
      button(t("setup.guided"), guided, { icon: "bulb", kind: isNewcomer ? "invited" : "" }),
    ),
    actions(
      button(t("setup.more"), "#/setup/orchard", { kind: "plain" }),
      button(t("rules.title"), "#/rules/orchard", { kind: "plain" }),
    ),
  );
}

/** @param {Way} way */
const wayTo = ([name, sign]) =>
  h(
    "a",
    { class: "side-path", href: `#/${name}` },
    picture(icon(sign)),
    h("strong", {}, t(`${name}.title`)),
    h("span", { class: "small" }, t(`${name}.blurb`)),
  );

/** @type {(visit: Visit, home: Home, par: number | undefined, reload: () => unknown) => HTMLElement[]} */
function draw(visit, { player, today }, par, reload) {
  const further = FURTHER.map((way) => h("li", {}, wayTo(way)));
  const body = [
    todayPanel(visit, today, par),
    newGamePanel(visit, today?.unfinished),
    h("div", { class: "panel to-leagues" }, wayTo(["leagues", "cup"])),
    h("ul", { class: "panel further" }, further),
  ];
  return page(t("orchard.title"), [h("div", { class: "plots" }, body)], {
    tools: [playerButton(player, reload)],
    kind: "orchard-home",
  });
}

/** @param {Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  await useStylesheet("orchard/home.css");
  /** @returns {Promise<Home>} */
  async function load() {
    const [{ current }, today] = await Promise.all([listPlayers(signal), lookAtToday(signal)]);
    return { player: current, today };
  }
  /** @type {import("./player-page.js").Later | undefined} */
  let later;
  /** @type {(home: Home, screen: import("../base/view.js").Screen) => HTMLElement[]} */
  function drawWithPar(home, { redraw, reload }) {
    later ??= lateFigures(redraw);
    return draw(visit, home, home.today && parSoon(home.today.code, later, signal), reload);
  }
  const { reload } = await showStored(visit, load, drawWithPar, isSite ? {} : undefined);
  onNewDay(signal, () => reload().catch(() => {}));
}
