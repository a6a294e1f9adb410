// This device's connection to one table.

import { call, watch } from "../base/backend.js";

/** @import { Snapshot } from "../base/wire.js" */

/** A part of the ending that follows the room.
 * @typedef {(table: Snapshot, signal: AbortSignal, caption: (text: string) => void) => HTMLElement} EndingNews */

/** A room's table from this device: an access token for each seat played here, one to watch with,
 * and the room's address. A `guest` has no host key that works. A class has its own
 * `afterwards`, in place of an ending's ways onward, and a lesson's table its own `menu`, in place
 * of the way back.
 * @typedef {{seatTokens: Record<number, string>, watchToken: string, room: string, guest?: boolean, news?: EndingNews, afterwards?: () => HTMLElement[], menu?: (table: Snapshot) => (HTMLElement | false)[]}} RoomAccess */

export class Connection {
  /** @type {{seat: number | null, stop: AbortController} | undefined} */
  #watching;

  /** @param {string} id @param {AbortSignal} signal @param {RoomAccess} [access] Without it, the host key is used. */
  constructor(id, signal, access) {
    this.id = id;
    this.access = access;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#watching?.stop.abort());
  }

  /** The people's seats that are played on this device. @param {Snapshot} table */
  seats(table) {
    if (table.lobby) return Object.keys(this.access?.seatTokens ?? {}).map(Number);
    return table.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  /** @param {number | null} seat */
  #as(seat) {
    const token = seat === null ? this.access?.watchToken : this.access?.seatTokens[seat];
    return { token, signal: this.signal };
  }

  /** @param {number | null} seat @param {number | null} since */
  look(seat, since) {
    return call("look", { table_id: this.id, seat, since }, this.#as(seat));
  }

  /** @param {Snapshot} table @param {string} step */
  send({ version, view: { seat, history } }, step) {
    const since = history.length;
    return call("take_step", { table_id: this.id, version, step, seat, since }, this.#as(seat));
  }

  /** @param {Snapshot} table */
  noteHelp({ version, view: { seat } }) {
    return call("note_help", { table_id: this.id, version, seat }, this.#as(seat));
  }

  /** Follow the table from the seat that this snapshot is for, in place of any other seat.
   * @param {Snapshot} table @param {(news: Snapshot) => void} onNews @param {(refused: boolean) => void} onLost */
  follow({ view: { seat, history } }, onNews, onLost) {
    if (this.#watching?.seat === seat || this.signal.aborted) return;
    this.#watching?.stop.abort();
    this.#watching = { seat, stop: new AbortController() };
    watch(
      "watch_table",
      { table_id: this.id, seat, since: history.length },
      { ...this.#as(seat), signal: this.#watching.stop.signal, onNews, onLost },
    );
  }

  /** @param {Snapshot} table */
  undo({ version }) {
    return call("undo", { table_id: this.id, version }, { signal: this.signal });
  }
}
