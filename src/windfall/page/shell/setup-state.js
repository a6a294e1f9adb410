// All that set-up knows: the stored children, this device's draft, and the little that lasts only
// as long as the visit. The models work out the rest.

import { call } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";
import { draftOf, keepDraft } from "../people/draft.js";
import { lastSeen } from "../people/known.js";
import { badNumber, choicesFrom, levelsStamp, settled } from "./choices.js";
import { isNew, isSeated, keptOf, levelAt, people, placesFrom, withWho } from "./seating.js";

/** @import { Draft } from "../people/draft.js" */
/** @import { GameModule, Note, Question } from "../table/types.js" */

/** @param {unknown} error @returns {error is Refusal} */
export const isBadChoice = (error) => error instanceof Refusal && error.code.startsWith("options.");

export class Setup {
  children = lastSeen();
  /** The bot that is to play a solitaire game, if any. */
  soloBot = "";
  /** Why Play did not take these choices. @type {Refusal | undefined} */
  refused;
  redraw = async () => {};
  /** Watching bots alone is chosen afresh at each visit. @type {Draft["places"]} */
  #onlyBots;
  /** @type {Map<string, {words?: Note, refusal?: Refusal}>} */
  #notes = new Map();

  /** @param {string} name @param {GameModule} game @param {import("../base/wire.js").GameFacts} facts */
  constructor(name, game, facts) {
    this.name = name;
    this.game = game;
    this.facts = facts;
  }

  get places() {
    return placesFrom(this.#onlyBots ?? draftOf(this.name).places, this);
  }

  get choices() {
    const stamp = levelsStamp(this.children, this.name);
    return choicesFrom(draftOf(this.name), levelAt(this.places, this.name), stamp, this);
  }

  get refusal() {
    return this.refused ?? this.game.questions.map((q) => this.noteOn(q).refusal).find(Boolean);
  }

  /** @param {import("./seating.js").Place[]} places */
  seat(places) {
    this.#onlyBots = people(places).length ? undefined : keptOf(places);
    if (!this.#onlyBots) keepDraft(this.name, { places: keptOf(places) });
    this.redraw();
  }

  /** @param {import("./choices.js").Choices} choices */
  choose(choices) {
    this.refused = undefined;
    keepDraft(this.name, { ...choices, chosenOver: levelsStamp(this.children, this.name) });
    this.redraw();
  }

  /** A typed name means a remembered child who is called that, and has no seat yet. */
  async recognise() {
    for (const { character, name } of this.places.filter(isNew)) {
      if (!name.trim()) continue;
      const { children } = await call("list_children", { called: name });
      const { places } = this;
      const child = children.find((each) => !isSeated(places, each));
      const isAsItWas = places.some(
        (at) => at.character === character && isNew(at) && at.name === name,
      );
      if (child && isAsItWas && this.children.some(({ id }) => id === child.id))
        this.seat(withWho(places, character, child.id, this));
    }
  }

  /** A question's note on some options, or on all that is chosen. It is empty until it has come,
   * and a game can be played without it. @param {Question} question @param {object} [options] */
  noteOn({ key, note }, options) {
    if (!note || (!options && badNumber(this.choices, this))) return {};
    const about = options ?? settled(this.choices, this).options;
    const asked = JSON.stringify([key, about]);
    if (!this.#notes.has(asked)) {
      this.#notes.set(asked, {});
      note(about)
        .then((words) => this.#notes.set(asked, { words }))
        .catch((refusal) => isBadChoice(refusal) && this.#notes.set(asked, { refusal }))
        .then(() => this.redraw());
    }
    return this.#notes.get(asked) ?? {};
  }
}
