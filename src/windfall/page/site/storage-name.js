// Copies of the site under one origin share its storage, so each names its own after its folder.

/** The name of this copy's games in IndexedDB, and the start of any other name that it stores or
 * listens under: add a space and a word. A worker may import this. */
export const STORAGE_NAME = `windfall ${new URL("../../", import.meta.url).pathname}`;
