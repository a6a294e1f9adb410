// From format 1 of what a browser remembers to format 2. This imports nothing, so that no later
// change to the page alters what it does.

/** So many fit in the body of one request. */
const PUZZLES_AT_ONCE = 200;
const LONGEST_NAME = 60;
/** A browser with any of these has been someone's at Orchard, even if it has no name. */
const SIGNS_OF_A_PLAYER = ["name", "puzzles", "par", "played.orchard"];

/** @type {(value: unknown) => [string, unknown][]} */
const entriesOf = (value) => (value && typeof value === "object" ? Object.entries(value) : []);

/** The profile and the puzzles belong in the database. They wait under `unadopted`, as the
 * arguments of each `adopt_player`. The profile is first, since its name has the right capitals.
 * @param {Map<string, any>} values */
function setPlayersAside(values) {
  if (!SIGNS_OF_A_PLAYER.some((key) => values.has(key))) return;
  const typed = values.get("name");
  const profile = typeof typed === "string" ? [...typed].slice(0, LONGEST_NAME).join("") : "";
  const requests = [{ name: profile, progress: {}, chosen: true }];
  for (const [name, progress] of entriesOf(values.get("puzzles"))) {
    const sound = entriesOf(progress).filter(
      ([puzzle, how]) =>
        typeof how === "string" && /^[\w/]{1,32} \w{1,5}$/.test(`${puzzle} ${how}`),
    );
    while (sound.length) {
      const some = Object.fromEntries(sound.splice(0, PUZZLES_AT_ONCE));
      requests.push({ name, progress: some, chosen: false });
    }
  }
  values.set("unadopted", { ...requests });
  values.delete("name");
  values.delete("puzzles");
}

/** Changes the values in place. Any of them may be damaged. @param {Map<string, any>} values */
export function upgrade(values) {
  setPlayersAside(values);
  for (const key of [...values.keys()]) if (key.startsWith("roles.")) values.delete(key);
}
