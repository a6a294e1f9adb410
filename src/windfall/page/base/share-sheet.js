// Saving a file from Apple's Home Screen app, where a download link is unreliable.

import { answer, openDialog } from "./dialogs.js";
import { button, h } from "./dom.js";
import { verbatim } from "./verbatim.js";
import { t } from "./words.js";

const CANCELLED = "AbortError";

/** On an iPhone or iPad, which may call itself a Mac. A real Mac's share sheet saves no file. */
const isHomeScreenApp = () =>
  Reflect.get(navigator, "standalone") &&
  (navigator.maxTouchPoints > 0 || !navigator.platform.startsWith("Mac"));

/** Gives the name of the error, or "" if the file was shared.
 * @type {(file: File) => Promise<string>} */
const openSheet = (file) =>
  navigator.share({ files: [file] }).then(
    () => "",
    ({ name }) => name,
  );

/** The sheet opens only in a gesture, and the first is gone by the time a slow file is made.
 * @type {(file: File) => Promise<string>} */
async function askForTap(file) {
  let failure = Promise.resolve(CANCELLED);
  function save() {
    failure = openSheet(file);
    dialog.close();
  }
  const buttons = [
    button(t("cancel"), () => dialog.close()),
    button(t("file.save"), save, { kind: "go" }),
  ];
  const dialog = openDialog(t("file.ready"), [
    h("p", {}, verbatim(file.name)),
    h("div", { class: "actions" }, buttons),
  ]);
  await answer(dialog);
  return failure;
}

/** False if it was cancelled. Undefined if the sheet cannot take this file, which must then be
 * saved another way. @type {(file: File) => Promise<boolean | undefined>} */
export async function offerInSheet(file) {
  if (!isHomeScreenApp() || !navigator.canShare?.({ files: [file] })) return undefined;
  let failure = await openSheet(file);
  if (failure === "NotAllowedError") failure = await askForTap(file);
  return failure && failure !== CANCELLED ? undefined : !failure;
}
