// Classes on the Rooms page: starting one, and going back to those that are kept.

import { inset, moved, svg } from "../art/pen.js";
import { squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { button, field, h, picture } from "../base/dom.js";
import { LONGEST_NAME } from "../base/limits.js";
import { go } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { className, day, headline } from "./wording.js";

const lesson = () =>
  svg(
    300,
    140,
    moved("translate(300 0) scale(-1 1)", inset(squirrel("grandpa", "happy"), 162, 0, 140)) +
      inset(squirrel("emily", "happy"), 128, 52, 88) +
      inset(squirrel("jack"), 212, 52, 88),
  );

/** @type {(state: import("../base/wire.js").ClassState) => HTMLElement} */
const classLine = (state) =>
  h(
    "li",
    {},
    button(
      t("teacher.listed", { name: className(state), code: state.code }),
      `#/class/${state.id}`,
    ),
    h("p", { class: "about small" }, headline(state)),
    h("p", { class: "small" }, day(state.date)),
  );

/** @param {AbortSignal} signal */
export async function classesPanel(signal) {
  const [{ classes }] = await Promise.all([
    call("list_classes", {}, { signal }),
    useStylesheet("classes/teacher.css"),
  ]);
  const name = h("input", { maxlength: LONGEST_NAME, autocomplete: "off", enterkeyhint: "go" });
  async function open() {
    const { id } = await call("open_class", { name: name.value });
    if (!signal.aborted) go(`#/class/${id}`);
  }
  const start = button(t("teacher.start"), open, { icon: "play", kind: "go" });
  name.onkeydown = ({ key, isComposing }) =>
    void (key === "Enter" && !isComposing && start.click());
  return h(
    "section",
    { class: "panel classes" },
    picture(lesson()),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("teacher.offer")),
      h("p", {}, t("teacher.offer.about"), " ", h("a", { href: "#/lesson" }, t("teacher.plan"))),
      h("div", { class: "fields" }, field(t("teacher.offer.name"), name), start),
    ),
    classes.length > 0 && h("ul", { class: "games" }, classes.reverse().map(classLine)),
  );
}
