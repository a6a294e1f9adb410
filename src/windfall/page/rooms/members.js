// Who is in a room, and what this device may do about each of them.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";
import { tokenFor } from "../lobby/tickets.js";
import { squirrelOf } from "../people/known.js";
import { calledBy } from "../table/players.js";
import { ownMembers } from "./access.js";

/** @import { RoomDescription, RoomMember } from "../base/wire.js" */

/** @typedef {{hosting: boolean, join: (who: {name?: string, character?: string, member_id?: string}) => Promise<void>}} Device */

const RARE = { kind: "plain" };

/** @type {(room: RoomDescription) => string} */
export const roomTitle = ({ game, code }) => t("room.title", { game: t(`${game}.title`), code });

/** @type {(member: {character: string, bot: string}, happy: boolean) => string} */
export const portrait = (member, happy) =>
  squirrel(squirrelOf(member), happy ? "happy" : "calm", !!member.bot);

/** In a race there are more players than squirrels. @type {(room: RoomDescription) => string[]} */
export const freeCharacters = ({ race, members, capacity, phase }) =>
  phase === "playing" || members.length >= capacity
    ? []
    : SQUIRRELS.filter((name) => race || !members.some(({ character }) => character === name));

/** @type {(room: RoomDescription, member: RoomMember) => string[]} */
export const statusOf = ({ race }, { vacant, bot, over, moving, turns, score }) =>
  [
    vacant && t(bot ? "teacher.standIn" : "room.vacant"),
    race && turns !== undefined && (over ? t("room.finished") : t("room.turns", { count: turns })),
    !race && moving && t("room.moving"),
    score !== undefined && t("room.score", { score }),
  ].filter((text) => typeof text === "string");

/** @type {(member: RoomMember) => boolean} */
export const inPlay = ({ table, over }) => !!table && !over;

/** @type {(room: RoomDescription, member: RoomMember) => Promise<void>} */
async function leave({ id, race }, member) {
  const key = `room.leave.${inPlay(member) ? (race ? "racing" : "playing") : "sure"}`;
  if (await confirmed(t("room.leave"), t(key, { name: calledBy(member) }), t("room.leave.yes")))
    await call("leave_lobby", { lobby_id: id }, { token: tokenFor(id, member) });
}

/** @type {(room: RoomDescription, member: RoomMember) => (HTMLElement | false)[]} */
function hostsButtons({ id, race, phase }, member) {
  const which = { lobby_id: id, member_id: member.id };
  const release = (bot = false) => call("release_member", { ...which, bot });
  async function toBot() {
    const warning = t("room.toBot.sure", { name: calledBy(member) });
    if (!race || (await confirmed(t("room.toBot"), warning, t("room.toBot")))) await release(true);
  }
  return [
    inPlay(member) && !member.bot && button(t("room.toBot"), toBot, RARE),
    member.vacant && !!member.bot && button(t("room.giveBack"), () => release()),
    !member.vacant && !member.is_bot && button(t("room.toDevice"), () => release(), RARE),
    phase !== "playing" && button(t("room.remove"), () => call("remove_member", which), RARE),
  ];
}

/** @type {(room: RoomDescription, member: RoomMember, device: Device) => HTMLElement} */
export function memberLine(room, member, { hosting, join }) {
  const [own, name] = [!!tokenFor(room.id, member), calledBy(member)];
  const facts = [...(own ? [t("room.here")] : []), ...statusOf(room, member)];
  const tags = facts.map((text) => h("span", { class: "tag" }, text));
  const table = `#/play/${member.table}/${room.id}`;
  const claimable = member.vacant && !ownMembers(room).length;
  const removable = hosting && room.phase !== "playing";
  return h(
    "li",
    { key: member.id },
    picture(portrait(member, false)),
    h("div", { class: "about" }, h("h3", {}, name), h("p", { class: "tags" }, tags)),
    actions(
      own && inPlay(member) && button(t("room.play", { name }), table, { kind: "go" }),
      claimable && button(t("room.claim"), () => join({ member_id: member.id }), { kind: "go" }),
      own && !removable && button(t("room.leave"), () => leave(room, member), RARE),
      ...(hosting ? hostsButtons(room, member) : []),
    ),
  );
}
