// The home page: the children's games and faces, and apart from them what is for grown-ups.

import { acorn } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { LANGUAGES, languageButton } from "../base/languages.js";
import { actions, go, landscape } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { scanningButton } from "../base/scanning-setting.js";
import { showStored, view } from "../base/view.js";
import { t } from "../base/words.js";
import { faces } from "../children/faces.js";
import { childrensGames, lastSeen, listChildren } from "../people/known.js";
import { gameCover, gameNames } from "../table/catalogue.js";

/** @import { Child as Part } from "../base/dom.js" */
/** @import { Visit } from "../base/types.js" */
/** @import { Child, History, LobbyList } from "../base/wire.js" */

/** `isEarly` is for the site's home before Python has started.
 * @typedef {{children: Child[], recent: History["tables"], lobbies?: LobbyList["lobbies"], isEarly?: boolean}} Home */

/** A game's door is open to all, and the page about the children asks for itself.
 * @param {MouseEvent} event */
async function askAtGate(event) {
  const link = /** @type {Element} */ (event.target).closest("a:not(.door a)");
  const address = link?.getAttribute("href");
  if (!address || address === "#/children") return;
  event.preventDefault();
  if (await grownUp()) go(address);
}

async function askForLanguages() {
  if (await grownUp()) await (await import("../base/language-dialog.js")).openLanguages(LANGUAGES);
}

const gatedGlobe = () =>
  button(t("language.title"), askForLanguages, { icon: "globe", kind: "language", bare: true });

/** Once a child plays here the page `isGated`: the grown-ups' links ask at the gate.
 * @type {(isGated: boolean, ...body: (Part | Part[])[]) => HTMLElement[]} */
const homePage = (isGated, ...body) => [
  landscape(),
  h(
    "div",
    { class: "page home" },
    h("header", {}, h("h1", { tabindex: -1 }, picture(acorn()), t("windfall"))),
    isGated ? gatedGlobe() : languageButton(true),
    ...body,
    h("p", { class: "credit" }, t("home.credit")),
  ),
];

/** @type {(name: string, recent: History["tables"]) => HTMLElement | null} */
function resumeButton(name, recent) {
  const latest = recent.find(({ game, lobby }) => game === name && !lobby);
  // Another's game may give its deal away, so it is left to Past games, which asks first.
  if (!latest || latest.over || "damaged" in latest || latest.spoiler) return null;
  return button(t("home.resume"), `#/play/${latest.id}`, { icon: "play", kind: "go resume" });
}

/** @type {(name: string, cover: string, recent: History["tables"]) => HTMLElement} */
const door = (name, cover, recent) =>
  h(
    "li",
    { class: "door", key: name },
    h(
      "a",
      { href: `#/new/${name}` },
      picture(cover, "cover"),
      h("h2", {}, t(`${name}.title`)),
      h("p", {}, t(`${name}.blurb`)),
    ),
    resumeButton(name, recent),
  );

/** @type {(signal: AbortSignal) => Promise<Home>} */
async function load(signal) {
  const { tables } = await call("list_tables", {}, { signal });
  const { children } = await listChildren(signal);
  const { lobbies } = isSite ? await call("list_lobbies", {}, { signal }) : {};
  return { recent: tables, children, lobbies };
}

/** @type {(error: unknown) => boolean} */
const isNotHost = (error) => error instanceof Refusal && [401, 403].includes(error.status);

/** @param {Visit} visit */
async function showToGuest({ root, signal }) {
  const [{ joinPanel }, { pairingPanel }] = await Promise.all([
    import("../lobby/join.js"),
    import("../lobby/pairing.js"),
  ]);
  view(root, () => homePage(false, joinPanel(), pairingPanel()), signal);
}

/** @param {Visit} visit @param {Home} first */
async function showToHost(visit, first) {
  const names = await gameNames();
  const [covers, childrens] = await Promise.all([
    Promise.all(names.map(gameCover)),
    childrensGames(),
  ]);
  /** @type {(forChildren: boolean, recent: History["tables"]) => (HTMLElement | false)[]} */
  const doors = (forChildren, recent) =>
    names.map(
      (name, n) => childrens.includes(name) === forChildren && door(name, covers[n], recent),
    );
  const site = isSite ? await import("../site/home-notes.js") : undefined;
  /** @param {Home} home */
  const draw = ({ children, recent, lobbies = [], isEarly }) => {
    const isGated = children.length > 0;
    const forGrownUps = { class: "for-grown-ups", onclick: isGated && askAtGate };
    return homePage(
      isGated,
      h(
        "div",
        { class: "for-children" },
        h("ul", { class: "doors" }, doors(true, recent)),
        faces(children, !isEarly),
      ),
      h(
        "section",
        { ...forGrownUps, "aria-label": t("gate.title") },
        h("p", { class: "sign", "aria-hidden": "true" }, t("gate.title")),
        h("ul", { class: "side-doors" }, doors(false, recent)),
        actions(
          button(t("history.title"), "#/history", { icon: "clock" }),
          button(t("children.title"), "#/children", { icon: "child" }),
          button(t("lesson.title"), "#/lesson", { icon: "book" }),
          !isSite && button(t("rooms.title"), "#/rooms", { icon: "devices" }),
          scanningButton(),
        ),
      ),
      site && h("div", forGrownUps, site.homeNotes(lobbies)),
    );
  };
  const { redraw } = await showStored(visit, () => load(visit.signal), draw, first);
  if (isSite) addEventListener("windfall.offline", redraw, { signal: visit.signal });
}

/** @param {Visit} visit */
export async function show(visit) {
  // On the site everyone is the host, and the doors open before Python has started.
  if (isSite) return showToHost(visit, { children: lastSeen(), recent: [], isEarly: true });
  const first = await load(visit.signal).catch((error) => {
    if (!isNotHost(error)) throw error;
  });
  return first ? showToHost(visit, first) : showToGuest(visit);
}
