// An image of Python's memory once it has started. Loading one is several times quicker than
// starting. It is too large to send, so each device makes its own, and can do without.

const CACHE = "windfall-python-1";
/** It is named by this version's folder, so no other version loads it. */
const NAME = new URL("../runtime/memory", import.meta.url).href;
const SITE = new URL("../../", import.meta.url).href;

/** @type {() => Promise<ArrayBuffer | undefined>} */
export async function keptImage() {
  try {
    return await (await caches.match(NAME, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** In place of any other version's. With no image, only forgets those.
 * @type {(image?: Uint8Array<ArrayBuffer>) => Promise<void>} */
export async function keepImage(image) {
  try {
    const cache = await caches.open(CACHE);
    for (const { url } of await cache.keys())
      if (new URL("../../", url).href === SITE) await cache.delete(url);
    if (image) await cache.put(NAME, new Response(image));
  } catch {
    // Storage is full or blocked, and the next launch is only slower.
  }
}
