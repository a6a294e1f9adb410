// The shapes that pass between the router and the screens.

/** @typedef {{root: HTMLElement, path: string[], query: URLSearchParams, signal: AbortSignal}} Visit */

/** Screens by the first word of their address, each loaded when it is needed.
 * @typedef {Record<string, () => Promise<{show: (visit: Visit) => Promise<void>}>>} Screens */

export {};
