// Past games: go on, watch, export, import and delete.

import { api, request } from "../shared/api.js";
import { gameCover } from "../shared/catalogue.js";
import { announce } from "../shared/commentary.js";
import { confirmed, grownUp } from "../shared/dialogs.js";
import { button, download, filePicker, h, picture } from "../shared/dom.js";
import { markTags } from "../shared/marks.js";
import { actions, go, panel, showPage } from "../shared/page.js";
import { nameOf, soloName } from "../shared/players.js";
import { dated, listed, t } from "../shared/words.js";

/** @import { Marks, Seat, Visit } from "../shared/types.js" */
/** @typedef {{id: string, game: string, updated: number, over: boolean, seats: Seat[], scores: number[], marks: Marks, shared: boolean, room: string, damaged?: boolean}} Line */

const PAGE = 20;

/** @type {(line: Line) => Promise<HTMLElement>} */
async function entry({ id, game, updated, over, seats, scores, marks, shared, room, damaged }) {
  const save = async () =>
    download(`${game}-${id}.json`, await (await request(`tables/${id}/record`)).blob());
  const remove = async (/** @type {Element} */ item) => {
    if (!(await grownUp(t("history.sure")))) return;
    await request(`tables/${id}`, { method: "DELETE" });
    item.remove();
    announce(t("history.deleted"));
  };
  if (damaged) {
    /** @type {HTMLElement} */
    const broken = h(
      "li",
      {},
      h("p", { class: "about" }, t("history.damaged")),
      button(t("history.delete"), () => remove(broken)),
    );
    return broken;
  }
  // Opening a friend's game shows its deal, which the player may still want to try blind.
  /** @type {(screen: string) => string | (() => Promise<void>)} */
  const open = (screen) => {
    const address = `#/${screen}/${id}`;
    if (!marks.claimed || !over || !shared) return address;
    return async () => {
      if (await confirmed(t("history.spoiler"), t("history.spoiler.why"), t("history.watch")))
        go(address);
    };
  };
  const players = listed(
    scores.map((score, seat) =>
      t("history.score", {
        name: seats.length > 1 || seats[0].character ? nameOf(seats, seat) : soloName(seats[0]),
        score,
      }),
    ),
  );
  /** @type {HTMLElement} */
  const item = h(
    "li",
    {},
    picture(await gameCover(game), "cover"),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t(`${game}.title`)),
      h("p", {}, players),
      h("p", { class: "small" }, dated(updated), markTags(marks)),
    ),
    actions(
      over
        ? button(t("history.result"), open("play"))
        : button(t("home.resume"), room ? `#/room/${room}` : `#/play/${id}`, { kind: "go" }),
      button(t("history.watch"), open("replay")),
      button(t("history.export"), save),
      button(t("history.delete"), () => remove(item)),
    ),
  );
  return item;
}

/** @param {Visit} visit */
export async function show(visit) {
  const list = h("ul", { class: "games" });
  const more = button(t("history.more"), loadMore);
  async function loadMore() {
    const { tables } = await api(`tables?limit=${PAGE + 1}&offset=${list.children.length}`, {
      signal: visit.signal,
    });
    list.append(...(await Promise.all(tables.slice(0, PAGE).map(entry))));
    more.hidden = tables.length <= PAGE;
  }
  await loadMore();
  const picker = filePicker(t("history.import"), async (file) => {
    await api("records", { body: file });
    go("#/history");
  });
  const body = panel(
    "",
    list.children.length ? list : h("p", {}, t("history.empty")),
    actions(more),
  );
  showPage(visit, t("history.title"), [body], { tools: [picker] });
}
