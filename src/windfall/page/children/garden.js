// A child's garden: a thing for each finished game, all to be poked, and a way into each game.

import { times } from "../art/pen.js";
import { broadTree } from "../art/scenery.js";
import { squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { HOP, move, through, WOBBLE } from "../base/motion.js";
import { playMusic } from "../base/music.js";
import { go, page, reopen, whileOpening } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { repaint } from "../base/repaint.js";
import { play, speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { smilingSun } from "../games/little-orchard/art.js";
import { childrensGames, squirrelOf } from "../people/known.js";
import { firstLevel, gameCover, gameFacts, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";
import { stretch } from "./grounds.js";
import { ROUND, seed, thing } from "./things.js";
import { wayBack } from "./way-back.js";

/** @import { Child } from "../base/wire.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Manner } from "./things.js" */

/** @type {Record<Manner, [Keyframe[], Parameters<typeof play>[0]]>} */
const ANSWERS = {
  sway: [WOBBLE, "chime"],
  hop: [HOP, "plop"],
  squash: [through("none", "scale(1.2, 0.75)", "scale(0.9, 1.15)", "none"), "plop"],
  fly: [
    through(
      "none",
      "translate(-18%, -30%) rotate(-10deg)",
      "translate(18%, -40%) rotate(10deg)",
      "none",
    ),
    "chime",
  ],
};

/** How often each thing has been poked. @type {WeakMap<Element, number>} */
const pokes = new WeakMap();

/** @type {(label: string, manner: Manner, draw: (mood: "calm" | "happy") => string, kind?: string) => HTMLElement} */
function pokable(label, manner, draw, kind = "") {
  const [keyframes, sound] = ANSWERS[manner];
  async function onclick(/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) {
    const face = /** @type {HTMLElement} */ (currentTarget.firstElementChild);
    const poke = (pokes.get(face) ?? 0) + 1;
    pokes.set(face, poke);
    repaint(face, draw("happy"));
    play(sound);
    speak(label);
    await move(face, keyframes, 800);
    if (poke === pokes.get(face)) repaint(face, draw("calm"));
  }
  return h(
    "button",
    { type: "button", class: `thing pokable ${kind}`, key: label, "aria-label": label, onclick },
    picture(draw("calm")),
  );
}

/** @type {(child: Child, number: number, newest: boolean) => [string, HTMLElement]} */
function grown(child, number, newest) {
  const { kind, manner, draw } = thing(child.id, number);
  return [
    kind,
    pokable(t(`garden.thing.${kind}`), manner, draw, newest ? "grown newest" : "grown"),
  ];
}

/** A stretch for each round of things. The child's squirrel is in the last, with the newest.
 * @type {(child: Child, things: number) => HTMLElement} */
function lawnOf(child, things) {
  const rounds = times(Math.ceil(things / ROUND) || 1, (round) =>
    times(Math.min(ROUND, things - round * ROUND), (n) => round * ROUND + n).map((number) =>
      grown(child, number, number === things - 1),
    ),
  );
  for (const round of rounds)
    round.push(["oak", pokable(t("garden.oak"), "sway", () => broadTree())]);
  const last = rounds[rounds.length - 1];
  last.push(
    ["squirrel", pokable(calledBy(child), "hop", (mood) => squirrel(squirrelOf(child), mood))],
    ["sun", pokable(t("garden.sun"), "sway", (mood) => smilingSun(mood))],
  );
  if (!things) last.push(["seed", pokable(t("garden.seed"), "squash", seed, "newest")]);
  return h("div", { class: "lawn" }, rounds.map(stretch));
}

/** Goes on with the child's unfinished game, or starts one at their level beside a clockwork friend.
 * @type {(visit: Visit, child: Child, game: string, cover: string, unfinished?: string) => HTMLElement} */
function door({ root, signal }, child, game, cover, unfinished) {
  async function start() {
    const { usual_bot } = await gameFacts(game);
    const character = squirrelOf(child);
    const { id } = await call("open_table", {
      game,
      seats: [
        { character },
        { bot: usual_bot, character: character === "jack" ? "amelia" : "jack" },
      ],
      options: child.levels[game] ?? firstLevel(await gameModule(game)),
      children: [child.id, null],
    });
    if (!signal.aborted) go(`#/play/${id}?new`);
  }
  const begin = () => whileOpening(root, start);
  const title = { game: t(`${game}.title`) };
  const art = picture(cover, "cover");
  const look = /** @type {const} */ ({ art, icon: "play", kind: "go way-in", bare: true });
  const main = unfinished
    ? button(t("garden.resume", title), `#/play/${unfinished}`, look)
    : button(t("garden.play", title), begin, look);
  return h(
    "div",
    { class: "way", key: game },
    main,
    unfinished && [
      h("span", { class: "tag", "aria-hidden": "true" }, t("home.resume")),
      button(t("garden.afresh", title), begin, { icon: "again", kind: "afresh", bare: true }),
    ],
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  const { root, signal } = visit;
  const child_id = visit.path[0] ?? "";
  const [games] = await Promise.all([childrensGames(), useStylesheet("children/children.css")]);
  const covers = await Promise.all(games.map(gameCover));
  const back = await wayBack(visit);
  let isShown = false;
  const load = () =>
    call("visit_garden", { child_id }, { signal }).catch((error) => {
      // A deleted child's garden does not stay up.
      if (isShown && error instanceof Refusal && error.status === 404) reopen();
      throw error;
    });
  await showStored(visit, load, ({ child, things, unfinished }) => {
    const doors = games.map((game, n) => door(visit, child, game, covers[n], unfinished[game]));
    const body = [lawnOf(child, things), h("div", { class: "ways-in" }, doors)];
    return page(t("garden.title", { name: calledBy(child) }), body, {
      kind: "childs-garden for-children",
      tools: back(),
    });
  });
  isShown = true;
  playMusic("garden", signal);
  for (const lawn of root.querySelectorAll(".lawn")) lawn.scrollLeft = lawn.scrollWidth;
  const newest = root.querySelector(".grown.newest");
  if (newest instanceof HTMLElement && visit.query.has("new")) {
    history.replaceState(history.state, "", `#/garden/${child_id}`);
    play("party");
    speak(t("garden.new", { thing: newest.ariaLabel ?? "" }));
    move(newest, through("scale(0)", "scale(1.25)", "scale(0.92)", "none"), 1100);
  }
}
