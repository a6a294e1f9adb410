// Whose scores these are.

import { call, profileName } from "../../shared/backend.js";
import { field, h } from "../../shared/dom.js";
import { LONGEST_NAME } from "../../shared/limits.js";
import { go, showPage } from "../../shared/page.js";
import { remember } from "../../shared/storage.js";
import { t } from "../../shared/words.js";

/** A page that shows itself again when the name changes.
 * @type {(visit: import("../../shared/types.js").Visit, title: string, body: import("../../shared/dom.js").Child[], back?: string) => Promise<void>} */
export async function showProfilePage(visit, title, body, back = "#/new/orchard") {
  const { players } = await call("list_players", {}, { signal: visit.signal });
  const name = h("input", {
    value: profileName(),
    maxlength: LONGEST_NAME,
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
    players.map((value) => h("option", { value })),
  );
  const profile = field(t("profile"), name);
  profile.classList.add("profile");
  showPage(visit, title, [known, ...body], { back, tools: [profile] });
}

/** @type {(choices: {deal?: string, settings?: Record<string, boolean>}) => Promise<void>} */
export async function startOrchard(choices) {
  const { id } = await call("open_table", {
    game: "orchard",
    seats: [{ name: profileName() }],
    ...choices,
  });
  go(`#/play/${id}?new`);
}
