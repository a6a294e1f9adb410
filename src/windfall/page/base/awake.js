// Keeping the screen on while people watch it without touching it.

/** Until the signal is aborted. Over plain HTTP there is no lock, and a low battery may refuse one.
 * @param {AbortSignal} signal */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  async function take() {
    if (asking || signal.aborted || document.hidden || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) lock?.release();
  }
  signal.addEventListener("abort", () => lock?.release());
  // A hidden page loses its lock, and Safari may grant the next one only in a gesture.
  for (const name of ["visibilitychange", "pointerup", "keyup"])
    document.addEventListener(name, take, { signal, capture: true });
  take();
}
