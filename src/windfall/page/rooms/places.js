// Who is in a room, and what this device may do about each of them.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../shared/backend.js";
import { button, h, picture } from "../shared/dom.js";
import { actions } from "../shared/page.js";
import { t } from "../shared/words.js";
import { accessTokens, keepAccessToken, watchToken } from "./member.js";

/** @import { PlaceLine, RoomDescription, Seat } from "../shared/wire.js" */

/** @type {(seat: Seat) => string} */
const characterIn = ({ character }) => (SQUIRRELS.includes(character) ? character : SQUIRRELS[0]);

/** @type {(seat: Seat) => string} */
export const called = (seat) => seat.name || t(`squirrel.${characterIn(seat)}`);

/** In a race there are more players than squirrels. @type {(room: RoomDescription) => string[]} */
export const freeCharacters = ({ race, places, capacity, phase }) =>
  phase === "playing" || places.length === capacity
    ? []
    : SQUIRRELS.filter((name) => race || !places.some(({ character }) => character === name));

/** @type {(room_id: string, character: string, name: string) => Promise<void>} */
export async function takePlace(room_id, character, name) {
  const { id, token } = await call(
    "take_place",
    { room_id, character, name },
    { token: watchToken(room_id) },
  );
  keepAccessToken(room_id, id, token);
}

/** @type {(place: {room_id: string, place_id: string}) => Promise<void>} */
async function claimPlace(place) {
  const { id, token } = await call("claim_place", place, { token: watchToken(place.room_id) });
  keepAccessToken(place.room_id, id, token);
}

/** @type {(room: RoomDescription, place: PlaceLine) => string[]} */
export const statusOf = (room, { vacant, over, moving, turns, score }) =>
  [
    vacant && t("room.vacant"),
    room.race &&
      turns !== undefined &&
      (over ? t("room.finished") : t("room.turns", { count: turns })),
    !room.race && moving && t("room.moving"),
    score !== undefined && t("room.score", { score }),
  ].filter((text) => typeof text === "string");

/** @param {RoomDescription} room @param {PlaceLine} place
 * @param {{screen: boolean, hostBot: (() => string) | null, redraw: () => void}} device `hostBot` is null for a guest. */
export function placeLine(room, place, { screen, hostBot, redraw }) {
  const which = { room_id: room.id, place_id: place.id };
  const own = !screen && place.id in accessTokens(room.id);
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
      button(t("room.claim"), () => claimPlace(which).then(redraw), {
        kind: "go",
      }),
    hostBot &&
      playing &&
      !place.bot &&
      button(t("room.toBot"), () => call("hand_over", { ...which, bot: hostBot() })),
    hostBot &&
      playing &&
      !place.vacant &&
      button(t("room.toDevice"), () => call("hand_over", which)),
    hostBot && !playing && button(t("room.remove"), () => call("remove_place", which)),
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
