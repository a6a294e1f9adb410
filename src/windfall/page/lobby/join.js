// Getting into a room or a class by its code.

import { call } from "../base/backend.js";
import { notice } from "../base/dialogs.js";
import { button, field, h } from "../base/dom.js";
import { isHost } from "../base/host-key.js";
import { onEnter } from "../base/keys.js";
import { languageButton } from "../base/languages.js";
import { actions, page, panel } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { guestsAddress, keepInvitation, lastLobby } from "./tickets.js";

/** @type {(code: string, screen: boolean) => Promise<void>} */
async function enter(code, screen) {
  const lobby = await call("find_lobby", { code });
  if (screen && lobby.is_class && !(await isHost()))
    return void (await notice(t("join.projector"), t("join.projector.why")));
  keepInvitation(lobby, lobby.token);
  if (screen && lobby.is_lesson) location.replace(`#/lesson/${lobby.id}`);
  else if (screen) location.replace(`#/${lobby.is_class ? "class" : "room"}/${lobby.id}/screen`);
  else location.replace(guestsAddress(lobby));
}

function submit(screen = false) {
  const code = /** @type {HTMLInputElement} */ (document.querySelector("input.code"));
  return code.reportValidity() && enter(code.value, screen);
}

export function joinPanel() {
  const code = h("input", {
    class: "code",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    onkeydown: onEnter,
  });
  const last = lastLobby();
  return panel(
    t("join.title"),
    field(t("join.code"), code),
    actions(
      button(t("join.go"), submit, { icon: "play", kind: "go" }),
      button(t("join.screen"), () => submit(true)),
      last && button(t(last.is_class ? "join.class" : "join.back"), guestsAddress(last)),
    ),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  if (visit.path[0]) return enter(visit.path[0], false);
  const draw = () => page(t("rooms.title"), [joinPanel()], { tools: [languageButton(true)] });
  view(visit.root, draw, visit.signal);
}
