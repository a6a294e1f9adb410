// Starting a class, on the Rooms page.

import { inset, moved, svg } from "../art/pen.js";
import { squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { button, field, h, nameInput, picture } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { go } from "../base/page.js";
import { t } from "../base/words.js";

const lesson = () =>
  svg(
    300,
    140,
    moved("translate(300 0) scale(-1 1)", inset(squirrel("grandpa", "happy"), 162, 0, 140)) +
      inset(squirrel("emily", "happy"), 128, 52, 88) +
      inset(squirrel("jack"), 212, 52, 88),
  );

async function open() {
  const name = /** @type {HTMLInputElement} */ (document.querySelector(".classes input"));
  const { id } = await call("open_class", { name: name.value });
  if (name.isConnected) go(`#/class/${id}`);
}

export function startingPanel() {
  const name = nameInput({ enterkeyhint: "go", onkeydown: onEnter });
  const start = button(t("teacher.start"), open, { icon: "play", kind: "go" });
  return h(
    "section",
    { class: "panel classes" },
    picture(lesson()),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("teacher.offer")),
      h(
        "p",
        {},
        t("teacher.offer.about"),
        " ",
        h("a", { href: "#/lesson/plan/younger/each" }, t("teacher.plan")),
      ),
      h("div", { class: "fields" }, field(t("teacher.offer.name"), name), start),
    ),
  );
}
