// Who plays, and who starts: set-up's model, worked out from the draft and the stored children.
// Nothing here draws or stores, and no function changes what it is given.

import { SQUIRRELS } from "../art/woodland.js";
import { spareSquirrels, squirrelOf, youngestFirst } from "../people/known.js";

/** @import { Child, GameFacts } from "../base/wire.js" */
/** @import { KeptPlace } from "../people/draft.js" */

/** One squirrel's place. Its `role` is "person", "bot" or "nobody". With no `child`, a person is a
 * "guest" or "new". An empty `who` is new too, but nobody has chosen that. Nor has anyone chosen a
 * `standIn`, which is a bot that plays only while there are too few without it.
 * @typedef {{character: string, role: string, who: string, child?: Child, name: string, bot: string, first: boolean, standIn?: boolean}} Place */
/** What there is to choose from. @typedef {{facts: GameFacts, children: Child[]}} Offer */

/** @type {Record<string, KeptPlace>} */
const USUAL = { amelia: { role: "person" } };

/** @type {(places: Place[]) => Place[]} */
export const playing = (places) => places.filter(({ role }) => role !== "nobody");

/** @type {(places: Place[]) => Place[]} */
export const people = (places) => places.filter(({ role }) => role === "person");

/** @type {(places: Place[]) => Place} */
export const starter = (places) =>
  playing(places).find(({ first }) => first) ?? people(places)[0] ?? playing(places)[0];

/** @type {(places: Place[], child: Child) => boolean} */
export const isSeated = (places, { id }) => people(places).some(({ who }) => who === id);

/** @type {(places: Place[], character: string, changes: Partial<Place>) => Place[]} */
export const withPlace = (places, character, changes) =>
  places.map((place) => (place.character === character ? { ...place, ...changes } : place));

/** A child goes to their own squirrel, unless a person has it. A bot there takes the one they leave.
 * @type {(places: Place[], from: string, child: Child) => Place[]} */
function toOwnSquirrel(places, from, child) {
  const to = squirrelOf(child);
  const [mine, theirs] = [from, to].map((character) => places[SQUIRRELS.indexOf(character)]);
  if (theirs.role === "person") return places;
  const left = withPlace(places, from, { ...theirs, character: from });
  return withPlace(left, to, { ...mine, character: to });
}

/** A game never has too few, since a clockwork friend steps in, nor too many: the last steps out.
 * @type {(places: Place[], offer: Offer, except?: string) => Place[]} */
function inRange(places, offer, except) {
  const [seated, { least, most }] = [playing(places), offer.facts.seats];
  const [characters, role] =
    seated.length < least
      ? [spareSquirrels(seated, offer.children), "bot"]
      : [seated.length > most ? seated.map((each) => each.character).reverse() : [], "nobody"];
  const character = characters.find((each) => each !== except);
  return character ? inRange(withPlace(places, character, { role }), offer, except) : places;
}

/** Their children have gone, and no new child is made in their stead while anyone else can play.
 * @type {(places: Place[], left: Place[]) => Place[]} */
function vacated(places, left) {
  const empty = { who: "", child: undefined };
  let now = places;
  for (const { character } of left)
    now = withPlace(now, character, people(now).length > 1 ? { ...empty, role: "nobody" } : empty);
  return now;
}

/** A squirrel that nobody was chosen for is its own child's.
 * @type {(places: Place[], children: Child[]) => Place[]} */
const withOwners = (places, children) =>
  places.map((place) => {
    const child = children.find(
      (each) => squirrelOf(each) === place.character && !isSeated(places, each),
    );
    return child && !place.who ? { ...place, who: child.id, child } : place;
  });

/** @type {(kept: Record<string, KeptPlace> | undefined, offer: Offer) => Place[]} */
export function placesFrom(kept = USUAL, offer) {
  const { facts, children } = offer;
  /** @type {Place[]} */
  let places = SQUIRRELS.map((character) => {
    const { role = "nobody", who = "", name = "", bot = "", first = false } = kept[character] ?? {};
    const child = children.find(({ id }) => id === who);
    const known = facts.bots.includes(bot) ? bot : facts.usual_bot;
    return { character, role, who, child, name, bot: known, first };
  });
  const gone = places.filter(({ who, child }) => !child && !["", "new", "guest"].includes(who));
  places = vacated(places, gone);
  for (const { character, child } of people(places))
    if (child && squirrelOf(child) !== (kept[character].own ?? squirrelOf(child)))
      places = toOwnSquirrel(places, character, child);
  const [one] = people(places);
  if (one && children.length && people(withOwners(places, children)).every(({ who }) => !who))
    places = toOwnSquirrel(places, one.character, children[0]);
  return inRange(withOwners(places, children), offer).map((place, n) =>
    place.role === "bot" && places[n].role !== "bot" ? { ...place, standIn: true } : place,
  );
}

/** All that the draft needs in order to give these places again.
 * @type {(places: Place[]) => Record<string, KeptPlace>} */
export const keptOf = (places) =>
  Object.fromEntries(
    playing(places)
      .filter(({ standIn, first }) => first || !standIn)
      .map(({ character, role, who, child, name, bot, first }) => {
        const person = child
          ? { who, own: squirrelOf(child) }
          : { who: who || (name && "new"), name };
        return [
          character,
          { role, ...(role === "bot" ? { bot } : person), ...(first && { first }) },
        ];
      }),
  );

/** @type {(places: Place[], character: string, role: string, offer: Offer) => Place[]} */
export function withRole(places, character, role, offer) {
  const who = places[SQUIRRELS.indexOf(character)].who || (offer.children.length ? "new" : "");
  return inRange(withPlace(places, character, { role, who, standIn: false }), offer, character);
}

/** A child has one place, so they leave any other.
 * @type {(places: Place[], character: string, who: string, offer: Offer) => Place[]} */
export function withWho(places, character, who, offer) {
  const child = offer.children.find(({ id }) => id === who);
  const left = people(places).filter(
    (place) => child && place.who === who && place.character !== character,
  );
  const seated = withPlace(places, character, { who, child, ...(child && { name: "" }) });
  return inRange(vacated(seated, left), offer);
}

/** What a place's list shows: "nobody", "bot:" and a bot's name, or `who`. @param {Place} place */
export const chosenAt = ({ role, who, bot }) =>
  ({ nobody: "nobody", bot: `bot:${bot}` })[role] ?? (who || "new");

/** @type {(places: Place[], character: string, chosen: string, offer: Offer) => Place[]} */
export function withChosen(places, character, chosen, offer) {
  const [kind, bot] = chosen.split(":");
  if (bot) return withPlace(withRole(places, character, kind, offer), character, { bot });
  if (kind === "nobody") return withRole(places, character, kind, offer);
  return withWho(withRole(places, character, "person", offer), character, chosen, offer);
}

/** @type {(places: Place[], character: string) => Place[]} */
export const withStarter = (places, character) =>
  places.map((place) => ({ ...place, first: place.character === character }));

/** @type {(place: Place) => boolean} */
export const isNew = ({ role, child, who }) => role === "person" && !child && who !== "guest";

/** @type {(places: Place[], game: string) => Record<string, unknown> | undefined} */
export function levelAt(places, game) {
  const children = people(places).filter(({ who }) => who !== "guest");
  return youngestFirst(children, game)[0]?.child?.levels[game];
}

/** As `open_table` takes them. With no name typed, a squirrel is the same child as last time.
 * @param {Place[]} places @param {Offer} offer */
export function seatsOf(places, { children }) {
  const unnamed = children.filter((child) => !child.name && !isSeated(places, child));
  /** @param {Place} place */
  function childAt(place) {
    if (!isNew(place)) return (place.role === "person" && place.child?.id) || null;
    const same = unnamed.find(({ character }) => character === place.character);
    return (!place.name.trim() && same?.id) || "new";
  }
  return {
    seats: playing(places).map(({ character, role, name, bot }) =>
      role === "bot" ? { character, bot } : { character, name },
    ),
    children: playing(places).map(childAt),
  };
}
