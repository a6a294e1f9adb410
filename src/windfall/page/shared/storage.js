// What this browser remembers. Some browsers refuse storage, and then it lasts for the visit.

/** @type {Map<string, unknown>} */
const thisVisit = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`windfall.${key}`) ?? "");
  } catch {
    return /** @type {T | undefined} */ (thisVisit.get(key)) ?? otherwise;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`windfall.${key}`, JSON.stringify(value));
  } catch {
    thisVisit.set(key, value);
  }
}
