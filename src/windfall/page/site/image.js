// An image of Python's memory once it has started. Loading one is several times quicker than
// starting. It is too large to send, so each device makes its own, and can do without.

const CACHE = "windfall-python-1";
/** No other version may load it, nor a Python of another kind, which has another trampoline.
 * @type {(kind: string) => string} */
const nameOf = (kind) => new URL(`../runtime/memory-${kind}`, import.meta.url).href;
const SITE = new URL("../../", import.meta.url).href;

/** @type {(kind: string) => Promise<ArrayBuffer | undefined>} */
export async function keptImage(kind) {
  try {
    return await (await caches.match(nameOf(kind), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** In place of any other version's. With no image, only forgets those.
 * @type {(image?: {kind: string, bytes: Uint8Array<ArrayBuffer>}) => Promise<void>} */
export async function keepImage(image) {
  try {
    const cache = await caches.open(CACHE);
    for (const { url } of await cache.keys())
      if (new URL("../../", url).href === SITE) await cache.delete(url);
    if (image) await cache.put(nameOf(image.kind), new Response(image.bytes));
  } catch {
    // Storage is full or blocked, and the next launch is only slower.
  }
}

/** Pyodide restores an image with one `set`. Nearly half of it is zeros, and memory that is never
 * written costs nothing, so this makes the next `set` write only what differs.
 * @param {Int8Array} memory */
export function restoreSparsely(memory) {
  memory.set = (/** @type {Uint8Array} */ image) => {
    Reflect.deleteProperty(memory, "set");
    const from = new Int32Array(image.buffer, image.byteOffset, image.length / 4);
    const to = new Int32Array(memory.buffer, 0, from.length);
    for (let n = 0; n < from.length; n++) if (to[n] !== from[n]) to[n] = from[n];
  };
}
