// The home page: a door for each game.

import { acorn } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { button, fill, h, picture } from "../base/dom.js";
import { languageButton } from "../base/languages.js";
import { actions, landscape } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";
import { faces } from "../children/faces.js";
import { todayButton } from "../orchard/today.js";
import { gameCover, gameNames } from "../table/catalogue.js";

/** @import { History } from "../base/wire.js" */

/** @type {(name: string) => Promise<HTMLElement>} */
const door = async (name) =>
  h(
    "li",
    { class: "door" },
    h(
      "a",
      { href: `#/new/${name}` },
      picture(await gameCover(name), "cover"),
      h("h2", {}, t(`${name}.title`)),
      h("p", {}, t(`${name}.blurb`)),
    ),
  );

/** @type {(name: string, recent: History["tables"]) => HTMLElement | ""} */
function resumeButton(name, recent) {
  const latest = recent.find(({ game, lobby }) => game === name && !lobby);
  // Another's game may give its deal away, so it is left to Past games, which asks first.
  if (!latest || latest.over || "damaged" in latest || latest.spoiler) return "";
  return button(t("home.resume"), `#/play/${latest.id}`, { icon: "play", kind: "go resume" });
}

/** @param {import("../base/types.js").Visit} visit */
export async function show({ root, signal }) {
  const recent = call("list_tables", {}, { signal }).catch((error) => {
    if (error instanceof Refusal && [401, 403].includes(error.status)) return null;
    throw error;
  });
  // On the site everyone is the host, and the doors open before Python has started.
  const hosting = isSite || (await recent);
  const names = await gameNames();
  const [children, ...doors] = hosting
    ? await Promise.all([faces(signal), ...names.map(door)])
    : [];
  recent.then((history) => {
    for (const [n, each] of doors.entries())
      each.append(resumeButton(names[n], history?.tables ?? []));
  });
  const body = hosting
    ? [
        children,
        h("ul", { class: "doors" }, doors),
        actions(
          todayButton(signal),
          button(t("history.title"), "#/history", { icon: "clock" }),
          button(t("children.title"), "#/children", { icon: "child" }),
          button(t("rooms.title"), "#/rooms", { icon: "devices" }),
        ),
      ]
    : [
        (await import("../lobby/join.js")).joinPanel(),
        (await import("../lobby/pairing.js")).pairingPanel(),
      ];
  const notes = isSite && (await import("../site/home-notes.js")).homeNotes();
  signal.throwIfAborted();
  const title = h("h1", { tabindex: -1 }, picture(acorn()), t("windfall"));
  fill(
    root,
    landscape(),
    h(
      "div",
      { class: "page home" },
      h("header", {}, title),
      languageButton(true),
      body,
      notes,
      h("p", { class: "credit" }, t("home.credit")),
    ),
  );
}
