// Start-up and routing. The address after `#/` names a screen, which loads when it is needed.

import { mended } from "../base/address.js";
import { isHeld, settleAt } from "../base/back-button.js";
import { isSite, useBackend } from "../base/backend.js";
import { clearCommentary } from "../base/commentary.js";
import { notice } from "../base/dialogs.js";
import { button, h, useSaver } from "../base/dom.js";
import { guardAgainstDoubleTaps } from "../base/double-taps.js";
import { takeKeyFromAddress } from "../base/host-key.js";
import { loadLanguage } from "../base/languages.js";
import { actions, panel, showPage } from "../base/page.js";
import { englishDetail, NOT_RUNNING, Refusal, waysOn } from "../base/refusal.js";
import { followScanning } from "../base/scanning.js";
import { offerInSheet } from "../base/share-sheet.js";
import { storageKey } from "../base/storage.js";
import { followTextSize } from "../base/text-size.js";
import { isView, redrawAll } from "../base/view.js";
import { t } from "../base/words.js";
import { addGames } from "../table/catalogue.js";
import { GAMES, loadScreen } from "./contents.js";

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

function nameTab() {
  const page = root.querySelector("h1")?.textContent ?? "";
  document.title = /^#\/[^?/]/.test(location.hash) ? t("page.title", { page }) : t("windfall");
}

async function route() {
  if (isHeld()) return;
  settleAt(location.hash && mended(location.hash));
  takeKeyFromAddress();
  leaving.abort();
  leaving = new AbortController();
  clearCommentary();
  // The old screen stays in sight while the next one loads, but its buttons have had their turn.
  for (const old of root.children) old.setAttribute("inert", "");
  const [address, query] = location.hash.slice(2).split("?");
  const [name, ...path] = address.split("/");
  const visit = { root, path, query: new URLSearchParams(query), signal: leaving.signal };
  try {
    await (await loadScreen(name)).show({ ...visit, path: path.map(decodeURIComponent) });
  } catch (error) {
    if (visit.signal.aborted) return;
    const home = actions(button(t("error.home"), "#/", { icon: "home", kind: "go big" }));
    const reason = h("p", { role: "alert" }, explain(error));
    showPage(visit, t("error.title"), [panel("", reason, helpWith(error), name && home)]);
  }
  nameTab();
  if (!root.contains(document.activeElement)) root.querySelector("h1")?.focus();
  scrollTo(0, 0);
}

/** A screen that is no view, such as a board, starts afresh in a new language. */
async function translate() {
  if (!isView(root)) return route();
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  await redrawAll();
  nameTab();
}

/** How each browser words a module or file that it could not fetch. @param {unknown} error */
const isUndownloaded = (error) =>
  isSite &&
  error instanceof TypeError &&
  /to fetch|imported module|module script|^Load failed/.test(error.message);

/** @param {unknown} error */
const helpWith = (error) =>
  isUndownloaded(error) || (error instanceof Refusal && error.status === NOT_RUNNING)
    ? h("div", { class: "actions ways-on" }, waysOn())
    : englishDetail(error);

/** @type {(error: unknown) => string} */
function explain(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof URIError) return t("error.address");
  if (isUndownloaded(error)) return t("site.failed.download");
  console.error(error);
  return t("error.page");
}

/** A button's failure comes here, so that no action fails in silence.
 * @type {(event: Event, error: unknown) => void} */
function report(event, error) {
  if (!error) return;
  event.preventDefault();
  if (!(error instanceof DOMException && error.name === "AbortError"))
    notice(t("error.title"), explain(error), helpWith(error));
}

useBackend(
  isSite
    ? import("../site/backend.js").then((module) => module.workerBackend)
    : import("../base/http.js").then((module) => module.httpBackend),
);
addGames(GAMES);
followTextSize();
useSaver(offerInSheet);
await loadLanguage();
followScanning();
guardAgainstDoubleTaps();
addEventListener("unhandledrejection", (event) => report(event, event.reason));
addEventListener("error", (event) => report(event, event.error));
addEventListener("hashchange", route);
// A browser may bring a page back just as it was left, with the grown-ups' gate passed.
addEventListener("pageshow", ({ persisted }) => persisted && route());
addEventListener("windfall.translated", translate);
addEventListener("storage", ({ key }) => {
  if (key === storageKey("language")) loadLanguage().then(translate);
  if (key === storageKey("scanning")) followScanning();
});
route();
