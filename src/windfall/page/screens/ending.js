// The end of a game: its own celebration, then another go.

import { followRoom } from "../rooms/member.js";
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { button, fill, h } from "../shared/dom.js";
import { pause } from "../shared/motion.js";
import { actions, go } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @param {import("../shared/director.js").Director} director
 * @param {import("../shared/types.js").Snapshot} table */
export async function showEnding({ link, theatre }, table) {
  await pause(600);
  link.signal.throwIfAborted();
  const closing = new AbortController();
  link.signal.addEventListener("abort", () => closing.abort());
  const ending = theatre.game.ending(table, closing.signal);
  // In a room, the room is where the next game starts, and the host's pages are not offered.
  const inRoom = link.pass && { again: t("room.back"), next: link.pass.room, links: [] };
  const replay = button(t("ending.replay"), `#/replay/${table.id}`);
  const {
    title,
    body,
    links,
    again = t("ending.again"),
    next,
  } = { ...ending, links: [...(ending.links ?? []), replay], ...inRoom };
  if (link.pass) followRoom(table, link.pass.room, link.signal);
  const rematch = async () =>
    go(next ?? `#/play/${(await api(`${link.path}/rematch`, { method: "POST" })).id}?new`);
  const buttons = h(
    "div",
    { class: "afterwards", inert: true },
    actions(
      button(t("home"), "#/", { icon: "home", bare: true, kind: "big" }),
      button(again, rematch, { icon: "again", kind: "go big" }),
    ),
    h(
      "div",
      { class: "actions minor" },
      links,
      button(t("ending.look"), () => dialog.close()),
    ),
  );
  const dialog = openDialog(title, [h("div", { class: "finale" }, body), buttons], "ending");
  dialog.addEventListener("close", () => closing.abort());
  theatre.caption(title);
  fill(theatre.right, button(again, rematch, { icon: "again", bare: true, kind: "go" }));
  // A child who is still tapping must not tap the party away.
  if (theatre.game.forChildren) await pause(1500);
  buttons.inert = false;
}
