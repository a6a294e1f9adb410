// Everything in one file, and back again. What a restore replaces is kept, so it can be undone.

import { call, isSite } from "../base/backend.js";
import { banner } from "../base/banners.js";
import { answer, grownUp, openDialog } from "../base/dialogs.js";
import { button, filePicker, h, saveFile } from "../base/dom.js";
import { actions, fold } from "../base/page.js";
import { dated, listed, t } from "../base/words.js";
import { copyName } from "../people/deleting.js";
import { listChildren } from "../people/known.js";

/** @import { BackupCheck, Holdings, KeptCopy } from "../base/wire.js" */

/** A backup's file, or a safety copy. @typedef {File | KeptCopy} Source */

/** @param {AbortSignal} signal */
async function backUp(signal) {
  const file = await call("back_up", {});
  if (!(await saveFile(file)) || signal.aborted) return;
  const notice = banner(t("backup.made", { name: file.name }));
  signal.addEventListener("abort", () => notice.remove());
}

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
      button(t("backup.replace"), () => dialog.close("yes"), { kind: "danger" }),
    ),
  ]);
  return (await answer(dialog)) && grownUp(title);
}

/** What is no sound backup is refused before anything is asked.
 * @param {Source} source @param {AbortSignal} signal */
async function checkAndReplace(source, signal) {
  if ("path" in source) {
    const { path } = source;
    const check = await call("check_kept_copy", { path }, { signal });
    const agreed = await mayReplace(t("copies.restore.title"), copyName(source), check);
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

/** @type {(kept: KeptCopy, onRestore: OnRestore) => HTMLElement} */
function copyLine(kept, onRestore) {
  const remove = async () =>
    (await grownUp(t("copies.sure"))) && call("delete_safety_copies", { copies: [kept.path] });
  return h(
    "li",
    { key: kept.path },
    h("p", { class: "about" }, copyName(kept)),
    actions(
      button(t("copies.restore"), () => onRestore(kept)),
      button(t("history.delete"), remove, { kind: "plain" }),
    ),
  );
}

/** @type {(kept: KeptCopy[], onRestore: OnRestore) => HTMLElement[]} */
const copiesList = (kept, onRestore) => [
  h("h2", {}, t("copies.title", { copies: kept.length })),
  h("p", { class: "small" }, t("copies.about")),
  h(
    "ul",
    { class: "games copies" },
    kept.map((each) => copyLine(each, onRestore)),
  ),
];

/** @type {(kept: KeptCopy[], open: boolean, signal: AbortSignal, onRestore: OnRestore, onImport: (file: File) => unknown) => HTMLElement} */
export const backupPanel = (kept, open, signal, onRestore, onImport) =>
  fold(
    t("backup.title"),
    [
      h("p", { class: "small" }, t(isSite ? "backup.about.site" : "backup.about")),
      actions(
        button(t("backup.save"), () => backUp(signal)),
        filePicker(t("backup.restore"), onRestore),
        filePicker(t("history.import"), onImport),
      ),
      ...(kept.length ? copiesList(kept, onRestore) : []),
    ],
    { open },
  );
