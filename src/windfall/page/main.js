// Start-up and routing. The address after `#/` names a screen, which loads when it is needed.

import { clearCommentary } from "./shared/commentary.js";
import { notice } from "./shared/dialogs.js";
import { h } from "./shared/dom.js";
import { remember } from "./shared/memory.js";
import { panel, showPage } from "./shared/page.js";
import { loadWords, t } from "./shared/words.js";

/** @type {Record<string, string>} */
const SCREENS = {
  "": "screens/home",
  new: "screens/setup",
  rules: "screens/rules",
  play: "screens/play",
  replay: "screens/replay",
  history: "screens/history",
  join: "rooms/join",
  room: "rooms/room",
  rooms: "rooms/class",
  codes: "rooms/codes",
  debrief: "games/acorns/debrief",
  review: "games/orchard/review",
  solve: "games/orchard/solve",
  deals: "games/orchard/deals",
  deal: "games/orchard/scoreboard",
  seasons: "games/orchard/seasons",
  season: "games/orchard/season",
  caller: "games/orchard/caller",
  statistics: "games/orchard/statistics",
};

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
let leaving = new AbortController();

async function route() {
  const key = location.hash.match(/^#host=(.+)/)?.[1];
  if (key) {
    remember("host", decodeURIComponent(key));
    history.replaceState(null, "", "#/"); // Keep the key out of bookmarks and screenshots.
  }
  leaving.abort();
  leaving = new AbortController();
  clearCommentary();
  const [address, query] = location.hash.slice(2).split("?");
  const [name, ...path] = address.split("/");
  const visit = { root, path, query: new URLSearchParams(query), signal: leaving.signal };
  try {
    await (await import(`./${SCREENS[Object.hasOwn(SCREENS, name) ? name : ""]}.js`)).show(visit);
  } catch (error) {
    if (visit.signal.aborted) return;
    showPage(visit, t("error.title"), [panel("", h("p", { role: "alert" }, explain(error)))]);
  }
  const heading = root.querySelector("h1");
  document.title = name ? t("page.title", { page: heading?.textContent ?? "" }) : t("windfall");
  if (!root.contains(document.activeElement)) heading?.focus();
  scrollTo(0, 0);
}

/** @type {(error: any) => string} */
function explain(error) {
  if ("status" in error) return error.message;
  console.error(error);
  return t("error.page");
}

/** A button's failure comes here, so that no action fails in silence.
 * @type {(event: Event, error: any) => void} */
function report(event, error) {
  if (!error) return;
  event.preventDefault();
  if (error.name !== "AbortError") notice(t("error.title"), explain(error));
}

await loadWords();
addEventListener("unhandledrejection", (event) => report(event, event.reason));
addEventListener("error", (event) => report(event, event.error));
addEventListener("hashchange", route);
route();
