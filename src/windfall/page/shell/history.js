// Past games: go on, watch, export, import and delete.

import { call, isSite } from "../base/backend.js";
import { announce } from "../base/commentary.js";
import { confirmed, grownUp } from "../base/dialogs.js";
import { button, h, picture, saveFile } from "../base/dom.js";
import { actions, go, page, panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { dated, listed, t } from "../base/words.js";
import { className } from "../classes/wording.js";
import { keptCopies } from "../people/deleting.js";
import { gameCover, gameFacts, gameModule, hasPage } from "../table/catalogue.js";
import { importGame } from "../table/importing.js";
import { markTags } from "../table/marks.js";
import { namesIn, outcomeOf } from "../table/outcome.js";
import { backupPanel, restore } from "./backups.js";

/** @import { Visit } from "../base/types.js" */
/** @import { DamagedGame, PastGame } from "../base/wire.js" */

/** @import { Screen } from "../base/view.js" */

/** What a game's entry is drawn with. @typedef {NonNullable<Awaited<ReturnType<typeof lookOf>>>} Look */
/** What only this visit knows.
 * @typedef {{pages: number, outcome?: Outcome}} Local */
/** What became of the last file, in words. @typedef {(first?: {id: string}) => string} Outcome */

const PAGE = 20;

/** @type {(game: PastGame, act: "export" | "delete") => Promise<boolean>} */
const mayMark = async (game, act) =>
  game.spoiler ||
  !(await hasPage(game.game)) ||
  ((await gameModule(game.game)).mayMark?.(game, act) ?? true);

/** @type {(game: PastGame | DamagedGame, screen: Screen) => HTMLElement} */
function deleteButton(game, { reload }) {
  async function remove() {
    if (!("damaged" in game || (await mayMark(game, "delete")))) return;
    if (!(await grownUp(t("history.sure")))) return;
    await call("delete_table", { table_id: game.id });
    await reload();
    announce(t("history.deleted"));
  }
  return button(t("history.delete"), remove, { kind: "plain" });
}

/** A lobby's game is played only through its lobby. @type {(game: PastGame) => HTMLElement} */
function toLobby({ lobby, round }) {
  const look = /** @type {const} */ ({ icon: "devices", kind: "go" });
  if (isSite || !round)
    return button(t(isSite ? "rooms.site.kept" : "rooms.title"), "#/rooms", look);
  if (round.is_class) return button(t("join.class"), `#/class/${lobby}`, look);
  return button(t("room.back"), `#/room/${lobby}`, look);
}

/** Opening another's game shows its deal, which the player may still want to try blind.
 * @type {(game: PastGame, label: string, open: () => unknown) => () => Promise<void>} */
const askingFirst =
  ({ spoiler }, label, open) =>
  async () => {
    if (!spoiler || (await confirmed(t("history.spoiler"), t("history.spoiler.why"), label)))
      await open();
  };

/** @type {(game: PastGame, screen: Screen) => HTMLElement} */
function offers(game, screen) {
  const { id, over, lobby, racing, spoiler } = game;
  /** @type {(label: string, place: string, kind?: string) => HTMLElement} */
  const opener = (label, place, kind) => {
    const address = `#/${place}/${id}`;
    return button(label, spoiler ? askingFirst(game, label, () => go(address)) : address, { kind });
  };
  if (racing) return actions(toLobby(game));
  const watch = opener(t("history.watch"), "replay");
  if (lobby && !over) return actions(toLobby(game), watch);
  const save = async () => {
    if (await mayMark(game, "export")) saveFile(await call("export_record", { table_id: id }));
  };
  return actions(
    over ? opener(t("history.result"), "play") : opener(t("home.resume"), "play", "go"),
    watch,
    button(t("history.export"), askingFirst(game, t("history.export"), save), { kind: "plain" }),
    deleteButton(game, screen),
  );
}

/** A file's marks are only its own word, which matters where scores are compared.
 * @type {(game: PastGame) => HTMLElement | false} */
const origin = ({ marks, shared }) =>
  marks.claimed &&
  h("p", { class: "small" }, t(shared ? "history.imported.marks" : "history.imported"));

/** @type {(game: PastGame | DamagedGame, screen: Screen) => HTMLElement[]} */
function pageless(game, screen) {
  const save = async () => saveFile(await call("export_record", { table_id: game.id }));
  return [
    h(
      "div",
      { class: "about" },
      h("h2", {}, game.game),
      h(
        "p",
        {},
        game.uninstalled
          ? t("refusal.game.uninstalled", { name: game.game })
          : t("history.pageless"),
      ),
      h("p", { class: "small when tags" }, dated(game.updated)),
    ),
    actions(button(t("history.export"), save), deleteButton(game, screen)),
  ];
}

/** @type {(game: PastGame | DamagedGame, look: Look | undefined, screen: Screen) => HTMLElement[]} */
function entry(game, look, screen) {
  if (game.uninstalled) return pageless(game, screen);
  if ("damaged" in game)
    return [h("p", { class: "about" }, t("history.damaged")), deleteButton(game, screen)];
  if (!look) return pageless(game, screen);
  const tags = [
    ...(game.round?.is_class ? [className(game.round)] : []),
    ...(game.round ? [t("rounds.round", { round: game.round.number })] : []),
    ...(game.racing ? [t("history.racing")] : []),
    ...(look.module.labels?.(game, look.facts.options) ?? []),
  ];
  const about = h(
    "div",
    { class: "about" },
    h("h2", {}, t(`${game.game}.title`)),
    h("p", {}, game.racing ? listed(namesIn(game)) : outcomeOf(look.module, game)),
    h(
      "p",
      { class: "small when tags" },
      h("span", {}, dated(game.updated)),
      tags.map((tag) => h("span", { class: "tag" }, tag)),
      markTags({ ...game.marks, claimed: false }),
    ),
    game.marks.practice && h("p", { class: "small" }, t("history.practice")),
    origin(game),
  );
  return [picture(look.cover, "cover"), about, offers(game, screen)];
}

/** @param {PastGame | DamagedGame} game */
async function lookOf(game) {
  if ("damaged" in game || !(await hasPage(game.game))) return undefined;
  const name = game.game;
  const [module, facts, cover] = await Promise.all([
    gameModule(name),
    gameFacts(name),
    gameCover(name),
  ]);
  return { module, facts, cover };
}

/** @param {number} pages @param {AbortSignal} signal */
async function load(pages, signal) {
  const answers = await Promise.all(
    Array.from({ length: pages }, (_, n) =>
      call("list_tables", { limit: PAGE + 1, offset: n * PAGE }, { signal }),
    ),
  );
  const games = answers.flatMap(({ tables }) => tables.slice(0, PAGE));
  const [looks, kept] = await Promise.all([Promise.all(games.map(lookOf)), keptCopies(signal)]);
  return { games, looks, kept, hasMore: answers[pages - 1].tables.length > PAGE };
}

/** @param {Awaited<ReturnType<typeof load>>} state @param {Local} local @param {Screen} screen */
function gamesPanel({ games, looks, hasMore }, local, screen) {
  if (!games.length) return panel("", h("p", {}, t("history.empty")));
  const more = () => {
    local.pages += 1;
    return screen.reload();
  };
  return panel(
    "",
    h(
      "ul",
      { class: "games past" },
      games.map((game, n) => h("li", { key: game.id }, entry(game, looks[n], screen))),
    ),
    hasMore && actions(button(t("history.more"), more)),
  );
}

/** @type {(file: File) => Promise<Outcome>} */
async function imported(file) {
  const { id, outcome } = await importGame(file);
  return (first) => t(`import.${outcome}`) + (id === first?.id ? "" : ` ${t("import.below")}`);
}

/** @type {(...how: Parameters<typeof restore>) => Promise<Outcome | undefined>} */
async function restored(source, signal) {
  const count = await restore(source, signal);
  return count === undefined ? undefined : () => t("backup.restored", { count });
}

/** @param {Visit} visit */
export async function show(visit) {
  const { signal } = visit;
  /** @type {Local} */
  const local = { pages: 1 };
  /** A new device's first need may be a restore. @type {boolean | undefined} */
  let cameEmpty;
  /** The last outcome goes first, so that a screen reader says the next even if it is the same.
   * @type {(screen: Screen, act: () => Promise<Outcome | undefined>) => Promise<void>} */
  async function report({ redraw, reload }, act) {
    local.outcome = undefined;
    await redraw();
    const outcome = await act();
    await reload();
    local.outcome = outcome;
    await redraw();
  }
  await useStylesheet("shell/history.css");
  await showStored(
    visit,
    () => load(local.pages, signal),
    (state, screen) => {
      cameEmpty ??= !state.games.length;
      return page(t("history.title"), [
        h("p", { role: "status", class: "outcome" }, local.outcome?.(state.games[0])),
        backupPanel(
          state.kept,
          cameEmpty,
          signal,
          (source) => report(screen, () => restored(source, signal)),
          (file) => report(screen, () => imported(file)),
        ),
        gamesPanel(state, local, screen),
      ]);
    },
  );
}
