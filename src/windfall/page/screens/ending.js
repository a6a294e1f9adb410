// The end of a game: its own celebration, then another go.

import { followRoom } from "../rooms/member.js";
import { call } from "../shared/backend.js";
import { openDialog } from "../shared/dialogs.js";
import { button, fill, h, picture } from "../shared/dom.js";
import { pause } from "../shared/motion.js";
import { actions, go } from "../shared/page.js";
import { t } from "../shared/words.js";

/** @param {import("../shared/controller.js").Controller} controller
 * @param {import("../shared/types.js").Finished} table */
export async function showEnding({ connection, display }, table) {
  await pause(600);
  connection.signal.throwIfAborted();
  const closing = new AbortController();
  connection.signal.addEventListener("abort", () => closing.abort());
  const ending = display.game.ending(table, closing.signal);
  // In a room, the room is where the next game starts, and the host's pages are not offered.
  const inRoom = connection.access && {
    again: t("room.back"),
    next: connection.access.room,
    links: [],
  };
  const replay = button(t("ending.replay"), `#/replay/${table.id}`);
  const {
    title,
    body,
    links,
    again = t("ending.again"),
    next,
  } = { ...ending, links: [...(ending.links ?? []), replay], ...inRoom };
  if (connection.access) followRoom(table, connection.access.room, connection.signal);
  const rematch = async () =>
    go(next ?? `#/play/${(await call("rematch", { table_id: table.id })).id}?new`);
  const offer = !inRoom && ending.offer;
  const offered =
    offer &&
    button(
      offer.label,
      async () => {
        const { id } = await call("rematch", { table_id: table.id, options: offer.options });
        go(`#/play/${id}?new`);
      },
      { kind: "big offer" },
    );
  if (offer && offered) offered.prepend(picture(offer.picture));
  const buttons = h(
    "div",
    { class: "afterwards", inert: true },
    actions(
      button(t("home"), "#/", { icon: "home", bare: true, kind: "big" }),
      button(again, rematch, { icon: "again", kind: "go big" }),
      offered,
    ),
    h(
      "div",
      { class: "actions minor" },
      links,
      button(t("ending.look"), () => dialog.close()),
    ),
  );
  const dialog = openDialog(title, [h("div", { class: "finale" }, body), buttons], "ending");
  if (ending.kind) dialog.classList.add(ending.kind);
  dialog.addEventListener("close", () => closing.abort());
  display.caption(title);
  fill(display.right, button(again, rematch, { icon: "again", bare: true, kind: "go" }));
  // A child who is still tapping must not tap the party away.
  if (display.game.forChildren) await pause(1500);
  buttons.inert = false;
}
