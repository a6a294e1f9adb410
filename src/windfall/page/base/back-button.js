// The browser's Back and Forward, which a screen may put behind a question.
// A page cannot refuse either. It can only walk back to where it was, and ask there.

/** @typedef {{isShut: () => boolean, ask: () => Promise<boolean>, signal: AbortSignal}} Guard */

/** @type {Guard | undefined} */
let guard;
/** The number of the shown screen's entry in the history. A later entry has a higher one. */
let shown = 0;
/** Which way the user tried to go: -1, 1, or 0 for neither. */
let tried = 0;
let allowed = false;

/** While `isShut`, Back and Forward leave this screen only if `ask` says so. @param {Guard} next */
export function guardLeaving(next) {
  guard = next;
}

/** @param {Guard} asking @param {number} way */
async function askToGo({ ask, signal }, way) {
  if (!(await ask()) || signal.aborted) return;
  allowed = true;
  history.go(way);
}

/** Whether the screen stays, although the address has changed. Call it at every change. */
export function isHeld() {
  /** A link or a button makes a new entry, which has no number yet. @type {number | undefined} */
  const entry = history.state?.entry;
  if (entry !== undefined && guard && !guard.signal.aborted && !allowed) {
    if (entry === shown && tried) {
      askToGo(guard, tried);
      tried = 0;
      return true;
    }
    if (entry !== shown && guard.isShut()) {
      tried = Math.sign(entry - shown);
      history.go(-tried);
      return true;
    }
  }
  // From the clock, since a page that has just loaded does not know the earlier entries' numbers.
  [shown, tried, allowed] = [entry ?? Math.max(shown + 1, Date.now()), 0, false];
  return false;
}

/** Give the shown screen's entry its number, and its address as it should be. @param {string} hash */
export function settleAt(hash) {
  try {
    history.replaceState({ ...history.state, entry: shown }, "", hash);
  } catch {
    // Safari refuses more than 100 of these in a few seconds.
  }
}
