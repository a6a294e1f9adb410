// The expert's best few moves, drawn on the orchard.

import { call } from "../../shared/backend.js";
import { announce } from "../../shared/commentary.js";
import { button } from "../../shared/dom.js";
import { t, tenths } from "../../shared/words.js";
import { consult, moveName, warmCoach } from "./coach.js";

/** @import { Choice } from "../../shared/wire.js" */
/** @import { Turn } from "../../shared/types.js" */

const STYLES = [
  ["#1551a8", ""],
  ["#9a3412", "22 18"],
  ["#6d3f9c", "2 18"],
];

export class Hints {
  /** @type {Choice[]} */
  #choices = [];
  /** The turn that they were given for. @type {Turn | null} */
  #turn = null;

  /** @param {import("../../shared/stage.js").Stage} stage @param {(text: string) => void} caption */
  constructor(stage, caption) {
    this.stage = stage;
    this.caption = caption;
  }

  /** @param {import("../../shared/controller.js").Controller} controller
   * @param {() => Turn | null} current @param {() => void} redraw */
  button(controller, current, redraw) {
    const ask = async () => {
      const [turn, { connection, table }] = [current(), controller];
      if (!turn) return;
      const { signal } = connection;
      const hints = () => call("hints", { table_id: table.id, version: table.version }, { signal });
      const answer = await consult(hints, signal, this.caption).catch((error) => {
        if (current() === turn) throw error;
      });
      if (!answer || current() !== turn) return;
      [this.#choices, this.#turn] = [answer.hints, turn];
      this.caption(t("hint.shown"));
      announce(t("hint.shown"));
      redraw();
      this.stage.focusOn("hint-0");
    };
    warmCoach();
    return button(t("hint.ask"), ask, { icon: "bulb", bare: true });
  }

  /** @param {Turn | null} turn */
  shown(turn) {
    return turn && turn === this.#turn ? this.#choices : [];
  }

  /** @param {Turn | null} turn @returns {import("./plot.js").Outline[]} */
  outlines(turn) {
    return this.shown(turn).map(({ step }, n) => {
      const [colour, dashes] = STYLES[n];
      return { step, colour, dashes, badge: n + 1 };
    });
  }

  /** The trees to ring. @param {Turn | null} _turn @returns {import("./plot.js").Spot[]} */
  marked(_turn) {
    return [];
  }

  /** @param {Turn | null} turn @param {{w: number}} plot @param {(step: string) => void} choose */
  draw(turn, plot, choose) {
    const choices = this.shown(turn);
    for (const [n, { step, expected }] of choices.entries()) {
      const values = { rank: n + 1, expected: tenths(expected), move: moveName(step) };
      const box = { x: (plot.w - choices.length * 108) / 2 + n * 108 + 4, y: 4, w: 100, h: 44 };
      this.stage.put(`hint-${n}`, box, {
        text: t("hint.chip", values),
        label: t("hint.label", values),
        tap: () => choose(step),
        kind: "control",
        layer: 6,
      });
    }
  }
}
