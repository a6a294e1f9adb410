"""Takes a site's storage out of one browser and into another, with none of the site's code."""

import json
import lzma

from tests.released.pins import read

BLOCKS = "site-blocks.json.xz"

_ANSWER = """(asked) => new Promise((resolve, reject) => {
    asked.onsuccess = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
})"""

_READ = f"""async () => {{
    const answer = {_ANSWER};
    const database = await answer(indexedDB.open("windfall"));
    const reading = database.transaction(["head", "blocks"]);
    const head = await answer(reading.objectStore("head").get(0));
    const blocks = await answer(reading.objectStore("blocks").getAll());
    database.close();
    const text = (bytes) => btoa(String.fromCharCode(...bytes));
    return {{ head, blocks: blocks.map((block) => ({{ ...block, bytes: text(block.bytes) }})) }};
}}"""

_WRITE = f"""async ([stored, {{ head, blocks }}]) => {{
    Object.assign(localStorage, stored);
    const opening = indexedDB.open("windfall", 1);
    opening.onupgradeneeded = () => {{
        opening.result.createObjectStore("head").put(head, 0);
        const store = opening.result.createObjectStore("blocks", {{ keyPath: "number" }});
        store.createIndex("revision", "revision");
        const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
        for (const block of blocks) store.put({{ ...block, bytes: bytes(block.bytes) }});
    }};
    (await ({_ANSWER})(opening)).close();
}}"""


def read_blocks(page):
    return page.evaluate(_READ)


def load_site_storage(page, release):
    """The page must be at the site's origin, in a browser that has never opened the site."""
    blocks = json.loads(lzma.decompress((release / BLOCKS).read_bytes()))
    page.evaluate(_WRITE, [read(release, "site.json"), blocks])
