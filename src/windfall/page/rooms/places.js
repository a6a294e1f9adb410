// Who is in a room, and what this device may do about each of them.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, fill, h, picture, refill } from "../base/dom.js";
import { setPicture, setText } from "../base/live.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { accessTokens } from "../lobby/member.js";
import { claimPlace } from "../lobby/tickets.js";

/** @import { PlaceLine, RoomDescription, ShownSeat } from "../base/wire.js" */

/** @type {(seat: ShownSeat) => string} */
const characterIn = ({ character }) => (SQUIRRELS.includes(character) ? character : SQUIRRELS[0]);

/** @type {(seat: ShownSeat) => string} */
export const called = (seat) => seat.name || t(`squirrel.${characterIn(seat)}`);

/** In a race there are more players than squirrels. @type {(room: RoomDescription) => string[]} */
export const freeCharacters = ({ race, places, capacity, phase }) =>
  phase === "playing" || places.length === capacity
    ? []
    : SQUIRRELS.filter((name) => race || !places.some(({ character }) => character === name));

/** @type {(room: RoomDescription, place: PlaceLine) => string[]} */
export const statusOf = (room, { vacant, kept_for, over, moving, turns, score }) =>
  [
    vacant && t("room.vacant"),
    kept_for !== null &&
      (kept_for ? t("room.standIn", { name: kept_for }) : t("room.standIn.unnamed")),
    room.race &&
      turns !== undefined &&
      (over ? t("room.finished") : t("room.turns", { count: turns })),
    !room.race && moving && t("room.moving"),
    score !== undefined && t("room.score", { score }),
  ].filter((text) => typeof text === "string");

/** `hostBot` gives the bot that the host has chosen. A guest has none.
 * @typedef {{hostBot?: () => string, redraw: () => void}} Device */

/** @type {(room: RoomDescription, place: PlaceLine, device: Device) => HTMLElement[]} */
function buttonsFor(room, place, { hostBot, redraw }) {
  const [which, held] = [{ room_id: room.id, place_id: place.id }, accessTokens(room.id)];
  const [own, name] = [place.id in held, called(place)];
  const seated = room.places.some(({ id }) => id in held);
  const inPlay = !!place.table && !place.over;
  const kept = place.kept_for !== null;
  async function leave() {
    if (
      await confirmed(
        t("room.leave"),
        t(inPlay ? "room.leave.playing" : "room.leave.sure", { name }),
        t("room.leave.yes"),
      )
    )
      await call("leave_place", which, { token: held[place.id] });
  }
  const claim = () => claimPlace(room.id, place.id).then(redraw);
  const handOver = (bot = "") => call("hand_over", { ...which, bot });
  const removable = hostBot && room.phase !== "playing";
  return [
    own &&
      inPlay &&
      button(t("room.play", { name }), `#/play/${place.table}/${room.id}`, { kind: "go" }),
    place.vacant && !seated && button(t("room.claim"), claim, { kind: "go" }),
    own && !removable && button(t("room.leave"), leave),
    hostBot && inPlay && !place.bot && button(t("room.toBot"), () => handOver(hostBot())),
    hostBot && kept && button(t("room.giveBack"), () => handOver()),
    hostBot &&
      !kept &&
      !place.vacant &&
      (inPlay || !place.bot) &&
      button(t("room.toDevice"), () => handOver()),
    removable && button(t("room.remove"), () => call("remove_place", which)),
  ].filter((each) => !!each);
}

/** @type {(present: () => RoomDescription, device: Device) => import("../base/live.js").Part<PlaceLine>} */
export function placeLine(present, device) {
  const [face, name, tags, buttons] = [picture(""), h("h3"), h("p", { class: "tags" }), actions()];
  let offered = "";
  return {
    element: h("li", {}, face, h("div", { class: "about" }, name, tags), buttons),
    update(place) {
      const room = present();
      const own = place.id in accessTokens(room.id);
      setPicture(face, squirrel(characterIn(place), "calm", !!place.bot));
      setText(name, called(place));
      const facts = [...(own ? [t("room.here")] : []), ...statusOf(room, place)];
      fill(
        tags,
        facts.map((text) => h("span", { class: "tag" }, text)),
      );
      const wanted = buttonsFor(room, place, device);
      const offer = JSON.stringify([
        place.table,
        place.over,
        place.name,
        wanted.map((each) => each.textContent),
      ]);
      if (offer !== offered) refill(buttons, ...wanted);
      offered = offer;
    },
  };
}
