// The least of a browser that the page's modules need in order to load.

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, String(value)),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
}

const nothing = () => {};
const globals = {
  window: globalThis,
  addEventListener: nothing,
  document: {
    documentElement: { dataset: {} },
    addEventListener: nothing,
    getElementById: nothing,
  },
  history: { state: null, replaceState: nothing },
  location: new URL("http://127.0.0.1/"),
  navigator: { languages: ["en"] },
  matchMedia: () => ({ matches: false, addEventListener: nothing }),
  localStorage: storage(),
  sessionStorage: storage(),
  BroadcastChannel: class {
    addEventListener = nothing;
    postMessage = nothing;
  },
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}
