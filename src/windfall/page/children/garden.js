// A child's garden: a thing for each finished game, all to be poked, and a way into each game.

import { times } from "../art/pen.js";
import { broadTree } from "../art/scenery.js";
import { squirrel } from "../art/woodland.js";
import { call } from "../shared/backend.js";
import { gameCover, gameFacts, gameModule } from "../shared/catalogue.js";
import { button, h, picture } from "../shared/dom.js";
import { HOP, move, through, WOBBLE } from "../shared/motion.js";
import { go, showPage } from "../shared/page.js";
import { play, speak } from "../shared/sound.js";
import { t } from "../shared/words.js";
import { calledBy, HELPS, squirrelOf } from "./known.js";
import { seed, thing } from "./things.js";

/** @import { Child } from "../shared/wire.js" */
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

/** @type {(label: string, manner: Manner, draw: (mood: "calm" | "happy") => string, kind?: string) => HTMLElement} */
function pokable(label, manner, draw, kind = "") {
  const [keyframes, sound] = ANSWERS[manner];
  const element = h(
    "button",
    { type: "button", class: `thing pokable ${kind}`, "aria-label": label },
    picture(draw("calm")),
  );
  const face = /** @type {HTMLElement} */ (element.firstElementChild);
  let pokes = 0;
  element.onclick = async () => {
    const poke = ++pokes;
    face.innerHTML = draw("happy");
    play(sound);
    speak(label);
    await move(face, keyframes, 800);
    if (poke === pokes) face.innerHTML = draw("calm");
  };
  return element;
}

/** @type {(child: Child, number: number, kind?: string) => HTMLElement} */
function grown(child, number, look) {
  const { kind, manner, draw } = thing(child.id, number);
  const element = pokable(t(`garden.thing.${kind}`), manner, draw, `grown ${look ?? ""}`);
  element.style.setProperty("--stray", Math.sin(number * 2.4).toFixed(2));
  return element;
}

/** Starts a game at once, at the child's level, beside a clockwork friend.
 * @type {(child: Child, game: string) => Promise<HTMLElement>} */
async function door(child, game) {
  async function start() {
    const { usual_bot } = await gameFacts(game);
    const character = squirrelOf(child);
    const { id } = await call("open_table", {
      game,
      seats: [
        { character },
        { bot: usual_bot, character: character === "jack" ? "amelia" : "jack" },
      ],
      options: child.levels[game] ?? (await firstLevel(game)),
      children: [child.id, null],
    });
    go(`#/play/${id}?new`);
  }
  const label = t("garden.play", { game: t(`${game}.title`) });
  const element = button(label, start, { icon: "play", kind: "go way-in", bare: true });
  element.prepend(picture(await gameCover(game), "cover"));
  return element;
}

/** What set-up offers first. @type {(game: string) => Promise<Record<string, unknown>>} */
const firstLevel = async (game) =>
  Object.assign({}, ...(await gameModule(game)).questions.map(({ answers }) => answers[0].options));

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  const { child, things } = await call(
    "visit_garden",
    { child_id: visit.path[0] ?? "" },
    { signal },
  );
  const doors = await Promise.all(Object.keys(HELPS).map((game) => door(child, game)));
  const name = calledBy(child);
  const newest = things
    ? grown(child, things - 1, "newest")
    : pokable(t("garden.seed"), "squash", seed, "newest");
  const earlier = Math.max(0, things - 1);
  const bed = h(
    "div",
    { class: "bed" },
    times(earlier, (n) => grown(child, n)),
  );
  bed.style.setProperty("--across", String(Math.max(4, Math.ceil(Math.sqrt(earlier * 5)))));
  const lawn = h(
    "div",
    { class: "lawn" },
    h(
      "div",
      { class: "knoll" },
      pokable(name, "hop", (mood) => squirrel(squirrelOf(child), mood)),
      newest,
      pokable(t("garden.oak"), "sway", () => broadTree()),
    ),
    bed,
  );
  showPage(visit, t("garden.title", { name }), [lawn, h("div", { class: "ways-in" }, doors)], {
    kind: "childs-garden",
  });
  if (things && visit.query.has("new")) {
    history.replaceState(history.state, "", `#/garden/${child.id}`);
    play("party");
    speak(t("garden.new", { thing: newest.ariaLabel ?? "" }));
    move(newest, through("scale(0)", "scale(1.25)", "scale(0.92)", "none"), 1100);
  }
}
