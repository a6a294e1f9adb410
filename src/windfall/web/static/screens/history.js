// Past games: go on, watch, export, import and delete.

import { api, request } from "../shared/api.js";
import { gameCover } from "../shared/catalogue.js";
import { announce } from "../shared/commentary.js";
import { grownUp } from "../shared/dialogs.js";
import { button, download, filePicker, h, picture } from "../shared/dom.js";
import { actions, go, panel, showPage } from "../shared/page.js";
import { nameOf } from "../shared/players.js";
import { dated, listed, t } from "../shared/words.js";

/** @import { Marks, Seat, Visit } from "../shared/types.js" */
/** @typedef {{id: string, game: string, updated: number, over: boolean, seats: Seat[], scores: number[], marks: Marks}} Line */

const PAGE = 20;

/** @type {(marks: Marks) => HTMLElement[]} */
export const markTags = (marks) =>
  /** @type {const} */ (["practice", "assisted"])
    .filter((mark) => marks[mark])
    .map((mark) => h("span", { class: "tag" }, t(`mark.${mark}`)));

/** @type {(line: Line) => Promise<HTMLElement>} */
async function entry({ id, game, updated, over, seats, scores, marks }) {
  const save = async () =>
    download(`${game}-${id}.json`, await (await request(`tables/${id}/record`)).blob());
  const remove = async () => {
    if (!(await grownUp(t("history.sure")))) return;
    await request(`tables/${id}`, { method: "DELETE" });
    item.remove();
    announce(t("history.deleted"));
  };
  const players = listed(
    scores.map((score, seat) => t("history.score", { name: nameOf(seats, seat), score })),
  );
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
        ? button(t("history.result"), `#/play/${id}`)
        : button(t("home.resume"), `#/play/${id}`, { kind: "go" }),
      button(t("history.watch"), `#/replay/${id}`),
      button(t("history.export"), save),
      button(t("history.delete"), remove),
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
