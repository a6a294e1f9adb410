// Whose scores these are. A profile is only a name, which this browser remembers.

import { api } from "../../shared/api.js";
import { field, h } from "../../shared/dom.js";
import { recall, remember } from "../../shared/memory.js";
import { go, showPage } from "../../shared/page.js";
import { t } from "../../shared/words.js";

export const player = () => recall("name", "");

/** A path with this player in its query. @type {(path: string) => string} */
export const mine = (path) => `${path}?${new URLSearchParams({ player: player() })}`;

/** A page that shows itself again when the name changes.
 * @type {(visit: import("../../shared/types.js").Visit, title: string, body: import("../../shared/dom.js").Child[], back?: string) => Promise<void>} */
export async function showProfilePage(visit, title, body, back = "#/new/orchard") {
  const { players } = await api("players", { signal: visit.signal });
  const name = h("input", {
    value: player(),
    maxlength: 60,
    list: "players",
    placeholder: t("player.unnamed"),
  });
  name.onchange = () => {
    remember("name", name.value);
    go(location.hash);
  };
  const known = h(
    "datalist",
    { id: "players" },
    players.map((/** @type {string} */ value) => h("option", { value })),
  );
  const profile = field(t("profile"), name);
  profile.classList.add("profile");
  showPage(visit, title, [known, ...body], { back, tools: [profile] });
}

/** @type {(choices: object) => Promise<void>} */
export async function startOrchard(choices) {
  const { id } = await api("tables", {
    body: { game: "orchard", seats: [{ name: player() }], ...choices },
  });
  go(`#/play/${id}?new`);
}
