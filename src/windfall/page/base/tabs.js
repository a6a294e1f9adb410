// What this browser's tabs tell each other.

const restores = new BroadcastChannel("windfall.restored");

/** After a restore, nothing that another tab shows can be trusted. */
export const tellOfRestore = () => restores.postMessage(null);

/** @type {(listener: () => void) => void} */
export const onRestoreElsewhere = (listener) => restores.addEventListener("message", listener);
