// Past games: go on, watch, export, import and delete.

import { call } from "../base/backend.js";
import { announce } from "../base/commentary.js";
import { confirmed, grownUp } from "../base/dialogs.js";
import { button, filePicker, fill, h, picture, saveFile } from "../base/dom.js";
import { actions, go, panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { dated, listed, t } from "../base/words.js";
import { gameCover, gameFacts, gameModule, hasPage } from "../table/catalogue.js";
import { importGame } from "../table/importing.js";
import { markTags } from "../table/marks.js";
import { namesIn, outcomeOf } from "../table/outcome.js";
import { backupPanel } from "./backups.js";

/** @import { Visit } from "../base/types.js" */
/** @import { DamagedGame, PastGame } from "../base/wire.js" */

const PAGE = 20;

/** @type {(game: PastGame, act: "export" | "delete") => Promise<boolean>} */
const mayMark = async (game, act) =>
  game.spoiler ||
  !(await hasPage(game.game)) ||
  ((await gameModule(game.game)).mayMark?.(game, act) ?? true);

/** @type {(game: PastGame | DamagedGame, item: HTMLElement) => HTMLElement} */
const deleteButton = (game, item) =>
  button(t("history.delete"), async () => {
    if (!("damaged" in game || (await mayMark(game, "delete")))) return;
    if (!(await grownUp(t("history.sure")))) return;
    await call("delete_table", { table_id: game.id });
    item.remove();
    announce(t("history.deleted"));
  });

/** Opening another's game shows its deal, which the player may still want to try blind.
 * @type {(game: PastGame, label: string, open: () => unknown) => () => Promise<void>} */
const askingFirst =
  ({ spoiler }, label, open) =>
  async () => {
    if (!spoiler || (await confirmed(t("history.spoiler"), t("history.spoiler.why"), label)))
      await open();
  };

/** @type {(game: PastGame, item: HTMLElement) => HTMLElement} */
function offers(game, item) {
  const { id, over, room, racing, spoiler } = game;
  /** @type {(label: string, screen: string, kind?: string) => HTMLElement} */
  const opener = (label, screen, kind) => {
    const address = `#/${screen}/${id}`;
    return button(label, spoiler ? askingFirst(game, label, () => go(address)) : address, { kind });
  };
  const toRoom = button(t("home.resume"), `#/room/${room}`, { kind: "go" });
  if (racing) return actions(toRoom);
  const watch = opener(t("history.watch"), "replay");
  if (room && !over) return actions(toRoom, watch);
  const save = async () => {
    if (await mayMark(game, "export")) saveFile(await call("export_record", { table_id: id }));
  };
  return actions(
    over ? opener(t("history.result"), "play") : opener(t("home.resume"), "play", "go"),
    watch,
    button(t("history.export"), askingFirst(game, t("history.export"), save)),
    deleteButton(game, item),
  );
}

/** @type {(game: PastGame) => Promise<string>} */
const told = async (game) =>
  game.racing ? listed(namesIn(game)) : outcomeOf(await gameModule(game.game), game);

/** A file's marks are only its own word, which matters where scores are compared.
 * @type {(game: PastGame) => HTMLElement | false} */
const origin = ({ marks, shared }) =>
  marks.claimed &&
  h("p", { class: "small" }, t(shared ? "history.imported.marks" : "history.imported"));

/** @type {(game: PastGame | DamagedGame) => Promise<HTMLElement>} */
async function entry(game) {
  const item = h("li", { "data-game": game.id });
  if ("damaged" in game) {
    fill(item, h("p", { class: "about" }, t("history.damaged")), deleteButton(game, item));
    return item;
  }
  if (!(await hasPage(game.game))) {
    const save = async () => saveFile(await call("export_record", { table_id: game.id }));
    const about = [
      h("h2", {}, game.game),
      h("p", {}, t("history.pageless")),
      h("p", { class: "small when" }, dated(game.updated)),
    ];
    const buttons = actions(button(t("history.export"), save), deleteButton(game, item));
    fill(item, h("div", { class: "about" }, about), buttons);
    return item;
  }
  const [{ labels }, facts] = await Promise.all([gameModule(game.game), gameFacts(game.game)]);
  const tags = [
    ...(game.racing ? [t("history.racing")] : []),
    ...(labels?.(game, facts.options) ?? []),
  ];
  fill(
    item,
    picture(await gameCover(game.game), "cover"),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t(`${game.game}.title`)),
      h("p", {}, await told(game)),
      h(
        "p",
        { class: "small when" },
        h("span", {}, dated(game.updated)),
        tags.map((tag) => h("span", { class: "tag" }, tag)),
        markTags({ ...game.marks, claimed: false }),
      ),
      game.marks.practice && h("p", { class: "small" }, t("history.practice")),
      origin(game),
    ),
    offers(game, item),
  );
  return item;
}

/** @param {Visit} visit */
export async function show(visit) {
  await useStylesheet("shell/history.css");
  const list = h("ul", { class: "games past" });
  const empty = h("p", {}, t("history.empty"));
  const status = h("p", { role: "status", class: "outcome" });
  const more = button(t("history.more"), () => load(list.children.length));
  /** @param {number} offset */
  async function load(offset) {
    const { tables } = await call(
      "list_tables",
      { limit: PAGE + 1, offset },
      { signal: visit.signal },
    );
    const entries = await Promise.all(tables.slice(0, PAGE).map(entry));
    fill(list, [...list.children].slice(0, offset), entries);
    more.hidden = tables.length <= PAGE;
    empty.hidden = list.children.length > 0;
  }
  await load(0);
  const picker = filePicker(t("history.import"), async (data) => {
    fill(status);
    const { id, outcome } = await importGame(data);
    await load(0);
    const below = !list.querySelector(`:scope > [data-game="${id}"]:first-child`);
    fill(status, t(`import.${outcome}`), below && ` ${t("import.below")}`);
  });
  const body = panel("", status, list, empty, actions(more));
  showPage(visit, t("history.title"), [backupPanel(() => load(0), visit.signal), body], {
    tools: [picker],
  });
}
