// A child's garden: their things, their gifts and their jar, and a way into each game.

import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { playMusic } from "../base/music.js";
import { go, page, reopen, whileOpening } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { childrensGames, listChildren, squirrelOf } from "../people/known.js";
import { gameCover, gameFacts, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";
import { Gardening } from "./gardening.js";
import { giftTray } from "./gifts.js";
import { jarButton, jarTray } from "./jar.js";
import { inHand, lawn } from "./lawn.js";
import { tableFor } from "./lineup.js";
import { homeOf } from "./things.js";
import { wayBack } from "./way-back.js";

/** @import { Child } from "../base/wire.js" */
/** @import { Visit } from "../base/types.js" */

/** A tray covers only the lawn, so a game is always one tap away. @param {Gardening} gardening */
function plot(gardening) {
  const { tray, doing } = gardening;
  const close = button(t("close"), () => gardening.stop(), { icon: "cross", bare: true });
  const contents = tray && (tray === "jar" ? jarTray : giftTray)(gardening);
  return h(
    "div",
    { class: "garden" },
    lawn(gardening),
    doing.carrying && inHand(gardening, doing.carrying),
    contents ? h("div", { class: `garden-tray of-${tray}`, key: tray }, contents, close) : null,
    !tray && !doing.carrying && jarButton(gardening),
  );
}

/** Goes on with the child's unfinished game, or starts one as a tap on their squirrel does.
 * @type {(visit: Visit, child: Child, game: string, cover: string, unfinished?: string) => HTMLElement} */
function door({ root, signal }, child, game, cover, unfinished) {
  async function start() {
    const [module, facts, { children }] = await Promise.all([
      gameModule(game),
      gameFacts(game),
      listChildren(signal),
    ]);
    const player = { key: child.id, character: squirrelOf(child), child };
    const table = tableFor([player], children, { name: game, game: module, facts });
    const { id } = await call("open_table", table);
    if (!signal.aborted) go(`#/play/${id}?new`);
  }
  const begin = () => whileOpening(root, start);
  const title = { game: t(`${game}.title`) };
  const art = picture(cover, "cover");
  const look = /** @type {const} */ ({ art, icon: "play", kind: "go way-in", bare: true });
  const main = unfinished
    ? button(t("garden.resume", title), `#/play/${unfinished}`, look)
    : button(t("garden.play", title), begin, look);
  return h(
    "div",
    { class: "way", key: game },
    main,
    unfinished && [
      h("span", { class: "tag", "aria-hidden": "true" }, t("home.resume")),
      button(t("garden.afresh", title), begin, { icon: "again", kind: "afresh", bare: true }),
    ],
  );
}

/** @param {Visit} visit */
export async function show(visit) {
  const { root, signal } = visit;
  const child_id = visit.path[0] ?? "";
  const [games] = await Promise.all([childrensGames(), useStylesheet("children/garden.css")]);
  const covers = await Promise.all(games.map(gameCover));
  const back = await wayBack(visit);
  /** @type {Gardening | undefined} */
  let gardening;
  const load = () =>
    call("visit_garden", { child_id }, { signal }).catch((error) => {
      // A deleted child's garden does not stay up.
      if (gardening && error instanceof Refusal && error.status === 404) reopen();
      throw error;
    });
  await showStored(visit, load, (garden, screen) => {
    gardening ??= new Gardening(visit, garden, screen);
    gardening.garden = garden;
    const { child, unfinished } = garden;
    const doors = games.map((game, n) => door(visit, child, game, covers[n], unfinished[game]));
    const body = [plot(gardening), h("div", { class: "ways-in" }, doors)];
    return page(t("garden.title", { name: calledBy(child) }), body, {
      kind: "childs-garden for-children",
      tools: back(),
    });
  });
  playMusic("garden", signal);
  if (!gardening) return;
  const home = root.querySelectorAll(".stretch")[homeOf(gardening.garden)];
  home.scrollIntoView({ inline: "center", block: "nearest" });
  if (gardening.tray) gardening.openGifts();
}
