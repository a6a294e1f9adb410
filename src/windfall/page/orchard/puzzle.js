// One puzzle: find the best move, with a verdict on each try.

import { call } from "../base/backend.js";
import { button, fill, h } from "../base/dom.js";
import { actions } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t, tenths } from "../base/words.js";
import { consult, OUTLINES, warmCoach } from "../games/orchard/coach.js";
import { reasonText } from "../games/orchard/reasons.js";
import { openPosition } from "./position.js";
import { nameOf, namesIn, nextUnsolved, note } from "./puzzle-progress.js";

/** @import { Visit } from "../base/types.js" */

const [ANSWER, OTHER] = OUTLINES;

/** @param {Visit} visit */
function fetchPuzzle({ path: [level = "", ...rest], signal }) {
  const number = Number(rest.at(-1));
  if (!level || !Number.isSafeInteger(number)) throw new URIError("no puzzle's address");
  return level === "mine"
    ? call("own_puzzle", { table_id: rest[0], number }, { signal })
    : call("puzzle", { level, number }, { signal });
}

/** @param {Visit} visit */
export async function show(visit) {
  const { root, path, signal } = visit;
  const [puzzle, { player, levels, mistakes }] = await Promise.all([
    fetchPuzzle(visit),
    call("list_puzzles", {}, { signal }),
    useStylesheet("orchard/puzzles.css"),
  ]);
  signal.throwIfAborted();
  const { steps, cards, position, answer, other, reason } = puzzle;
  const [own, number] = [path[0] === "mine", Number(path.at(-1))];
  const name = [...path.slice(0, own ? 2 : 1), number].join("/");
  const [verdict, detail, buttons] = [h("strong"), h("p"), actions()];
  const holder = h("div", { class: "puzzle-table" });
  const element = h(
    "div",
    { class: "display puzzle" },
    h(
      "header",
      { class: "bar" },
      button(t("back"), "#/puzzles", { icon: "back", bare: true }),
      h("h1", { tabindex: -1 }, t(`puzzle.title.${path[0]}`, { number })),
    ),
    holder,
    h("div", { class: "puzzle-words" }, h("div", { role: "status" }, verdict, detail), buttons),
  );
  fill(root, element);
  document.documentElement.classList.add("staged");
  signal.addEventListener("abort", () => document.documentElement.classList.remove("staged"));
  const table = await openPosition(holder, signal, position.scene);
  /** Counts what has been shown, so that a verdict which comes late is dropped. */
  let showing = 0;

  /** @type {(headline: string, text?: string, mood?: string) => void} */
  function say(headline, text = "", mood = "") {
    [verdict.textContent, detail.textContent, verdict.className] = [headline, text, mood];
  }

  /** @param {string} [tried] */
  function offer(tried) {
    showing += 1;
    const outlines = tried ? [{ step: tried, ...OTHER }] : [];
    table.show({ ...position, onStep: attempt, outlines });
  }

  /** @param {string} step */
  async function attempt(step) {
    if (step === answer.step) return reveal("solved", t("puzzle.right"));
    const asked = ++showing;
    table.show({ scene: position.scene, outlines: [{ step, ...OTHER }] });
    const judged = await consult(
      () => call("judge_step", { steps, cards, step, pieces: position.scene.pieces }, { signal }),
      signal,
      (text) => asked === showing && say(text),
    ).catch((error) => {
      if (asked === showing && !signal.aborted) pose();
      throw error;
    });
    if (asked !== showing) return;
    const lost = tenths(judged.lost);
    if (!judged.mistake)
      return reveal("solved", t(judged.reason ? "puzzle.close" : "puzzle.equal", { lost }));
    note(player, name, "tried");
    const again = own && step === other.step;
    const clue = t(`clue.${judged.reason?.kind ?? "none"}`);
    say(t(again ? "puzzle.sameAgain" : "puzzle.wrong", { lost }), clue, "wrong");
    offer(step);
    table.focus();
  }

  /** @type {(event: "solved" | "shown", headline: string) => void} */
  function reveal(event, headline) {
    showing += 1;
    note(player, name, event);
    const sort = own ? "mine" : "listed";
    const why = t(`puzzle.why.${sort}`, { reason: reasonText(reason) });
    let onAnswer = false;
    function swap() {
      onAnswer = !onAnswer;
      const { scene, step } = onAnswer ? answer : other;
      const outlines = [{ step, ...(onAnswer ? ANSWER : OTHER) }];
      table.show({ scene, outlines, marked: onAnswer ? [...reason.trees] : [] });
      // Stopping leaves nothing to see on the orchard, so it is said.
      const stops = step === "stop";
      if (onAnswer)
        say(headline, stops ? t("puzzle.stop") : why, event === "solved" ? "right" : "");
      else say(t(`puzzle.other.${stops ? "stop" : sort}`), t("puzzle.other.hint"));
      compare.setAttribute("aria-pressed", String(!onAnswer));
    }
    const compare = button(t("puzzle.compare"), swap, { kind: "quick" });
    const names = own ? mistakes.map(nameOf) : levels.flatMap(namesIn);
    const following = nextUnsolved(player, names, name);
    const next = following
      ? button(t("puzzle.next"), `#/puzzle/${following}`, { kind: "go" })
      : button(t("puzzle.all"), "#/puzzles", { kind: "go" });
    swap();
    fill(buttons, compare, next);
    next.focus();
  }

  function pose() {
    say(t(own ? "puzzle.ask.mine" : "puzzle.ask"), t("puzzle.aim"));
    offer();
  }

  pose();
  fill(
    buttons,
    button(t("puzzle.show"), () => reveal("shown", t("puzzle.answer")), { icon: "bulb" }),
  );
  warmCoach();
}
