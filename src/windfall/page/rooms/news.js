// What a room adds to a game's ending.

import { button, fill, h } from "../base/dom.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { followRoom } from "../lobby/member.js";

/** @type {(room: import("../base/wire.js").RoomDescription) => string} */
function raceNews({ race, results, places }) {
  const count = places.filter(({ over }) => over === false).length;
  if (results) return t("room.resultsReady");
  return race && count ? t("room.stillRacing", { count }) : "";
}

/** @type {(address: string) => import("../table/connection.js").EndingNews} */
export const roomNews = (address) => (table, signal, caption) => {
  useStylesheet("rooms/rooms.css");
  const news = h("div", { role: "status", class: "race-news" });
  followRoom(table, address, signal, (room) => {
    const text = raceNews(room);
    if (text === (news.firstChild?.textContent ?? "")) return;
    const see = room.results && button(t("room.seeResults"), address, { icon: "star" });
    fill(news, h("p", {}, text), see);
    caption(text);
  });
  return news;
};
