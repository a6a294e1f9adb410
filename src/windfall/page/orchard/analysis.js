// What the analysis board knows of a finished game, and the place in it that the address keeps.

import { call } from "../base/backend.js";

/** @import { GameReview, Judgement, OpenPosition, OptimalLine, PlayedLine } from "../base/wire.js" */

export const LINES = /** @type {const} */ (["game", "expert", "best"]);
const SHOWN = /** @type {const} */ (["played", "expert", "asking", "tried"]);

/** @typedef {(typeof LINES)[number]} LineName */

/** @typedef {object} Place
 * @property {LineName} line
 * @property {number} turn From 1. Turn 0 is the summary.
 * @property {(typeof SHOWN)[number]} shown Whose move is on the board. While asking, nobody's is.
 * @property {string} step The move that was last tried here.
 * @property {boolean} learning Whether the player is to find a better move.
 */

/** @type {(query: URLSearchParams) => Place} */
export function placeIn(query) {
  const [step, learning] = [query.get("step") ?? "", query.has("learn")];
  const shown = SHOWN.find((name) => name === query.get("shown")) ?? "played";
  return {
    line: LINES.find((name) => name === query.get("line") && !learning) ?? "game",
    turn: Math.max(0, Number.parseInt(query.get("turn") ?? "", 10) || 0),
    shown: shown === "tried" && !step ? "asking" : shown,
    step,
    learning,
  };
}

/** @type {(id: string, place: Place) => string} */
export function addressOf(id, { line, turn, shown, step, learning }) {
  const query = new URLSearchParams({
    ...(line !== "game" && { line }),
    ...(turn && { turn: String(turn) }),
    ...(shown !== "played" && { shown }),
    ...(step && { step }),
    ...(learning && { learn: "1" }),
  });
  return [`#/review/${id}`, String(query)].filter(Boolean).join("?");
}

/** Each answer is asked for once, unless it fails.
 * @template T @returns {(key: string, ask: () => Promise<T>) => Promise<T>} */
function answers() {
  /** @type {Map<string, Promise<T>>} */
  const known = new Map();
  return (key, ask) => {
    const answer = known.get(key) ?? ask();
    known.set(key, answer);
    answer.catch(() => known.delete(key));
    return answer;
  };
}

export class Analysis {
  /** Null if the game never saw its whole deal. @type {Partial<Record<LineName, PlayedLine | null>>} */
  lines = {};
  /** @type {OptimalLine | undefined} */
  optimal;
  /** @type {ReturnType<typeof answers<PlayedLine | null>>} */
  #lines = answers();
  /** @type {ReturnType<typeof answers<OpenPosition>>} */
  #positions = answers();
  /** @type {ReturnType<typeof answers<Judgement>>} */
  #judgements = answers();

  /** @param {string} id @param {GameReview} review @param {AbortSignal} signal */
  constructor(id, review, signal) {
    this.id = id;
    this.review = review;
    this.signal = signal;
    const turns = review.turns.map(({ number, played: { step }, scene, after }) => ({
      number,
      step,
      gain: after[step].score - scene.score,
      after: after[step],
    }));
    this.lines.game = { steps: review.steps, turns, end: review.end };
    /** The turns, from 1, that were mistakes. */
    this.mistakes = review.turns.flatMap(({ mistake }, n) => (mistake ? [n + 1] : []));
  }

  /** @param {LineName} name */
  async line(name) {
    const [table, options] = [{ table_id: this.id }, { signal: this.signal }];
    const ask = async () => {
      if (name === "expert") return (await call("experts_line", table, options)).line;
      this.optimal = await call("optimal_line", table, options);
      return this.optimal.line;
    };
    this.lines[name] ??= await this.#lines(name, ask);
    return this.lines[name];
  }

  /** @param {string[]} steps */
  position(steps) {
    const { review, signal } = this;
    return this.#positions(String(steps), () =>
      call("position", { steps, cards: review.cards, pieces: review.end.pieces }, { signal }),
    );
  }

  /** @param {string[]} steps @param {string} step */
  judge(steps, step) {
    const { review, signal } = this;
    return this.#judgements(String([...steps, step]), () =>
      call(
        "judge_step",
        { steps, cards: review.cards, step, pieces: review.end.pieces },
        { signal },
      ),
    );
  }
}
