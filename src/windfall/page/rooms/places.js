// Who is in a room, and what this device may do about each of them.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { api, request } from "../shared/api.js";
import { button, h, picture } from "../shared/dom.js";
import { actions } from "../shared/page.js";
import { t } from "../shared/words.js";
import { doorToken, keepToken, tokensFor } from "./member.js";

/** @import { Place, Room } from "./member.js" */

/** @type {(seat: import("../shared/types.js").Seat) => string} */
const characterIn = ({ character }) => (SQUIRRELS.includes(character) ? character : SQUIRRELS[0]);

/** @type {(seat: import("../shared/types.js").Seat) => string} */
export const called = (seat) => seat.name || t(`squirrel.${characterIn(seat)}`);

/** In a race there are more players than squirrels. @type {(room: Room) => string[]} */
export const freeCharacters = ({ race, places, capacity, phase }) =>
  phase === "playing" || places.length === capacity
    ? []
    : SQUIRRELS.filter((name) => race || !places.some(({ character }) => character === name));

/** @type {(room: Room, path: string, body: object) => Promise<void>} */
export async function takePlace(room, path, body) {
  const { id, token } = await api(`rooms/${room.id}/${path}`, { body, token: doorToken(room.id) });
  keepToken(room.id, id, token);
}

/** @type {(room: Room, place: Place) => string[]} */
export const statusOf = (room, { vacant, over, moving, turns, score }) =>
  [
    vacant && t("room.vacant"),
    room.race &&
      turns !== undefined &&
      (over ? t("room.finished") : t("room.turns", { count: turns })),
    !room.race && moving && t("room.moving"),
    score !== undefined && t("room.score", { score }),
  ].filter((text) => typeof text === "string");

/** @param {Room} room @param {Place} place
 * @param {{screen: boolean, hostBot: (() => string) | null, redraw: () => void}} device `hostBot` is null for a guest. */
export function placeLine(room, place, { screen, hostBot, redraw }) {
  const [path, own] = [
    `rooms/${room.id}/places/${place.id}`,
    !screen && place.id in tokensFor(room.id),
  ];
  const playing = room.phase === "playing";
  const buttons = [
    own &&
      playing &&
      !place.over &&
      button(t("room.play", { name: called(place) }), `#/play/${place.table}/${room.id}`, {
        kind: "go",
      }),
    place.vacant &&
      !screen &&
      button(t("room.claim"), () => takePlace(room, `places/${place.id}/claim`, {}).then(redraw), {
        kind: "go",
      }),
    hostBot &&
      playing &&
      !place.bot &&
      button(t("room.toBot"), () => request(path, { method: "PUT", body: { bot: hostBot() } })),
    hostBot &&
      playing &&
      !place.vacant &&
      button(t("room.toDevice"), () => request(path, { method: "PUT", body: {} })),
    hostBot && !playing && button(t("room.remove"), () => request(path, { method: "DELETE" })),
  ];
  const tags = [...(own ? [t("room.here")] : []), ...statusOf(room, place)].map((text) =>
    h("span", { class: "tag" }, text),
  );
  return h(
    "li",
    {},
    picture(squirrel(characterIn(place), "calm", !!place.bot)),
    h("div", { class: "about" }, h("h3", {}, called(place)), h("p", { class: "tags" }, tags)),
    actions(...buttons),
  );
}
