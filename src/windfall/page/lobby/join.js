// Getting into a room by its code.

import { call } from "../base/backend.js";
import { button, field, h } from "../base/dom.js";
import { languageButton } from "../base/languages.js";
import { actions, page, panel } from "../base/page.js";
import { recall } from "../base/storage.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { keepAccessToken, roomAddress } from "./member.js";

/** @type {(code: string, screen: boolean) => Promise<void>} */
async function enter(code, screen) {
  const { id, token, is_class } = await call("find_room", { code });
  if (is_class)
    return location.replace(screen ? `#/class/${id}/screen` : `#/pupil/${id}?key=${token}`);
  keepAccessToken(id, "watch", token);
  location.replace(roomAddress(id, screen));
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
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit(),
  });
  const [last, lastClass] = [recall("room", ""), recall("class", "")];
  return panel(
    t("join.title"),
    field(t("join.code"), code),
    actions(
      button(t("join.go"), submit, { icon: "play", kind: "go" }),
      button(t("join.screen"), () => submit(true)),
      last && button(t("join.back"), roomAddress(last, false)),
      lastClass && button(t("join.class"), `#/pupil/${lastClass}`),
    ),
  );
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  if (visit.path[0]) return enter(visit.path[0], false);
  const draw = () => page(t("rooms.title"), [joinPanel()], { tools: [languageButton(true)] });
  view(visit.root, draw, visit.signal);
}
