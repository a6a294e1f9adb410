// Everything in one file, and back again.

import { call, isSite } from "../base/backend.js";
import { answer, grownUp, openDialog } from "../base/dialogs.js";
import { button, filePicker, h, saveFile } from "../base/dom.js";
import { actions, panel } from "../base/page.js";
import { dated, listed, t } from "../base/words.js";
import { listChildren } from "../people/known.js";

const backUp = async () => saveFile(await call("back_up", {}));

/** @type {(title: string, holdings: import("../base/wire.js").Holdings) => HTMLElement} */
function told(title, { last_played, ...counts }) {
  const parts = Object.entries(counts).flatMap(([what, count]) =>
    count ? [t(`backup.${what}`, { count })] : [],
  );
  return h(
    "section",
    { class: "holdings" },
    h("h3", {}, title),
    h("p", {}, listed(parts) || t("backup.nothing")),
    last_played !== null &&
      h("p", { class: "small" }, t("backup.latest", { date: dated(last_played) })),
  );
}

/** A file that is no sound backup is refused before anything is asked.
 * @type {(data: File, signal: AbortSignal) => Promise<boolean>} */
async function mayReplace(data, signal) {
  const { backup, here } = await call("check_backup", { data }, { signal });
  const dialog = openDialog(t("backup.restore"), [
    told(t("backup.holds", { name: data.name }), backup),
    told(t("backup.here"), here),
    actions(
      button(t("cancel"), () => dialog.close()),
      button(t("backup.first"), backUp),
      button(t("backup.replace"), () => dialog.close("yes"), { kind: "danger" }),
    ),
  ]);
  return (await answer(dialog)) && grownUp();
}

/** Gives the number of games that were restored, if any restoring was done.
 * @type {(data: File, signal: AbortSignal) => Promise<number | undefined>} */
export async function restore(data, signal) {
  if (!(await mayReplace(data, signal))) return undefined;
  const { games } = await call("restore", { data });
  await listChildren(); // So that this device's own copy of them is true.
  return games;
}

/** @type {(restored: number | undefined, onFile: (data: File) => unknown) => HTMLElement} */
export function backupPanel(restored, onFile) {
  const backups = panel(
    "",
    h("p", { class: "small" }, t(isSite ? "backup.about.site" : "backup.about")),
    actions(button(t("backup.save"), backUp), filePicker(t("backup.restore"), onFile)),
    h(
      "p",
      { role: "status", class: "outcome" },
      restored !== undefined && t("backup.restored", { count: restored }),
    ),
  );
  backups.classList.add("backups");
  backups.ariaLabel = t("backup.title");
  return backups;
}
