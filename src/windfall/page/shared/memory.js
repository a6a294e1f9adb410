// What this browser remembers. Some browsers refuse storage, and then it lasts for the visit.

/** @type {Map<string, any>} */
const thisVisit = new Map();

/** @type {<T>(key: string, otherwise: T) => T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`windfall.${key}`) ?? "");
  } catch {
    return thisVisit.get(key) ?? otherwise;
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
