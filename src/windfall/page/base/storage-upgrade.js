// From format 1 of what a browser remembers to format 2. This imports nothing, so that no later
// change to the page alters what it does.

/** Changes the values in place. Any of them may be damaged. @param {Map<string, any>} values */
export function upgrade(values) {
  for (const key of [...values.keys()]) if (key.startsWith("roles.")) values.delete(key);
}
