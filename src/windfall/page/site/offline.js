// The page's side of the service worker: getting ready for offline use, and taking up an update.

import { VERSION } from "./launch-log.js";

/** The longest that a first visit waits for the service worker, in milliseconds. */
const PATIENCE = 3000;
const RETRY_AFTER = 30_000;

/** False on plain HTTP, and where the browser blocks service workers. */
export let canWorkOffline = false;

/** Whether every file is on this device. `windfall.offline` is dispatched when that changes. */
export let isStored = false;

/** @param {boolean} stored */
function noteStored(stored) {
  if (stored === isStored) return;
  isStored = stored;
  dispatchEvent(new Event("windfall.offline"));
  if (stored) learnRedirect();
}

/** No service worker may answer for this address without its last slash. But a browser that has
 * seen the host redirect it remembers that, offline too. */
function learnRedirect() {
  const bare = new URL(".", location.href).pathname.slice(0, -1);
  if (bare) fetch(location.origin + bare, { redirect: "manual" }).catch(ignore);
}

const atHome = () => ["", "#", "#/"].includes(location.hash);
const ignore = () => {};

/** Resolves when the page may load. It never rejects: the games play without a service worker. */
export function startServiceWorker() {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([register().catch(ignore), late]);
}

async function register() {
  const workers = navigator.serviceWorker;
  const known = await workers.getRegistration();
  // Another site's service worker may cover this address too.
  const installed = known?.scope === new URL(".", location.href).href && known.active;
  const registration = installed ? known : await workers.register("service-worker.js");
  if (!registration.active)
    await new Promise((resolve) => {
      workers.addEventListener("controllerchange", resolve);
      // A page that came without its last slash is never controlled.
      const first = registration.installing ?? registration.waiting;
      first?.addEventListener("statechange", () => first.state === "activated" && resolve(first));
    });
  canWorkOffline = true;
  follow(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  let outdated = false;
  let retry = 0;

  /** The home page is the one place where a reload loses nothing. */
  function takeUpdate() {
    if (!atHome() || document.querySelector("dialog[open]")) return;
    if (outdated) location.reload();
    else if (registration.waiting) registration.active?.postMessage({ ask: "hand over" });
  }

  function catchUp() {
    registration.active?.postMessage({ ask: "store", version: VERSION });
    takeUpdate();
  }

  // An installed app may stay open for weeks, and a browser looks for updates only as it loads one.
  function wake() {
    if (!document.hidden) registration.update().catch(ignore);
    catchUp();
  }

  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    if (data.active) {
      outdated = data.active !== VERSION;
      // This page may have come from the host, ahead of its worker.
      if (outdated) takeUpdate();
      else catchUp();
    } else if (data.version === VERSION) {
      noteStored(data.stored);
      clearTimeout(retry);
      if (!data.stored) retry = setTimeout(wake, RETRY_AFTER);
    }
  });
  const awaitUpdate = () => registration.installing?.addEventListener("statechange", takeUpdate);
  registration.addEventListener("updatefound", awaitUpdate);
  awaitUpdate();
  addEventListener("close", takeUpdate, { capture: true });
  workers.startMessages();
  const main = /** @type {Element} */ (document.querySelector("main"));
  // Once it is drawn, the home page asks for no more files, which would put an update off.
  const home = new MutationObserver(() => main.querySelector(".home:not([inert])") && catchUp());
  home.observe(main, { childList: true });
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  takeUpdate();
  // The first screen has the connection to itself.
  if (!main.querySelector(".start")) return wake();
  const firstScreen = new MutationObserver(() => {
    firstScreen.disconnect();
    wake();
  });
  firstScreen.observe(main, { childList: true });
}
