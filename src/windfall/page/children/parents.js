// The grown-ups' page: each child's name, squirrel, levels, helps and remembering.

import { SQUIRRELS, squirrel } from "../art/woodland.js";
import { call } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, field, h, nameInput, picture, select, tickBox } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { actions, fold, go, page, panel, showPage } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { offerToDelete } from "../people/deleting.js";
import { childrensGames, freestFirst, listChildren, squirrelOf } from "../people/known.js";
import { agrees, gameFacts, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";
import { remembering } from "./remembering.js";

/** @import { Child, Person, Remembering } from "../base/wire.js" */
/** @typedef {{target: HTMLInputElement}} Entry */
/** @typedef {{name: string, question: import("../table/types.js").Question, helps: string[]}} Game */

/** What the grown-up does on this visit. Acts take turns, and each starts from the child as they
 * are stored by then, so that a quick second act never works on what the first has changed. */
class Editor {
  /** What became of the last change, and whose it was. */
  status = { id: "", key: "" };
  /** With no `character`, they get the squirrel that fewest children have. */
  newcomer = { name: "", character: "" };
  /** @type {import("../base/view.js").Screen} */
  screen = { redraw: async () => {}, reload: async () => {} };
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {string} id @param {(child: Child | Person) => Promise<unknown>} act */
  #inTurn(id, act) {
    const turn = this.#last.then(async () => {
      const { children, damaged } = await listChildren();
      const child = [...children, ...damaged].find((each) => each.id === id);
      if (child) await act(child);
    });
    this.#last = turn.catch(() => {});
    return turn.finally(this.screen.reload);
  }

  /** @param {string} id @param {string} key */
  tell(id, key) {
    this.status = { id, key };
    return this.screen.redraw();
  }

  /** @param {Child} child @param {(now: Child | Person) => Partial<Omit<Child, "id" | "label">>} changes */
  save({ id }, changes) {
    this.status = { id, key: "" };
    return this.#inTurn(id, async (now) => {
      await call("change_child", { child_id: id, ...changes(now) });
      this.status = { id, key: "children.saved" };
    });
  }

  /** @param {{id: string}} child */
  remove({ id }) {
    return this.#inTurn(id, offerToDelete);
  }

  /** @param {HTMLElement} root @param {string} usual */
  async add(root, usual) {
    const name = /** @type {HTMLInputElement} */ (root.querySelector(".newcomer input"));
    name.value = this.newcomer.name = name.value.trim();
    if (!name.reportValidity()) return;
    const character = this.newcomer.character || usual;
    const { id } = await call("add_child", { name: name.value, character });
    Object.assign(this.newcomer, { name: "", character: "" });
    await this.screen.reload();
    const added = root.querySelector(`[data-key="${id}"]`);
    added?.setAttribute("open", "");
    added?.scrollIntoView({ block: "nearest" });
  }
}

/** @type {(value: string, choose: (character: string) => unknown) => HTMLElement} */
const squirrelField = (value, choose) =>
  field(
    t("children.squirrel"),
    select(
      t("children.squirrel"),
      SQUIRRELS.map((each) => [each, t(`squirrel.${each}`)]),
      { value, onchange: (/** @type {Entry} */ { target }) => choose(target.value) },
    ),
  );

/** @type {(child: Child, editor: Editor) => HTMLElement} */
function nameField(child, editor) {
  function onchange(/** @type {Entry} */ { target }) {
    const name = target.value;
    if (name.trim()) return editor.save(child, () => ({ name }));
    target.value = child.name;
    return editor.tell(child.id, "children.name.needed");
  }
  return field(
    t("children.name"),
    nameInput({ value: child.name, placeholder: calledBy(child), onchange }),
  );
}

/** Set-up's pictures as a list, from the easiest.
 * @type {(child: Child, game: Game, editor: Editor) => HTMLElement} */
function levelField(child, { name, question: { key, answers } }, editor) {
  const [label, level] = [t("children.level", { game: t(`${name}.title`) }), child.levels[name]];
  const own = level ? answers.findLast((each) => agrees(each.options, level)) : answers[0];
  const steps = answers.map((answer, n) => {
    const step = t("children.level.step", {
      number: n + 1,
      name: t(`${name}.${key}.${answer.key}`),
    });
    return h("option", { value: answer.key }, step);
  });
  function onchange(/** @type {{target: HTMLSelectElement}} */ { target }) {
    const levels = { [name]: answers[target.selectedIndex].options ?? {} };
    return editor.save(child, () => ({ levels }));
  }
  const other = !own && h("option", { value: "", disabled: true }, t("children.level.other"));
  const attributes = { "aria-label": label, value: own?.key ?? "", onchange };
  return field(label, h("select", attributes, steps, other));
}

/** @type {(child: Child, help: string, editor: Editor) => HTMLElement} */
function helpBox(child, help, editor) {
  const onchange = (/** @type {Entry} */ { target: { checked } }) =>
    editor.save(child, ({ helps }) => ({
      helps: checked ? [...helps, help] : helps.filter((each) => each !== help),
    }));
  return tickBox(t(`children.help.${help}`), { checked: child.helps.includes(help), onchange });
}

/** Folded, so that the page is a list of names.
 * @type {(child: Child | Person, ...body: HTMLElement[]) => HTMLElement} */
const card = (child, ...body) =>
  fold([picture(squirrel(squirrelOf(child), "happy")), h("h2", {}, calledBy(child))], body, {
    kind: "child",
    key: child.id,
  });

/** @type {(child: Child | Person, editor: Editor) => HTMLElement} */
const deleteButton = (child, editor) =>
  button(t("children.remove"), () => editor.remove(child), { kind: "danger" });

/** @type {(child: Child, report: Remembering, games: Game[], editor: Editor) => HTMLElement} */
function childCard(child, report, games, editor) {
  const { id, key } = editor.status;
  const character = squirrelField(squirrelOf(child), (character) =>
    editor.save(child, () => ({ character })),
  );
  const levels = games.map((game) => levelField(child, game, editor));
  const controls = h(
    "div",
    {},
    h("div", { class: "fields" }, nameField(child, editor), character),
    h("div", { class: "fields levels" }, levels),
    games.flatMap(({ helps }) => helps).map((help) => helpBox(child, help, editor)),
    h("p", { class: "small", role: "status" }, id === child.id && key && t(key)),
    actions(deleteButton(child, editor)),
  );
  return card(child, controls, h("div", { class: "remembering stack" }, remembering(report)));
}

/** @type {(child: Person, editor: Editor) => HTMLElement} */
const damagedCard = (child, editor) =>
  card(
    child,
    h("p", { class: "notice" }, t("refusal.child.damaged")),
    actions(deleteButton(child, editor)),
  );

/** @type {(root: HTMLElement, editor: Editor, children: Child[]) => HTMLElement} */
function newcomerForm(root, editor, children) {
  const { newcomer } = editor;
  const [usual] = freestFirst(SQUIRRELS, children);
  const name = nameInput({
    required: true,
    value: newcomer.name,
    oninput: (/** @type {Entry} */ { target }) => Object.assign(newcomer, { name: target.value }),
    onkeydown: onEnter,
  });
  return h(
    "div",
    { class: "fields newcomer" },
    field(t("children.add.name"), name),
    squirrelField(newcomer.character || usual, (character) =>
      Object.assign(newcomer, { character }),
    ),
    button(t("children.add"), () => editor.add(root, usual), { kind: "go" }),
  );
}

/** @type {(name: string) => Promise<Game>} */
const gameCalled = async (name) => ({
  name,
  question: (await gameModule(name)).questions[0],
  helps: (await gameFacts(name)).helps,
});

/** @param {AbortSignal} signal */
async function load(signal) {
  const { children, damaged } = await listChildren(signal);
  const [games, reports] = await Promise.all([
    Promise.all((await childrensGames()).map(gameCalled)),
    Promise.all(children.map(({ id }) => call("childs_remembering", { child_id: id }, { signal }))),
  ]);
  return { children, damaged, games, reports };
}

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  await useStylesheet("children/children.css");
  showPage(visit, t("children.title"), []);
  const passed = await grownUp();
  visit.signal.throwIfAborted();
  if (!passed) return go("#/");
  const editor = new Editor();
  editor.screen = await showStored(
    visit,
    () => load(visit.signal),
    ({ children, damaged, games, reports }) => {
      const none = !children.length && !damaged.length && h("p", {}, t("children.none"));
      return page(t("children.title"), [
        ...children.map((child, n) => childCard(child, reports[n], games, editor)),
        ...damaged.map((child) => damagedCard(child, editor)),
        panel("", none, newcomerForm(visit.root, editor, children)),
      ]);
    },
  );
}
