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

const SQUIRRELS = ["amelia", "emily", "jack", "oliver"];
const USUAL_ROLES = ["person", "nobody", "bot", "nobody"];

/** Format 1 had each squirrel's role in a list of its own, and could hold bots alone.
 * @param {unknown} roles @param {any} draft */
function placesOf(roles, draft) {
  const meant = Array.isArray(roles) && roles.includes("person") ? roles : USUAL_ROLES;
  const places = SQUIRRELS.flatMap((character, n) => {
    const { who = "", name = "", bot } = draft.places?.[character] ?? {};
    const person = { who: who === "new" && !name ? "" : String(who), name: String(name) };
    const place = { role: meant[n], ...(meant[n] === "bot" ? { bot } : person) };
    const first = draft.first === character && { first: true };
    return ["person", "bot"].includes(meant[n]) ? [[character, { ...place, ...first }]] : [];
  });
  return Object.fromEntries(places);
}

/** Format 1 had the text of each control. @param {Record<string, unknown>} answers */
function choicesOf(answers) {
  /** @type {(keys: string[], value?: boolean) => object} */
  const filled = (keys, value) =>
    Object.fromEntries(
      keys.filter((key) => answers[key]).map((key) => [key, value ?? answers[key]]),
    );
  const options = {
    ...filled(["path", "head_start", "ones", "twos", "fives", "cards"]),
    ...filled(["fair_start"], true),
    ...(answers.level === "advanced" && { advanced: true }),
    ...(answers.play_out ? { ending: "play-out" } : {}),
  };
  return { options, settings: filled(["helper", "sorted", "harvest", "tips"], true) };
}

/** @param {Map<string, any>} values */
function upgradeDrafts(values) {
  for (const game of ["little-orchard", "acorns", "orchard"]) {
    const [roles, draft] = [values.get(`roles.${game}`), values.get(`draft.${game}`)];
    values.delete(`roles.${game}`);
    // One that has `options` was upgraded by a browser that stopped half-way.
    if (!(roles || draft) || draft?.options) continue;
    const places = game === "orchard" ? undefined : placesOf(roles, draft ?? {});
    values.set(`draft.${game}`, { places, ...choicesOf(draft?.answers ?? {}) });
  }
}

/** Format 1 kept a room's tokens by their places' ids, and a class's under `own`. The page finds
 * out which member each one holds.
 * @param {Map<string, any>} values */
function upgradeTickets(values) {
  for (const [key, held] of [...values]) {
    const [, id] = /^(?:room|class)\.(.+)$/.exec(key) ?? [];
    if (!id) continue;
    const texts = entriesOf(held).filter(([, token]) => token && typeof token === "string");
    const { watch, invitation = watch ?? "", ...own } = Object.fromEntries(texts);
    const tokens = [...new Set(Object.values(own))].map((token) => ({ token, device: "" }));
    values.set(`lobby.${id}`, { invitation, tokens });
    values.delete(key);
  }
  for (const kind of ["room", "class"]) {
    const id = values.get(kind);
    if (id && typeof id === "string") values.set("lobby", { id, is_class: kind === "class" });
    values.delete(kind);
  }
}

/** Changes the values in place. Any of them may be damaged. @param {Map<string, any>} values */
export function upgrade(values) {
  setPlayersAside(values);
  upgradeDrafts(values);
  upgradeTickets(values);
}
