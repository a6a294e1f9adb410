// The dashboard names idle children. So a tab that has shown a class's projector shows that in its
// place, whether Back, a reload or a link leads there, until the teacher says otherwise.

const KEY = "windfall.projecting";

/** For a browser that stores nothing. */
let projecting = "";

/** @param {string} id A class's, or empty for none. */
export function setProjecting(id) {
  projecting = id;
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // It lasts until a reload.
  }
}

/** @param {string} id */
export function isProjecting(id) {
  try {
    return (projecting || sessionStorage.getItem(KEY)) === id;
  } catch {
    return false;
  }
}
