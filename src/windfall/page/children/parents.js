// The grown-ups' page: each child's name, squirrel, levels, helps and remembering.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, field, fill, h, picture, select } from "../base/dom.js";
import { LONGEST_NAME } from "../base/limits.js";
import { actions, go, panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { offerToDelete } from "../people/deleting.js";
import { HELPS, listChildren, squirrelOf } from "../people/known.js";
import { agrees, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";
import { remembering } from "./remembering.js";

/** @import { Child } from "../base/wire.js" */
/** @typedef {Partial<Omit<Child, "id">>} Changes */

/** @type {(chosen: string) => HTMLSelectElement} */
function squirrelList(chosen) {
  const list = select(
    t("children.squirrel"),
    SQUIRRELS.map((each) => [each, t(`squirrel.${each}`)]),
  );
  list.value = chosen;
  return list;
}

/** Set-up's pictures as a list, from the easiest.
 * @type {(child: Child, game: string, save: (changes: Changes) => unknown) => Promise<HTMLElement>} */
async function levelField({ levels }, game, save) {
  const [{ key, answers }] = (await gameModule(game)).questions;
  const label = t("children.level", { game: t(`${game}.title`) });
  const list = select(
    label,
    answers.map((answer, n) => [
      answer.key,
      t("children.level.step", { number: n + 1, name: t(`${game}.${key}.${answer.key}`) }),
    ]),
  );
  const own = levels[game]
    ? answers.findLast((each) => agrees(each.options, levels[game]))
    : answers[0];
  if (!own) list.append(h("option", { value: "", disabled: true }, t("children.level.other")));
  list.value = own?.key ?? "";
  list.onchange = () => save({ levels: { [game]: answers[list.selectedIndex].options ?? {} } });
  return field(label, list);
}

/** @type {(onAdded: (child: Child) => Promise<void>) => HTMLElement} */
function newChildForm(onAdded) {
  const name = h("input", { maxlength: LONGEST_NAME, required: true, autocomplete: "off" });
  const character = squirrelList(SQUIRRELS[0]);
  const add = button(
    t("children.add"),
    async () => {
      name.value = name.value.trim();
      if (!name.reportValidity()) return;
      const child = await call("add_child", { name: name.value, character: character.value });
      name.value = "";
      await listChildren();
      await onAdded(child);
    },
    { kind: "go" },
  );
  name.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && add.click());
  const fields = [field(t("children.add.name"), name), field(t("children.squirrel"), character)];
  return h("div", { class: "fields" }, fields, add);
}

/** @type {(child: Child, onGone: () => void) => Promise<HTMLElement>} */
async function card(child, onGone) {
  const report = await call("childs_remembering", { child_id: child.id });
  const heading = h("h2");
  const status = h("p", { class: "small", role: "status" });
  const name = h("input", { maxlength: LONGEST_NAME, value: child.name, autocomplete: "off" });
  const character = squirrelList(squirrelOf(child));
  const helps = Object.values(HELPS)
    .flat()
    .map((help) =>
      h("input", { type: "checkbox", value: help, checked: child.helps.includes(help) }),
    );
  const entitle = () =>
    fill(heading, picture(squirrel(squirrelOf(child), "happy")), h("span", {}, calledBy(child)));
  /** @param {Changes} changes */
  async function save(changes) {
    fill(status);
    child = await call("change_child", { child_id: child.id, ...changes });
    if (changes.name) name.value = child.name;
    await listChildren();
    entitle();
    fill(status, t("children.saved"));
  }
  name.onchange = () => {
    if (name.value.trim()) return save({ name: name.value });
    name.value = child.name;
    return fill(status, t("children.name.needed"));
  };
  character.onchange = () => save({ character: character.value });
  for (const each of helps)
    each.onchange = () =>
      save({ helps: helps.filter((box) => box.checked).map((box) => box.value) });
  const levels = await Promise.all(Object.keys(HELPS).map((game) => levelField(child, game, save)));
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
      {},
      h(
        "div",
        { class: "fields" },
        field(t("children.name"), name),
        field(t("children.squirrel"), character),
      ),
      h("div", { class: "fields levels" }, levels),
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

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("children/children.css");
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
  const form = newChildForm(async (child) => {
    const added = await card(child, onGone);
    last.before(added);
    added.scrollIntoView({ block: "nearest" });
    left += 1;
    tell();
  });
  const last = panel("", form, about);
  showPage(visit, title, [...cards, last]);
}
