// Choosing a puzzle: one of the player's own mistakes, or one of a level.

import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, h } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { dated, t, tenths } from "../base/words.js";
import { CatchingUp } from "./catching-up.js";
import { showPlayerPage } from "./player-page.js";
import { isSolved, nameOf, namesIn, nextUnsolved } from "./puzzle-progress.js";

/** @import { Puzzles } from "../base/wire.js" */

const SIGNS = { first: "star", later: "tick", tried: "again", shown: "again" };

/** The way into a set of puzzles, and a link to each of them.
 * @type {(puzzles: Puzzles, names: string[], about: (n: number) => string) => HTMLElement[]} */
function chooser({ progress, levels }, names, about) {
  const next = nextUnsolved(progress, names);
  const easiest = levels.map((level) => nextUnsolved(progress, namesIn(level))).find(Boolean);
  const standings = names.map((name) => progress[name]);
  const links = names.map((name, n) => {
    const standing = standings[n];
    const icon = /** @type {import("../art/icons.js").IconName} */ (standing && SIGNS[standing]);
    const link = button(String(n + 1), `#/puzzle/${name}`, { icon, kind: standing });
    link.title = t(`puzzles.standing.${standing ?? "new"}`, { puzzle: about(n) });
    link.setAttribute("aria-label", link.title);
    return h("li", {}, link);
  });
  const tally = t("puzzles.tally", {
    solved: standings.filter(isSolved).length,
    count: names.length,
    first: standings.filter((standing) => standing === "first").length,
  });
  const label = t(standings.some(Boolean) ? "puzzle.next" : "puzzles.start");
  return [
    h("progress", {
      value: standings.filter(isSolved).length,
      max: names.length,
      "aria-hidden": "true",
    }),
    h("p", { class: "small" }, tally),
    actions(
      next &&
        button(label, `#/puzzle/${next}`, { icon: "play", kind: next === easiest ? "go" : "" }),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("puzzles.choose")),
      h("ul", { class: "puzzle-links" }, links),
    ),
  ];
}

/** @type {(puzzles: Puzzles, level: Puzzles["levels"][number]) => HTMLElement} */
const levelPanel = (puzzles, level) =>
  panel(
    t(`puzzles.${level.level}`),
    h("p", {}, t(`puzzles.${level.level}.about`)),
    chooser(puzzles, namesIn(level), (n) => t(`puzzle.title.${level.level}`, { number: n + 1 })),
  );

/** @type {(puzzles: Puzzles, offer: HTMLElement | null) => HTMLElement} */
function ownPanel(puzzles, offer) {
  const { mistakes } = puzzles;
  /** @param {number} n */
  const about = (n) =>
    t("puzzles.mistake", {
      number: n + 1,
      lost: tenths(mistakes[n].lost),
      date: dated(mistakes[n].finished),
    });
  return panel(
    t("puzzles.mine"),
    h("p", {}, t(mistakes.length ? "puzzles.mine.about" : "puzzles.mine.empty")),
    mistakes.length > 0 && chooser(puzzles, mistakes.map(nameOf), about),
    offer,
  );
}

/** @param {() => Promise<void>} reload */
async function forget(reload) {
  const title = t("puzzles.forget");
  if (!(await confirmed(title, t("puzzles.forget.ask"), t("history.delete")))) return;
  await call("forget_puzzles", {});
  await reload();
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  const catchingUp = new CatchingUp(signal);
  const load = () =>
    Promise.all([call("list_puzzles", {}, { signal }), useStylesheet("orchard/puzzles.css")]);
  await showPlayerPage(visit, load, ([puzzles], screen) => {
    const levels = puzzles.levels.map((level) => levelPanel(puzzles, level));
    const own = ownPanel(puzzles, catchingUp.draw(puzzles.unreviewed, screen));
    const begun = Object.keys(puzzles.progress).length > 0;
    const body = [
      h("div", { class: "puzzle-sets" }, levels, own),
      begun && actions(button(t("puzzles.forget"), () => forget(screen.reload))),
    ];
    return { title: t("puzzles.title"), body };
  });
}
