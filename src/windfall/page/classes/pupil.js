// A pupil's device. It keeps one address all lesson, and the class's feed says what it shows.

import { childOf } from "../base/signals.js";
import { useStylesheet } from "../base/stylesheet.js";
import { Following, isUnreachable, RETRY_AFTER } from "../lobby/following.js";
import { guestsAddress, keepInvitation, ticketOf } from "../lobby/tickets.js";
import { showJoining } from "./pupil-joining.js";
import { coverInPauses } from "./pupil-pause.js";
import { showGame } from "./pupil-playing.js";
import { showWaiting } from "./pupil-waiting.js";
import { Question } from "./question.js";

/** @typedef {Following<"watch_as_pupil">} Class */
/** One of a pupil's screens. It gives back what fits it to the latest news.
 * @typedef {() => unknown} Update */

/** Shows the screen that the news calls for, and tells the screen of all other news. */
class Screens {
  #shown = "";
  #life = new AbortController();
  /** @type {Update | undefined} */
  #update;
  /** The game that the pupil has stepped away from. */
  #left;

  /** @param {Class} lobby @param {Question} question */
  constructor(lobby, question) {
    this.lobby = lobby;
    this.question = question;
    this.#left = lobby.visit.query.has("stay") ? lobby.news.game?.id : undefined;
  }

  async fit() {
    const { lobby } = this;
    const { pupil, game } = lobby.news;
    const playing = game?.id !== this.#left && game;
    const wanted = playing ? playing.id : pupil ? "waiting" : "joining";
    if (wanted === this.#shown) return void this.#update?.();
    this.#life.abort();
    [this.#shown, this.#life, this.#update] = [wanted, childOf(lobby.visit.signal), undefined];
    const visit = { ...lobby.visit, signal: this.#life.signal };
    if (!pupil) this.#update = showJoining(visit, lobby);
    else if (!playing) this.#update = showWaiting(visit, lobby, () => this.#return());
    else await this.#play(visit, playing);
  }

  #return() {
    this.#left = undefined;
    return this.fit();
  }

  /** @param {import("../base/types.js").Visit} visit @param {import("../base/wire.js").PupilsGame} game */
  async #play(visit, game) {
    for (const old of visit.root.children) old.setAttribute("inert", "");
    try {
      const update = await showGame(visit, this.lobby, game, this.question);
      if (!visit.signal.aborted) this.#update = update;
    } catch (error) {
      if (visit.signal.aborted) return;
      // The waiting screen has a way back to the game, and gives way to the next round's.
      this.#left = game.id;
      await this.fit();
      if (!isUnreachable(error)) return reportError(error);
      setTimeout(() => this.lobby.visit.signal.aborted || this.#return(), RETRY_AFTER);
    }
  }
}

/** `#/pupil/ID`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [[id], key] = [visit.path, visit.query.get("key")];
  if (key) keepInvitation({ id, is_class: true }, key);
  history.replaceState(history.state, "", guestsAddress({ id, is_class: true }));
  const tokens = () => [ticketOf(id).tokens[0]?.token, ticketOf(id).invitation].filter(Boolean);
  const lobby = new Following(visit, {
    id,
    feed: "watch_as_pupil",
    args: { class_id: id },
    tokens,
  });
  const sheets = ["classes/pupil.css", "classes/question.css"].map(useStylesheet);
  const [isOpen] = await Promise.all([lobby.connect(), ...sheets]);
  if (!isOpen) return;
  const question = new Question(lobby);
  const screens = new Screens(lobby, question);
  lobby.listen(() => screens.fit());
  const first = screens.fit();
  coverInPauses(lobby, question);
  await first;
}
