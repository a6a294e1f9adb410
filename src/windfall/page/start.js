// Loads the page, or says why it cannot. This is a classic script in old syntax, so that any
// browser runs it. Its messages are in index.html, since the page's words may never arrive.

// biome-ignore-all lint/complexity/useArrowFunction: old browsers must be able to read this file
(function () {
  const LONGEST_WAIT = 60000;
  const main = document.createElement("script");
  const isSite = document.documentElement.getAttribute("data-backend") === "worker";
  // As site/storage-name.js has it. base/storage.js reads it.
  const storage = isSite
    ? "windfall ".concat(location.pathname.replace(/[^/]*$/, " "))
    : "windfall.";
  document.documentElement.setAttribute("data-storage", storage);

  /** Does nothing once a screen has taken the messages' place. @param {string} id */
  function say(id) {
    const message = document.getElementById(id);
    const starting = document.getElementById("starting");
    if (!message || !starting || starting.hidden) return;
    starting.hidden = true;
    message.hidden = false;
    const again = /** @type {HTMLElement} */ (document.getElementById("again"));
    again.hidden = id !== "not-started";
    again.onclick = function () {
      location.reload();
    };
  }

  function pickedLanguage() {
    try {
      const prefix = localStorage.getItem(storage.concat("format")) ? storage : "windfall.";
      const newer = Number(localStorage.getItem(prefix.concat("format"))) > 2;
      return newer ? "" : JSON.parse(localStorage.getItem(prefix.concat("language")) || '""');
    } catch (_) {
      return "";
    }
  }

  /** The first that the messages come in: the one picked here, or one that the browser prefers. */
  function chooseLanguage() {
    const versions = document.querySelectorAll(".start p > [lang], #again > [lang]");
    /** @type {HTMLElement[]} */
    const messages = Array.prototype.slice.call(versions);
    const offered = messages.map(function (message) {
      return message.lang;
    });
    const language = [pickedLanguage()]
      .concat(navigator.languages || navigator.language, "en")
      .map(function (tag) {
        return String(tag).toLowerCase().split("-")[0];
      })
      .filter(function (code) {
        return offered.indexOf(code) >= 0;
      })[0];
    document.documentElement.lang = language;
    messages.forEach(function (message) {
      message.hidden = message.lang !== language;
    });
  }

  function hasModuleWorkers() {
    let has = false;
    const options = Object.defineProperty({}, "type", {
      get: function () {
        has = true;
        throw new Error("Being asked is enough: start no worker.");
      },
    });
    try {
      new Worker("", options).terminate();
    } catch (_) {}
    return has;
  }

  /** What the styles cannot do without. Container units are the last that Safari got, in 16. */
  function laysOut() {
    const needs = ["(width: 1cqw)", "(height: 1dvh)", "(overflow: clip)", "selector(:has(a))"];
    return "CSSLayerBlockRule" in window && CSS.supports(needs.join(" and "));
  }

  function runsPython() {
    // The smallest module that names a SIMD type. Safari has had SIMD since 16.4.
    const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
    // Where WebAssembly is switched off, the page itself says so, and can check the device.
    const isOff = typeof WebAssembly !== "object";
    return (isOff || WebAssembly.validate(new Uint8Array(simd))) && hasModuleWorkers();
  }

  chooseLanguage();
  const modern =
    "noModule" in main && "AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype;
  if (location.protocol === "file:") return say("from-file");
  if (!modern || !laysOut() || (isSite && !("DecompressionStream" in window && runsPython())))
    return say("too-old");

  addEventListener("error", function (event) {
    // JSON that is cut short is a SyntaxError too, and no fault of the browser's.
    const unread = event.error instanceof SyntaxError && !/JSON|pattern/.test(event.message);
    say(unread ? "too-old" : "not-started");
  });
  main.onerror = function () {
    say("not-started");
  };
  setTimeout(main.onerror, LONGEST_WAIT);
  main.type = "module";
  main.src = new URL(
    isSite ? "shell/site-entry.js" : "shell/main.js",
    /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href,
  ).href;
  document.head.appendChild(main);
})();
