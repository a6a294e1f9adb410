// Everything in one file, and back again.

import { listChildren } from "../children/known.js";
import { call, isSite } from "../shared/backend.js";
import { grownUp, openDialog } from "../shared/dialogs.js";
import { button, filePicker, fill, h, saveFile } from "../shared/dom.js";
import { actions, panel } from "../shared/page.js";
import { t } from "../shared/words.js";

const backUp = async () => saveFile(await call("back_up", {}));

/** @type {(name: string) => Promise<boolean>} */
function mayReplace(name) {
  const dialog = openDialog(t("backup.restore"), [
    h("p", {}, t("backup.sure", { name })),
    actions(
      button(t("cancel"), () => dialog.close()),
      button(t("backup.first"), backUp),
      button(t("backup.replace"), () => dialog.close("yes"), { kind: "danger" }),
    ),
  ]);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" && grownUp())),
  );
}

/** @param {() => Promise<void>} onRestored */
export function backupPanel(onRestored) {
  const status = h("p", { role: "status", class: "outcome" });
  const picker = filePicker(t("backup.restore"), async (data) => {
    fill(status);
    if (!(await mayReplace(data.name))) return;
    const { games } = await call("restore", { data });
    await Promise.all([onRestored(), listChildren()]);
    fill(status, t("backup.restored", { count: games }));
    status.scrollIntoView({ block: "center" });
  });
  return panel(
    t("backup.title"),
    h("p", {}, t(isSite ? "backup.about.site" : "backup.about")),
    actions(button(t("backup.save"), backUp), picker),
    status,
  );
}
