// Everything in one file, and back again. What a restore replaces is kept, so it can be undone.

import { call, isSite } from "../base/backend.js";
import { answer, grownUp, openDialog } from "../base/dialogs.js";
import { button, filePicker, h, saveFile } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { dated, listed, t } from "../base/words.js";
import { listChildren } from "../people/known.js";

/** @import { BackupCheck, Holdings, KeptCopy } from "../base/wire.js" */

/** A backup's file, or a safety copy. @typedef {File | KeptCopy} Source */

/** For so many seconds a restore has its own button to undo it. Its copy is listed for longer. */
const UNDO_OFFERED = 7 * 24 * 3600;

const backUp = async () => saveFile(await call("back_up", {}));

/** If they cannot be listed, the games and their backups are still offered.
 * @type {(signal: AbortSignal) => Promise<KeptCopy[]>} */
export const keptCopies = (signal) =>
  call("list_kept_copies", {}, { signal }).then(
    ({ kept }) => kept,
    () => [],
  );

/** @type {(kept: KeptCopy) => string} */
const nameOf = ({ before, made }) =>
  t(`copies.before.${["undo", "upgrade"].includes(before) ? before : "restore"}`, {
    date: dated(made),
  });

/** @type {(title: string, holdings: Holdings, damaged?: number) => HTMLElement} */
function told(title, { last_played, ...counts }, damaged = 0) {
  const parts = Object.entries(counts).flatMap(([what, count]) =>
    // A line must not end between a number and its noun.
    count ? [t(`backup.${what}`, { count }).replace(/(\d) /, "$1\u00a0")] : [],
  );
  return h(
    "section",
    { class: "holdings" },
    h("h3", {}, title),
    h("p", {}, listed(parts) || t("backup.nothing")),
    damaged > 0 && h("p", {}, h("strong", {}, t("backup.damaged", { games: damaged }))),
    last_played !== null &&
      h("p", { class: "small" }, t("backup.latest", { date: dated(last_played) })),
  );
}

/** @type {(title: string, name: string, check: BackupCheck) => Promise<boolean>} */
async function mayReplace(title, name, { backup, here, damaged }) {
  const dialog = openDialog(title, [
    told(name, backup, damaged),
    told(t("backup.here"), here),
    h("p", { class: "small" }, t("backup.keeps")),
    actions(
      button(t("cancel"), () => dialog.close()),
      button(t("backup.first"), backUp),
      button(t("backup.replace"), () => dialog.close("yes"), { kind: "danger" }),
    ),
  ]);
  return (await answer(dialog)) && grownUp();
}

/** What is no sound backup is refused before anything is asked.
 * @param {Source} source @param {AbortSignal} signal */
async function checkAndReplace(source, signal) {
  if ("path" in source) {
    const { path } = source;
    const check = await call("check_kept_copy", { path }, { signal });
    const agreed = await mayReplace(t("copies.restore.title"), nameOf(source), check);
    return agreed && call("restore_kept_copy", { path });
  }
  const check = await call("check_backup", { data: source }, { signal });
  const name = t("backup.holds", { name: source.name });
  return (await mayReplace(t("backup.restore"), name, check)) && call("restore", { data: source });
}

/** Gives the number of games that were restored, if any restoring was done.
 * @type {(source: Source, signal: AbortSignal) => Promise<number | undefined>} */
export async function restore(source, signal) {
  const restored = await checkAndReplace(source, signal);
  if (!restored) return undefined;
  await listChildren(); // So that this device's own copy of them is true.
  return restored.games;
}

/** @typedef {(source: Source) => unknown} OnRestore */

/** @type {(latest: KeptCopy | undefined, onRestore: OnRestore) => HTMLElement | false} */
const undoOffer = (latest, onRestore) =>
  latest?.before === "restore" &&
  Date.now() / 1000 - latest.made < UNDO_OFFERED &&
  h(
    "div",
    { class: "undo-offer", key: "undo" },
    h("p", { class: "small" }, t("backup.undo.about", { date: dated(latest.made) })),
    actions(button(t("backup.undo"), () => onRestore(latest))),
  );

/** @type {(kept: KeptCopy, onRestore: OnRestore) => HTMLElement} */
function copyLine(kept, onRestore) {
  const remove = async () =>
    (await grownUp(t("copies.sure"))) && call("delete_safety_copies", { copies: [kept.path] });
  return h(
    "li",
    { key: kept.path },
    h("p", { class: "about" }, nameOf(kept)),
    actions(
      button(t("copies.restore"), () => onRestore(kept)),
      button(t("history.delete"), remove),
    ),
  );
}

/** @type {(kept: KeptCopy[], onRestore: OnRestore) => HTMLElement} */
const copiesList = (kept, onRestore) =>
  h(
    "details",
    { key: "copies" },
    h("summary", {}, t("copies.title", { copies: kept.length })),
    h("p", { class: "small" }, t("copies.about")),
    h(
      "ul",
      { class: "games" },
      kept.map((each) => copyLine(each, onRestore)),
    ),
  );

/** @type {(kept: KeptCopy[], restored: number | undefined, onRestore: OnRestore) => HTMLElement} */
export function backupPanel(kept, restored, onRestore) {
  const backups = panel(
    "",
    h("p", { class: "small" }, t(isSite ? "backup.about.site" : "backup.about")),
    actions(button(t("backup.save"), backUp), filePicker(t("backup.restore"), onRestore)),
    h(
      "p",
      { role: "status", class: "outcome" },
      restored !== undefined && t("backup.restored", { count: restored }),
    ),
    undoOffer(kept[0], onRestore),
    kept.length > 0 && copiesList(kept, onRestore),
  );
  backups.classList.add("backups");
  backups.ariaLabel = t("backup.title");
  return backups;
}
