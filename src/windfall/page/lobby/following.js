// The one way to follow a lobby: for a guest, a pupil, a big screen or a teacher.

import { call, watch } from "../base/backend.js";
import { Refusal } from "../base/refusal.js";
import { childOf } from "../base/signals.js";
import { view } from "../base/view.js";
import { showClosed, showUnreached } from "./away.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Feeds } from "../base/wire.js" */

export const RETRY_AFTER = 1000;

/** The request that gives each feed's news once. Unlike the feed, it says why it is refused. */
const LOOKS = /** @type {const} */ ({
  watch_room: "look_in",
  watch_as_pupil: "look_as_pupil",
  watch_class: "look_at_class",
  watch_report: "round_report",
});

/** `tokens` are tried in turn.
 * @template {keyof typeof LOOKS} Feed
 * @typedef {{id: string, feed: Feed, args: Feeds[Feed]["arguments"], tokens: () => string[]}} Source */

/** No network, too many at once, or a proxy whose server is restarting. @param {unknown} error */
export const isUnreachable = (error) =>
  error instanceof Refusal &&
  [0, 429, 502, 503, 504].includes(error.status) &&
  error.code !== "lobby.damaged";

/** Undefined if the lobby is closed, or no token opens it.
 * @template {keyof typeof LOOKS} Feed @param {Source<Feed>} source @param {AbortSignal} signal */
export async function lookIn({ feed, args, tokens }, signal) {
  for (const token of tokens()) {
    try {
      const news = await call(LOOKS[feed], /** @type {any} */ (args), { token, signal });
      return { token, news: /** @type {Feeds[Feed]["answer"]} */ (news) };
    } catch (error) {
      if (!(error instanceof Refusal && [403, 404].includes(error.status))) throw error;
    }
  }
  return undefined;
}

/** @template {keyof typeof LOOKS} Feed */
export class Following {
  /** The latest, from the first `connect` on. */
  news = /** @type {Feeds[Feed]["answer"]} */ (/** @type {unknown} */ (undefined));
  /** The one that was let in. */
  token = "";
  /** Whether the server is out of reach, so that the news may be old. */
  lost = false;
  /** @type {(() => unknown)[]} */
  #listeners = [];
  #line = new AbortController();
  #outer;
  #life;
  #source;

  /** @param {Visit} visit @param {Source<Feed>} source */
  constructor(visit, source) {
    this.#outer = visit;
    this.#life = childOf(visit.signal);
    this.#source = source;
    /** It ends when the lobby closes. @type {Visit} */
    this.visit = { ...visit, signal: this.#life.signal };
  }

  /** Tell a listener of each change. @param {() => unknown} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Draw the whole screen from the news. @param {(news: Feeds[Feed]["answer"]) => Child[]} draw */
  show(draw) {
    const redraw = view(this.visit.root, () => draw(this.news), this.visit.signal);
    this.listen(redraw);
    return redraw;
  }

  /** Begin, or begin again with other tokens. False if the "closed" screen is shown instead. */
  async connect() {
    this.#line.abort();
    this.#line = childOf(this.visit.signal);
    const [{ signal }, { id, feed, args }] = [this.#line, this.#source];
    const found = await this.#reach(signal);
    if (!found) {
      this.#life.abort();
      showClosed(this.#outer, { id, is_class: feed !== "watch_room" }, !!this.news);
      return false;
    }
    let wait = RETRY_AFTER; // Or a feed that is refused at once would be asked without end.
    watch(feed, args, {
      token: found.token,
      signal,
      onNews: (news) => {
        wait = 0;
        this.#tell({ news, lost: false });
      },
      onLost: (refused) => {
        if (refused) setTimeout(() => signal.aborted || this.connect(), wait);
        else this.#tell({ lost: true });
      },
    });
    this.#tell({ ...found, lost: false });
    return true;
  }

  /** A child cannot be asked to reload, so this waits for the server however long it takes.
   * @param {AbortSignal} signal */
  async #reach(signal) {
    const waiting = childOf(signal);
    try {
      for (;;) {
        try {
          return await lookIn(this.#source, signal);
        } catch (error) {
          if (!isUnreachable(error)) throw error;
        }
        const visit = { ...this.visit, signal: waiting.signal };
        if (!this.news && !this.lost) showUnreached(visit, this.#source.feed === "watch_as_pupil");
        this.#tell({ lost: true });
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      }
    } finally {
      waiting.abort();
    }
  }

  /** @param {{news?: Feeds[Feed]["answer"], token?: string, lost: boolean}} change */
  #tell(change) {
    Object.assign(this, change);
    for (const listener of this.#listeners) if (!this.visit.signal.aborted) listener();
  }
}
