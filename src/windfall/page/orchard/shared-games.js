// Apart from stakes.js, so that an ending can read it without waiting.

/** Whether each game is on a shared deal, which never changes. Its table asks on opening.
 * @type {Map<string, boolean>} */
export const shared = new Map();
