// The page's side of the service worker: getting ready for offline use, and taking up an update.

/** The longest that a first visit waits for the service worker, in milliseconds. */
const PATIENCE = 3000;
const VERSION = new URL("..", import.meta.url).pathname.split("/").at(-2);

/** False on plain HTTP, and where the browser blocks service workers. */
export let canWorkOffline = false;

let markReady = () => {};
/** Resolves once every file is stored on this device. @type {Promise<void>} */
export const readyOffline = new Promise((resolve) => {
  markReady = resolve;
});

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
    await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  canWorkOffline = true;
  follow(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  let outdated = false;

  /** The home page is the one place where a reload loses nothing. */
  function takeUpdate() {
    if (!atHome()) return;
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
    if (data.stored === VERSION) markReady();
    if (data.active && data.active !== VERSION) {
      outdated = true;
      takeUpdate();
    }
  });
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
