// The controller runs a game on this device: it shows each step, hands the device from player to
// player, and offers a turn only when everything before it has been seen.

import { announce, clearCommentary } from "./commentary.js";
import { notice } from "./dialogs.js";
import { afterFrame, pause } from "./motion.js";
import { go } from "./page.js";
import { nameOf } from "./players.js";
import { NOT_RUNNING, Refusal } from "./refusal.js";
import { speak } from "./sound.js";
import { t } from "./words.js";

/** @import { Turn } from "./types.js" */
/** @import { Frame, Snapshot } from "./wire.js" */

const NUDGE_AFTER = 7000;
const SPOKEN_NUDGES = 2;
const RETRY_AFTER = 1500;

export class Controller {
  /** The steps shown so far. */
  #shown = 0;
  /** The seat whose owner has asked to see their hand. @type {number | null} */
  #opened = null;
  #work = Promise.resolve();
  #nudge = 0;
  #lost = false;
  prompt = "";

  /** @param {import("./connection.js").Connection} connection
   * @param {import("./display.js").Display} display
   * @param {Snapshot} table
   * @param {() => void} onShown Called whenever the screen has caught up with the table. */
  constructor(connection, display, table, onShown) {
    this.connection = connection;
    this.display = display;
    this.table = table;
    this.onShown = onShown;
    connection.signal.addEventListener("abort", () => clearTimeout(this.#nudge));
  }

  /** @param {boolean} fromTheStart Whether to show the steps so far, or only where they led. */
  begin(fromTheStart) {
    const seats = this.connection.seats(this.table);
    const { mover, view } = this.table;
    this.#shown = fromTheStart ? 0 : view.history.length;
    this.#then(() =>
      this.connection.look(seats.find((seat) => seat === mover) ?? seats[0] ?? null, this.#shown),
    );
  }

  undo() {
    this.#then(() => this.connection.undo(this.table).then(() => this.#look()));
  }

  #look(seat = this.table.view.seat) {
    return this.connection.look(seat, this.#shown);
  }

  /** Queue a request and the showing of its answer. If it fails, catch up instead.
   * @param {() => Promise<Snapshot | null>} ask */
  #then(ask) {
    const run = async () => {
      for (let next = ask; ; next = () => this.#look()) {
        try {
          const table = await next();
          return table ? await this.#show(table) : undefined;
        } catch (error) {
          if (error instanceof Refusal && error.status === 403 && this.connection.access)
            return go(this.connection.access.room);
          if (!(error instanceof Refusal) || [401, 403, 404, NOT_RUNNING].includes(error.status))
            throw error;
          if (error.status === 409) continue;
          // A caption would be gone before a grown-up could read why the step was not kept.
          if (error.status === 503 && !document.querySelector("dialog"))
            notice(t("error.title"), error.message);
          this.#say(error.message);
          await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
        }
      }
    };
    this.#work = this.#work.then(run).catch(reportError);
  }

  /** The live channel's news, unless this device has already shown it. @param {Snapshot} news */
  #hear(news) {
    this.#then(async () => {
      const fresh = this.#lost || news.version > this.table.version;
      if (this.#lost) this.#say(t("play.back"));
      this.#lost = false;
      if (!fresh) return null;
      return news.view.seat === this.table.view.seat && news.version >= this.table.version
        ? news
        : this.#look();
    });
  }

  /** @param {boolean} refused If so, asking again brings the reason. */
  #lose(refused) {
    this.#lost = true;
    if (refused) this.#then(() => this.#look());
    else this.#say(t("error.0"));
  }

  /** @param {string} text */
  #say(text) {
    this.display.caption(text);
    if (text !== this.prompt) announce(text);
    this.prompt = text;
  }

  /** A hand stays out of the page until its owner taps. @param {Frame} frame */
  #concealed(frame) {
    return (this.#handIsClosed && this.display.game.conceal?.(frame)) || frame;
  }

  get #handIsClosed() {
    return !!this.display.game.conceal && this.#opened !== this.table.view.seat;
  }

  /** @param {Snapshot} table @returns {Promise<void>} */
  async #show(table) {
    const undone = table.marks.undos !== this.table.marks.undos;
    this.table = table;
    clearTimeout(this.#nudge);
    if (undone) announce(t("play.undone"));
    else await this.#perform(table.frames?.filter(({ number }) => number >= this.#shown) ?? []);
    this.#shown = table.view.history.length;
    const { mover, view } = table;
    if (mover !== null && mover !== view.seat && this.connection.seats(table).includes(mover)) {
      if (this.#opened !== null) await this.#closeHand();
      return this.#show(await this.#look(mover));
    }
    if (table.over) this.#opened = null;
    this.#offer();
    this.connection.follow(
      table,
      (news) => this.#hear(news),
      (refused) => this.#lose(refused),
    );
    this.onShown();
  }

  /** @param {Frame[]} frames */
  async #perform(frames) {
    const { seat } = this.table.view;
    const seen = frames.map((frame) => this.#concealed(frame));
    if (seen.length > 1) this.display.draw(seen[0].scene, null, seat);
    for (const [n, frame] of seen.slice(1).entries()) {
      const { mover, scene } = seen[n];
      if (mover !== null && this.table.seats[mover].bot)
        await pause(this.display.board.botPause ?? 550);
      await this.display.perform(scene, frame, seat);
    }
  }

  async #closeHand() {
    await pause(900);
    this.#opened = null;
    clearCommentary();
  }

  #offer() {
    const { display, table } = this;
    const { seat } = table.view;
    const { scene } = this.#concealed({
      number: this.#shown,
      step: "",
      mover: table.mover,
      scene: table.view.scene,
    });
    if (seat === null || !table.legal.length) {
      display.draw(scene, null, seat);
      if (table.room && table.mover !== null)
        this.#say(t("play.waiting", { name: nameOf(table.seats, table.mover) }));
      return;
    }
    /** @param {() => void} act */
    const once = (act) => {
      if (table !== this.table) return;
      this.table = { ...table };
      clearTimeout(this.#nudge);
      display.draw(scene, null, seat);
      act();
    };
    const openHand = () =>
      once(() => {
        this.#opened = seat;
        // The pause lets a double tap fall on nothing.
        this.#then(() => pause(450).then(() => this.#look()));
      });
    /** @type {Turn} */
    const turn = {
      seat,
      legal: table.legal,
      aids: table.aids,
      send: (step) => once(() => this.#then(() => this.connection.send(table, step))),
      openHand: this.#handIsClosed ? openHand : null,
    };
    display.draw(scene, turn, seat);
    const lesson = display.lesson(turn.openHand ? "open" : table.legal[0].split(" ")[0]);
    this.#say(lesson || display.board.prompt(scene, turn));
    if (display.game.forChildren || lesson) speak(this.prompt);
    afterFrame(() => document.activeElement?.closest(".bar, dialog") || display.stage.focus());
    if (lesson) display.stage.point();
    if (display.game.forChildren) this.#nudgeLater(0);
  }

  /** @param {number} count */
  #nudgeLater(count) {
    this.#nudge = setTimeout(() => {
      if (!document.querySelector("dialog")) {
        this.display.stage.point();
        if (count < SPOKEN_NUDGES) speak(this.prompt);
      }
      this.#nudgeLater(count + 1);
    }, NUDGE_AFTER);
  }
}
