// This device's line to one table.

import { api, hostKey } from "./api.js";
import { watch } from "./live.js";
import { recall } from "./memory.js";

/** @typedef {import("./types.js").Snapshot} Snapshot */

/** A room's table from this device: a token for each seat played here, and one to watch with.
 * @typedef {{tokens: Record<number, string>, watch: string, room: string}} Pass */

export class Link {
  /** @type {{seat: number | null, stop: () => void} | undefined} */
  #watching;

  /** @param {string} id @param {AbortSignal} signal @param {Pass} [pass] Without one, the host key is used. */
  constructor(id, signal, pass) {
    this.pass = pass;
    this.path = `tables/${encodeURIComponent(id)}`;
    this.signal = signal;
  }

  /** The people's seats that are played on this device. @param {Snapshot} table */
  seats(table) {
    if (table.room) return Object.keys(this.pass?.tokens ?? {}).map(Number);
    return table.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  /** @param {number | null} seat */
  #token(seat) {
    return (seat === null ? this.pass?.watch : this.pass?.tokens[seat]) ?? hostKey();
  }

  /** @param {string} tail @param {number | null} seat @param {number | null} since @param {object} [body]
   * @returns {Promise<Snapshot>} */
  #call(tail, seat, since, body) {
    const query = new URLSearchParams();
    query.set("viewer", recall("name", ""));
    if (seat !== null) query.set("seat", String(seat));
    if (since !== null) query.set("since", String(since));
    return api(`${this.path}${tail}?${query}`, {
      body,
      token: this.#token(seat),
      signal: this.signal,
    });
  }

  /** @param {number | null} seat @param {number | null} since */
  look(seat, since) {
    return this.#call("", seat, since);
  }

  /** @param {Snapshot} table @param {string} step */
  send(table, step) {
    return this.#call("/steps", table.view.seat, table.view.history.length, {
      version: table.version,
      step,
    });
  }

  /** Follow the table from the seat that this snapshot is for, in place of any other seat.
   * @param {Snapshot} table @param {(news: Snapshot) => void} onNews @param {(refused: boolean) => void} onLost */
  follow({ view: { seat, history } }, onNews, onLost) {
    if (this.#watching?.seat === seat) return;
    this.#watching?.stop();
    const greeting = { token: this.#token(seat), seat, since: history.length };
    this.#watching = {
      seat,
      stop: watch(`${this.path}/live`, greeting, this.signal, onNews, onLost),
    };
  }

  /** @param {Snapshot} table */
  undo(table) {
    return api(`${this.path}/undo`, { body: { version: table.version }, signal: this.signal });
  }
}
