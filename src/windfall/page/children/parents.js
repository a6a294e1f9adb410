// The grown-ups' page: each child's name, squirrel, helps and remembering.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { forgetTypedNames } from "../screens/draft.js";
import { call, profileName } from "../shared/backend.js";
import { confirmed, grownUp } from "../shared/dialogs.js";
import { button, field, fill, h, picture, select } from "../shared/dom.js";
import { LONGEST_NAME } from "../shared/limits.js";
import { actions, go, panel, showPage } from "../shared/page.js";
import { remember } from "../shared/storage.js";
import { listed, t } from "../shared/words.js";
import { calledBy, HELPS, listChildren, squirrelOf } from "./known.js";
import { remembering } from "./remembering.js";

/** @import { Child } from "../shared/wire.js" */

/** Whether they were deleted. @type {(child: Child) => Promise<boolean>} */
async function offerToDelete(child) {
  const [name, child_id] = [calledBy(child), child.id];
  const { games, shared, shared_with } = await call("childs_games", { child_id });
  const warnings = [t("children.delete.games", { name, count: games })];
  if (shared)
    warnings.push(
      t("children.delete.shared", { count: shared, others: listed(shared_with.map(calledBy)) }),
    );
  const title = t("children.delete", { name });
  if (!(await confirmed(title, warnings.join(" "), t("children.delete.yes")))) return false;
  await call("delete_child", { child_id });
  forgetTypedNames();
  if (child.name && profileName().trim().toLowerCase() === child.name.toLowerCase())
    remember("name", "");
  await listChildren();
  return true;
}

/** @type {(child: Child, onGone: () => void) => Promise<HTMLElement>} */
async function card(child, onGone) {
  const report = await call("childs_remembering", { child_id: child.id });
  const heading = h("h2");
  const status = h("p", { class: "small", role: "status" });
  const name = h("input", { maxlength: LONGEST_NAME, value: child.name, autocomplete: "off" });
  const character = select(
    t("children.squirrel"),
    SQUIRRELS.map((each) => [each, t(`squirrel.${each}`)]),
  );
  character.value = squirrelOf(child);
  const helps = Object.values(HELPS)
    .flat()
    .map((help) =>
      h("input", { type: "checkbox", value: help, checked: child.helps.includes(help) }),
    );
  const entitle = () =>
    fill(heading, picture(squirrel(squirrelOf(child), "happy")), h("span", {}, calledBy(child)));
  async function save() {
    fill(status);
    child = await call("change_child", {
      child_id: child.id,
      name: name.value,
      character: character.value,
      helps: helps.filter((box) => box.checked).map((box) => box.value),
    });
    await listChildren();
    entitle();
    fill(status, t("children.saved"));
  }
  async function remove() {
    if (!(await offerToDelete(child))) return;
    element.remove();
    onGone();
  }
  const element = h(
    "section",
    { class: "panel child" },
    heading,
    h(
      "div",
      { onchange: save },
      h(
        "div",
        { class: "fields" },
        field(t("children.name"), name),
        field(t("children.squirrel"), character),
      ),
      helps.map((box) => h("label", { class: "switch" }, box, t(`children.help.${box.value}`))),
      status,
      actions(
        button(t("garden.visit"), `#/garden/${child.id}`),
        button(t("children.remove"), remove, { kind: "danger" }),
      ),
    ),
    h("div", { class: "remembering" }, remembering(report)),
  );
  entitle();
  return element;
}

/** @param {import("../shared/types.js").Visit} visit */
export async function show(visit) {
  const title = t("children.title");
  showPage(visit, title, []);
  const passed = await grownUp();
  visit.signal.throwIfAborted();
  if (!passed) return go("#/");
  const about = h("p");
  let left = 0;
  const tell = () => fill(about, t(left ? "children.about" : "children.none"));
  const onGone = () => {
    left -= 1;
    tell();
  };
  const cards = await Promise.all(
    (await listChildren(visit.signal)).map((child) => card(child, onGone)),
  );
  left = cards.length;
  tell();
  showPage(visit, title, [...cards, panel("", about)]);
}
