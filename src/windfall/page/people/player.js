// Who plays solitaire on this device, the one control that changes it, and asking for their name.

import { call } from "../base/backend.js";
import { answer, openDialog } from "../base/dialogs.js";
import { button, field, h, nameInput } from "../base/dom.js";
import { actions } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { calledBy } from "../table/players.js";
import { offerToDelete } from "./deleting.js";

/** @import { Person } from "../base/wire.js" */

/** From then on the device keeps its player, whoever is chosen on another.
 * @param {AbortSignal} [signal] */
export async function listPlayers(signal) {
  const asked = recall("player", "");
  const listed = await call("list_players", {}, { signal });
  // A late answer must not undo a choice that was made meanwhile.
  if (recall("player", "") === asked && listed.current.id !== asked)
    remember("player", listed.current.id);
  return listed;
}

/** The application is told last, so that the other tabs that hear of it ask as the new player.
 * @param {Person} player */
function become({ id }) {
  remember("player", id);
  return call("choose_player", { person_id: id });
}

/** @type {(label: string, value: string, yes: string, take: (name: string) => Promise<void>, kind?: string) => HTMLElement} */
function nameForm(label, value, yes, take, kind) {
  const name = nameInput({ required: true, pattern: ".*\\S.*", value });
  const send = button(yes, () => name.reportValidity() && take(name.value), { kind });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send.click();
  };
  return h("form", { class: "fields", onsubmit }, field(label, name), send);
}

/** Before something of theirs is sent to others. A player who declines is not asked again.
 * False if they closed the question instead. @param {AbortSignal} signal */
export async function askForName(signal) {
  const [{ current }] = await Promise.all([
    listPlayers(signal),
    useStylesheet("people/player.css"),
  ]);
  signal.throwIfAborted();
  if (current.name || recall("nameless", "") === current.id) return true;
  /** @param {string} name */
  async function save(name) {
    await call("choose_player", { person_id: current.id, name });
    dialog.close("yes");
  }
  function skip() {
    remember("nameless", current.id);
    dialog.close("yes");
  }
  const dialog = openDialog(t("player.ask"), [
    nameForm(t("player.name"), "", t("player.name.save"), save, "go"),
    h("p", { class: "small" }, t("player.ask.why")),
    h(
      "footer",
      { class: "actions" },
      button(t("player.ask.skip"), skip),
      button(t("cancel"), () => dialog.close()),
    ),
  ]);
  dialog.classList.add("players");
  signal.addEventListener("abort", () => dialog.close());
  return answer(dialog);
}

/** @param {() => unknown} onChange */
async function openPlayers(onChange) {
  const [{ current, players }] = await Promise.all([
    listPlayers(),
    useStylesheet("people/player.css"),
  ]);
  /** @param {Promise<unknown>} change */
  async function finish(change) {
    if (!(await change)) return;
    await onChange();
    dialog.close();
  }
  /** @param {string} name */
  const rename = (name) => finish(call("choose_player", { person_id: current.id, name }));
  /** @param {string} name */
  const add = (name) => finish(call("add_player", { name }).then(become));
  /** @param {Person} player */
  const switcher = (player) =>
    button(t("player.become", { name: calledBy(player) }), () => finish(become(player)));
  const others = players.filter(({ id }) => id !== current.id);
  const name = calledBy(current);
  const body = [
    nameForm(t("player.name"), current.name, t("player.name.save"), rename),
    h("p", { class: "small" }, t("player.name.keeps")),
    h("h3", {}, t("player.others")),
    others.length > 0 && actions(...others.map(switcher)),
    nameForm(t("player.new"), "", t("player.new.add"), add),
    h(
      "footer",
      { class: "actions" },
      button(t("player.delete", { name }), () => finish(offerToDelete(current))),
      button(t("close"), () => dialog.close()),
    ),
  ];
  const dialog = openDialog(t("player.playing", { name }), body, "reading");
  dialog.classList.add("players");
}

/** `player` is missing while the site's Python starts.
 * @type {(player: Person | undefined, onChange: () => unknown) => HTMLElement} */
export function playerButton(player, onChange) {
  const name = player ? calledBy(player) : "…";
  const control = button(name, () => openPlayers(onChange), { icon: "child", kind: "whose" });
  control.title = player ? t("player.playing", { name }) : t("player.who");
  control.setAttribute("aria-label", control.title);
  return control;
}
