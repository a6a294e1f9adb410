// What eb9b8ac stored for every copy of the site under an origin. Each copy starts from it, so it
// stays until the user deletes the safety copy from before the upgrade, which holds the same.

export const SHARED_NAME = "windfall";

/** @param {unknown} copies The paths of safety copies that have been deleted. */
export function deleteSharedWith(copies) {
  if (![copies].flat().some((path) => String(path).startsWith("before-upgrade"))) return;
  indexedDB.deleteDatabase(SHARED_NAME);
  for (const key of Object.keys(localStorage))
    if (key.startsWith(`${SHARED_NAME}.`)) localStorage.removeItem(key);
}
