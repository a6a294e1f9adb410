// One puzzle: find the best move, with a verdict on each try.

import { call } from "../base/backend.js";
import { button, fill, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { kept } from "../base/patch.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { t, tenths } from "../base/words.js";
import { consult, OUTLINES, warmCoach } from "../games/orchard/coach.js";
import { reasonText } from "../games/orchard/reasons.js";
import { listPlayers } from "../people/player.js";
import { openPosition } from "./position.js";
import { nameOf, namesIn, nextUnsolved } from "./puzzle-progress.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Judgement, Puzzle } from "../base/wire.js" */

/** The latest `step` that was tried, with the coach's `wait` until it is `judged`. Once the puzzle
 * has `ended`, the answer is on the table, or the move that it is `compared` with.
 * @typedef {{step?: string, wait?: string, judged?: Judgement, ended?: "solved" | "shown", compared?: boolean}} Attempt */

const [ANSWER, OTHER] = OUTLINES;

/** @param {Visit} visit */
function fetchPuzzle({ path: [level = "", ...rest], signal }) {
  const number = Number(rest.at(-1));
  if (!level || !Number.isSafeInteger(number)) throw new URIError("no puzzle's address");
  return level === "mine"
    ? call("own_puzzle", { table_id: rest[0], number }, { signal })
    : call("puzzle", { level, number }, { signal });
}

/** A headline, a sentence and a mood.
 * @type {(puzzle: Puzzle, own: boolean, attempt: Attempt) => string[]} */
export function verdictOn({ answer, other, reason }, own, { step, wait, judged, ended, compared }) {
  const [sort, lost] = [own ? "mine" : "listed", tenths(judged?.lost ?? 0)];
  // Stopping leaves nothing to see on the orchard, so it is said.
  if (compared)
    return [t(`puzzle.other.${other.step === "stop" ? "stop" : sort}`), t("puzzle.other.hint")];
  if (ended) {
    const why = t(answer.step === "stop" ? "puzzle.stop" : `puzzle.why.${sort}`, {
      reason: reasonText(reason),
    });
    if (ended === "shown") return [t("puzzle.answer"), why];
    const kind = !judged ? "right" : judged.reason ? "close" : "equal";
    return [t(`puzzle.${kind}`, { lost }), why, "right"];
  }
  if (!judged)
    return step ? [wait ?? ""] : [t(own ? "puzzle.ask.mine" : "puzzle.ask"), t("puzzle.aim")];
  const headline = t(own && step === other.step ? "puzzle.sameAgain" : "puzzle.wrong", { lost });
  return [headline, t(`clue.${judged.reason?.kind ?? "none"}`), "wrong"];
}

/** @type {(puzzle: Puzzle, attempt: Attempt, onStep: (step: string) => unknown) => import("./position.js").Position} */
function positionOf(
  { position, answer, other, reason },
  { step, judged, ended, compared },
  onStep,
) {
  if (compared) return { scene: other.scene, outlines: [{ step: other.step, ...OTHER }] };
  if (ended)
    return {
      scene: answer.scene,
      outlines: [{ step: answer.step, ...ANSWER }],
      marked: reason.trees,
    };
  const outlines = step ? [{ step, ...OTHER }] : [];
  return step && !judged ? { scene: position.scene, outlines } : { ...position, onStep, outlines };
}

/** @type {(attempt: Attempt, following: string | undefined, enter: (next: Attempt) => unknown) => HTMLElement} */
function choices(attempt, following, enter) {
  if (!attempt.ended)
    return actions(button(t("puzzle.show"), () => enter({ ended: "shown" }), { icon: "bulb" }));
  const swap = () => void enter({ ...attempt, compared: !attempt.compared });
  const address = following ? `#/puzzle/${following}` : "#/puzzles";
  return actions(
    button(t("puzzle.compare"), swap, { kind: "quick", pressed: !!attempt.compared }),
    button(t(following ? "puzzle.next" : "puzzle.all"), address, { kind: "go" }),
  );
}

/** @type {(title: string, holder: HTMLElement, verdict: string[], buttons: HTMLElement) => HTMLElement[]} */
const layOut = (title, holder, [headline, text, mood], buttons) => [
  h(
    "header",
    { class: "bar" },
    button(t("back"), "#/puzzles", { icon: "back", bare: true }),
    h("h1", { tabindex: -1 }, title),
  ),
  kept(holder),
  h(
    "div",
    { class: "puzzle-words" },
    h("div", { role: "status" }, h("strong", { class: mood }, headline), h("p", {}, text)),
    buttons,
  ),
];

/** @param {Visit} visit */
export async function show(visit) {
  const { root, path, signal } = visit;
  const [puzzle, { progress, levels, mistakes }] = await Promise.all([
    fetchPuzzle(visit),
    call("list_puzzles", {}, { signal }),
    listPlayers(signal),
    useStylesheet("orchard/puzzles.css"),
  ]);
  const { steps, cards, position } = puzzle;
  const [own, number] = [path[0] === "mine", Number(path.at(-1))];
  const name = [...path.slice(0, own ? 2 : 1), number].join("/");
  const following = nextUnsolved(
    progress,
    own ? mistakes.map(nameOf) : levels.flatMap(namesIn),
    name,
  );
  /** @type {Attempt} */
  let attempt = {};
  const screen = h("div", { class: "display puzzle" });
  const holder = h("div", { class: "puzzle-table" });
  const draw = () =>
    layOut(
      t(`puzzle.title.${path[0]}`, { number }),
      holder,
      verdictOn(puzzle, own, attempt),
      choices(attempt, following, enter),
    );
  const redraw = view(screen, draw, signal);
  fill(root, screen);
  document.documentElement.classList.add("staged");
  signal.addEventListener("abort", () => document.documentElement.classList.remove("staged"));
  const table = await openPosition(holder, signal, position.scene);

  /** @param {Attempt} next */
  async function enter(next) {
    const event = !attempt.ended && (next.ended ?? (next.judged && "tried"));
    attempt = next;
    table.show(positionOf(puzzle, next, tryStep));
    await redraw();
    if (!event) return;
    const onward = /** @type {HTMLElement | null} */ (screen.querySelector("a.go"));
    (onward ?? table).focus();
    call("note_puzzle", { puzzle: name, event });
  }

  /** @param {string} step */
  async function tryStep(step) {
    if (step === puzzle.answer.step) return enter({ ended: "solved" });
    /** @type {Attempt} */
    const trying = { step };
    enter(trying);
    const judged = await consult(
      () => call("judge_step", { steps, cards, step, pieces: position.scene.pieces }, { signal }),
      signal,
      (text) => {
        trying.wait = text;
        redraw();
      },
    ).catch((error) => {
      if (attempt === trying && !signal.aborted) enter({});
      throw error;
    });
    // A verdict that comes after the answer was shown is dropped.
    if (attempt === trying)
      await enter(judged.mistake ? { step, judged } : { judged, ended: "solved" });
  }

  await enter(attempt);
  warmCoach();
}
