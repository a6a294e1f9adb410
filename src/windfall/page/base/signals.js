// Parts of a screen that end before the screen does.

/** It aborts with its parent, or sooner. @type {(parent: AbortSignal) => AbortController} */
export function childOf(parent) {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}
