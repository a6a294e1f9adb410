// The controller runs a game on this device: it shows each step, hands the device from player to
// player, and offers a turn only when everything before it has been seen.

import { announce, clearCommentary } from "../base/commentary.js";
import { notice } from "../base/dialogs.js";
import { afterFrame, nextFrame, pause } from "../base/motion.js";
import { goInstead, reopen } from "../base/page.js";
import { englishDetail, NOT_RUNNING, Refusal } from "../base/refusal.js";
import { speak } from "../base/sound.js";
import { t } from "../base/words.js";
import { Flourish } from "./flourish.js";
import { liven } from "./life.js";
import { nameOf } from "./players.js";

/** @import { Turn } from "./types.js" */
/** @import { Frame, Snapshot } from "../base/wire.js" */

const NUDGE_AFTER = 7000;
const SPOKEN_NUDGES = 2;
/** After these the hand stays where it is, and the screen rests. */
const NUDGES = 4;
const RETRY_AFTER = 1500;
const STALLED_AFTER = 3000;

/** It is older than the table, or as old with other moves.
 * @type {(news: Snapshot, table: Snapshot) => boolean} */
const isNoSequel = ({ version, view }, table) =>
  version < table.version ||
  (version === table.version &&
    view.seat === table.view.seat &&
    view.history.join() !== table.view.history.join());

export class Controller {
  /** The steps shown so far. */
  #shown = 0;
  /** The seat whose owner has asked to see their hand. @type {number | null} */
  #opened = null;
  /** What is on the table, secrets and all. @type {Frame | undefined} */
  #frame;
  /** Whether a turn is on offer, and not yet taken. */
  #offering = false;
  #work = Promise.resolve();
  #nudge = 0;
  #rest = () => {};
  /** That of the steps shown last. @type {Flourish | undefined} */
  #flourish;
  /** The storing of the help that this turn has had. @type {Promise<unknown> | undefined} */
  #helpNoted;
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
    const { signal } = connection;
    signal.addEventListener("abort", () => {
      this.#withdraw();
      this.#flourish?.finish();
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.#guardHand(), {
      signal,
    });
    // A dialog is read by someone else, and the table shows through it.
    addEventListener("windfall.dialog", () => this.#guardHand(), { signal });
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
    this.#flourish?.finish();
    this.#guardHand();
    this.#then(() => this.connection.undo(this.table).then(() => this.#look()));
  }

  /** A mark leaves the version as it is, so no news of it comes. */
  noteAssisted() {
    this.table.marks = { ...this.table.marks, assisted: true };
    this.onShown();
  }

  #look(seat = this.table.view.seat) {
    return this.connection.look(seat, this.#shown);
  }

  /** A network can go silent without failing, and the step may have been the turn's last.
   * @param {Snapshot} table @param {string} step */
  async #send(table, step) {
    const stalled = setTimeout(() => this.#guardHand(), STALLED_AFTER);
    try {
      // No step is stored without the help that it had.
      await this.#helpNoted?.catch(() => this.connection.noteHelp(table));
      return await this.connection.send(table, step);
    } finally {
      clearTimeout(stalled);
    }
  }

  /** Help is stored as it is shown, or a reload would forget it. @param {boolean} pointing */
  #noteHelp(pointing) {
    const { table, display } = this;
    if (this.#helpNoted || !display.board.helps?.(table.view.scene, pointing)) return;
    this.#helpNoted = this.connection.noteHelp(table);
    this.#helpNoted.catch(() => {}); // It is tried again with the step.
  }

  #point() {
    this.display.stage.point();
    this.#noteHelp(true);
  }

  /** Queue a request and the showing of its answer. If it fails, catch up instead.
   * @param {() => Promise<Snapshot | null>} ask
   * @param {boolean} [own] Whether it sends a step that was made here. */
  #then(ask, own = false) {
    const run = async () => {
      for (let next = ask; ; next = () => this.#look()) {
        try {
          const table = await next();
          return table ? await this.#show(table, own && next === ask) : undefined;
        } catch (error) {
          if (error instanceof Refusal && error.status === 403 && this.connection.access)
            return goInstead(this.connection.access.room);
          // The game is gone. Its address now says so, and leads home.
          if (error instanceof Refusal && error.status === 404) return reopen();
          if (!(error instanceof Refusal) || [401, 403, NOT_RUNNING].includes(error.status))
            throw error;
          if (error.status === 409) continue;
          this.#guardHand();
          // A caption would be gone before a grown-up could read why the step was not kept.
          if (error.status === 503 && !document.querySelector("dialog"))
            notice(t("error.title"), error.message, englishDetail(error));
          this.#say(error.message);
          await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
        }
      }
    };
    this.#work = this.#work.then(run).catch(reportError);
  }

  /** The live channel's news, unless this device has already shown it. @param {Snapshot} news */
  #hear(news) {
    if (news.version > this.table.version) this.#flourish?.finish();
    this.#then(async () => {
      // Late news is older than the table too, so only a look can tell that it was restored.
      if (isNoSequel(news, this.table) && isNoSequel(await this.#look(), this.table)) {
        reopen();
        return null;
      }
      const fresh =
        this.#lost ||
        news.version > this.table.version ||
        news.followed_by !== this.table.followed_by;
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
    if (!this.#lost) this.#guardHand();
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

  /** A hand is out of the page unless its owner has asked for it. @param {Frame} frame */
  #concealed(frame) {
    return (this.#handIsClosed && this.display.game.conceal?.(frame)) || frame;
  }

  get #handIsClosed() {
    return !!this.display.game.conceal && this.#opened !== this.table.view.seat;
  }

  get #deviceIsShared() {
    return this.connection.seats(this.table).length > 1;
  }

  /** Take the hand, and all that was said of it, out of the page at once. */
  #coverHand() {
    if (this.#opened === null) return;
    this.#opened = null;
    clearCommentary();
    this.display.caption("");
    if (!this.#offering) return this.#drawFrame();
    this.#withdraw();
    this.#offer();
  }

  /** Call this whenever the device may be about to change hands. */
  #guardHand() {
    if (this.#deviceIsShared) this.#coverHand();
  }

  #drawFrame() {
    if (this.#frame)
      this.display.draw(this.#concealed(this.#frame).scene, null, this.table.view.seat);
  }

  #withdraw() {
    this.#offering = false;
    clearTimeout(this.#nudge);
    this.#rest();
  }

  /** @param {Snapshot} table @returns {Promise<void>} */
  async #show(table, own = false) {
    const undone = table.marks.undos !== this.table.marks.undos;
    if (table.version !== this.table.version) this.#helpNoted = undefined;
    this.table = table;
    this.display.reseat(table.seats);
    const frames = table.frames?.filter(({ number }) => number >= this.#shown) ?? [];
    const unlaid = !!this.#frame && !this.#offering && frames.length < 2;
    this.#withdraw();
    if (undone) this.#guardHand();
    if (undone) announce(t("play.undone"));
    else await this.#perform(frames, own);
    this.#shown = table.view.history.length;
    const { mover, view } = table;
    if (mover !== null && mover !== view.seat && this.connection.seats(table).includes(mover))
      return this.#show(await this.#look(mover));
    if (table.over) this.#opened = null;
    this.#frame = { number: this.#shown, step: "", mover, scene: view.scene };
    if (unlaid) {
      // A new seat or an opened hand changes most pieces, which is enough for one frame.
      this.#drawFrame();
      await this.#wait(nextFrame());
    }
    this.#offer();
    this.connection.follow(
      table,
      (news) => this.#hear(news),
      (refused) => this.#lose(refused),
    );
    this.onShown();
  }

  /** @param {Frame[]} frames @param {boolean} own Whether the first step was made here. */
  async #perform(frames, own) {
    const { seat } = this.table.view;
    if (frames.length < 2) return;
    const flourish = new Flourish(this.display, own);
    this.#flourish = flourish;
    this.#frame = frames[0];
    this.#drawFrame();
    for (const [n, frame] of frames.slice(1).entries()) {
      const { mover } = frames[n];
      const byBot = mover !== null && this.table.seats[mover].bot;
      if (mover !== null && mover !== seat) flourish.own = false;
      await this.#wait(byBot ? pause(this.display.board.botPause ?? 550) : nextFrame());
      const [before, seen] = [this.#concealed(frames[n]), this.#concealed(frame)];
      const passing = this.#deviceIsShared && frame.mover !== null && frame.mover !== seat;
      // The owner sees the step that ends their turn, but it leaves their hand face down.
      const { scene } = (passing && this.display.game.conceal?.(frame)) || seen;
      const opened = this.#opened;
      await this.display.perform(before.scene, { ...seen, scene }, seat, flourish);
      this.#frame = frame;
      if (opened !== this.#opened) this.#drawFrame();
      if (passing) this.#coverHand();
    }
    await this.#wait(nextFrame());
  }

  /** @param {Promise<void>} time */
  async #wait(time) {
    await time;
    this.connection.signal.throwIfAborted();
  }

  #offer() {
    const { display, table } = this;
    const { seat } = table.view;
    if (!this.#frame) return;
    const { scene } = this.#concealed(this.#frame);
    if (seat === null || !table.legal.length) {
      display.draw(scene, null, seat);
      if (table.lobby && table.mover !== null)
        this.#say(t("play.waiting", { name: nameOf(table.seats, table.mover) }));
      return;
    }
    /** @param {() => void} act */
    const once = (act) => {
      if (table !== this.table) return;
      this.table = { ...table };
      this.#withdraw();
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
      send: (step) => once(() => this.#then(() => this.#send(table, step), true)),
      openHand: this.#handIsClosed ? openHand : null,
      coverHand: () => this.#coverHand(),
    };
    this.#offering = true;
    display.draw(scene, turn, seat);
    const lesson = display.lesson(
      display.board.lesson?.(scene, turn) ?? table.legal[0].split(" ")[0],
    );
    this.#say(lesson || display.board.prompt(scene, turn));
    if (display.game.forChildren || lesson) speak(this.prompt);
    afterFrame(() => document.activeElement?.closest(".bar, dialog") || display.stage.focus());
    this.#noteHelp(false);
    if (lesson) this.#point();
    if (!display.game.forChildren) return;
    this.#nudgeLater(0);
    this.#rest = liven(display, table.id);
  }

  /** @param {number} count */
  #nudgeLater(count) {
    this.#nudge = setTimeout(() => {
      const seen = !document.hidden && !document.querySelector("dialog");
      if (seen) this.#point();
      if (seen && count < SPOKEN_NUDGES) speak(this.prompt);
      if (count + 1 < NUDGES) this.#nudgeLater(seen ? count + 1 : count);
    }, NUDGE_AFTER);
  }
}
