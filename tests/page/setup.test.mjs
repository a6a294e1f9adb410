import "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { useBackend } from "../../src/windfall/page/base/backend.js";
import { upgrade } from "../../src/windfall/page/base/storage-upgrade.js";
import * as lineup from "../../src/windfall/page/children/lineup.js";
import acorns from "../../src/windfall/page/games/acorns/index.js";
import little from "../../src/windfall/page/games/little-orchard/index.js";
import { draftOf, keepDraft } from "../../src/windfall/page/people/draft.js";
import { listChildren } from "../../src/windfall/page/people/known.js";
import * as choices from "../../src/windfall/page/shell/choices.js";
import * as seating from "../../src/windfall/page/shell/seating.js";
import { Setup } from "../../src/windfall/page/shell/setup-state.js";

const LITTLE = "little-orchard";
const range = (least, most) => ({ least, most });
const FACTS = {
  [LITTLE]: {
    bots: ["child", "perfect"],
    usual_bot: "child",
    helps: ["helper", "sorted"],
    options: { path: 6, head_start: 0 },
    ranges: { path: range(2, 20), head_start: range(0, 19) },
    seats: range(1, 4),
  },
  acorns: {
    bots: ["tips"],
    usual_bot: "tips",
    helps: ["tips"],
    options: { advanced: false, ending: "tree", ones: 14, twos: 14, fives: 10, fair_start: false },
    ranges: { ones: range(0, 40), twos: range(0, 40), fives: range(0, 40) },
    seats: range(2, 3),
  },
};

const child = (name, character, levels = {}) => ({ id: `id-${name}`, name, character, levels });
const setUp = (name, ...children) =>
  Object.assign(new Setup(name, name === LITTLE ? little : acorns, FACTS[name]), { children });
const give = (setup, character, role) =>
  setup.seat(seating.withRole(setup.places, character, role, setup));
const type = (setup, character, name) =>
  setup.seat(seating.withPlace(setup.places, character, { name }));
const pick = (setup, key) =>
  setup.choose(choices.withAnswer(setup.choices, setup.game.questions[0], key));
const fill = (setup, options) => setup.choose(choices.withPreset(setup.choices, { options }));
const picture = (setup) => choices.answerTo(setup.choices, setup.game.questions[0])?.key;
const sent = (setup, guided) => choices.settled(setup.choices, setup, guided);

/** Who would play, as "squirrel who". */
function table(setup) {
  const { seats, children } = seating.seatsOf(setup.places, setup);
  return seats.map((seat, n) => `${seat.character} ${seat.bot ?? children[n] ?? seat.name}`);
}

beforeEach(() => localStorage.clear());

test("set-up begins with one child, and a bot only where the rules need one", () => {
  assert.deepEqual(table(setUp(LITTLE)), ["amelia new"]);
  assert.deepEqual(table(setUp("acorns")), ["amelia new", "jack tips"]);
  assert.deepEqual(table(setUp("acorns", child("Mia", "jack"))), ["amelia tips", "jack id-Mia"]);
  const siblings = [child("Mia", "amelia"), child("Ben", "jack")];
  assert.deepEqual(table(setUp("acorns", ...siblings)), ["amelia id-Mia", "emily tips"]);
});

test("a bot that only made up the numbers leaves for a second child, and a chosen one stays", () => {
  const setup = setUp("acorns");
  const choose = (character, chosen) =>
    setup.seat(seating.withChosen(setup.places, character, chosen, setup));
  type(setup, "amelia", "Mia");
  choose("emily", "new");
  assert.deepEqual(table(setup), ["amelia new", "emily new"]);
  choose("jack", "bot:tips");
  assert.deepEqual(table(setup), ["amelia new", "emily new", "jack tips"]);
});

test("one list gives a squirrel to a child, a guest, a bot or nobody", () => {
  const setup = setUp(LITTLE, child("Mia", "amelia"), child("Ben", "oliver"));
  for (const chosen of ["id-Ben", "guest", "bot:perfect", "new", "nobody"]) {
    setup.seat(seating.withChosen(setup.places, "emily", chosen, setup));
    assert.deepEqual(setup.places.map(seating.chosenAt), ["id-Mia", chosen, "nobody", "nobody"]);
  }
});

test("a child follows their squirrel when it is changed, and no second child is made", () => {
  const setup = setUp("acorns", child("Mia", "amelia"), child("Ben", "emily"));
  give(setup, "emily", "person");
  setup.children = [child("Mia", "oliver"), child("Ben", "emily")];
  assert.deepEqual(table(setup), ["emily id-Ben", "oliver id-Mia"]);
  setup.children = [child("Mia", "emily"), child("Ben", "emily")];
  assert.deepEqual(table(setup), ["amelia id-Mia", "emily id-Ben"]);
});

test("a child has one place, and a deleted child's place is left empty", () => {
  const [mia, ben] = [child("Mia", "amelia"), child("Ben", "emily")];
  const setup = setUp("acorns", mia, ben);
  give(setup, "oliver", "person");
  assert.deepEqual(table(setup), ["amelia id-Mia", "oliver new"]);
  setup.seat(seating.withWho(setup.places, "oliver", mia.id, setup));
  assert.deepEqual(table(setup), ["jack tips", "oliver id-Mia"]);
  setup.children = [ben];
  assert.deepEqual(table(setup), ["emily id-Ben", "jack tips"]);
});

test("with no name typed a squirrel is the same child, and a guest is nobody's", () => {
  const setup = setUp(LITTLE, child("", "amelia"));
  setup.seat(seating.withWho(setup.places, "amelia", "new", setup));
  assert.equal(table(setup)[0], "amelia id-");
  type(setup, "amelia", "Gran");
  assert.equal(table(setup)[0], "amelia new");
  setup.seat(seating.withWho(setup.places, "amelia", "guest", setup));
  assert.equal(table(setup)[0], "amelia Gran");
});

test("a game has neither too few nor too many, and bots alone are not kept", () => {
  const setup = setUp("acorns");
  give(setup, "jack", "nobody");
  assert.deepEqual(table(setup), ["amelia new", "emily tips"]);
  for (const character of ["oliver", "jack"]) give(setup, character, "bot");
  assert.deepEqual(table(setup), ["amelia new", "emily tips", "jack tips"]);
  setup.seat(seating.withStarter(setup.places, "jack"));
  give(setup, "amelia", "bot");
  assert.equal(table(setup)[0], "amelia tips");
  assert.equal(table(setUp("acorns"))[0], "amelia new");
  assert.equal(seating.starter(setUp("acorns").places).character, "jack");
});

test("a child's level gives way to a choice, until it is set again or a game starts", () => {
  const at = (path) => [child("Mia", "amelia", { [LITTLE]: { path, head_start: 0 } })];
  const setup = setUp(LITTLE, ...at(10));
  assert.equal(picture(setup), "middling");
  pick(setup, "brave");
  assert.equal(picture(setUp(LITTLE, ...at(10))), "brave");
  assert.equal(picture(setUp(LITTLE, ...at(6))), "usual");
  keepDraft(LITTLE, { chosenOver: undefined });
  assert.equal(picture(setup), "middling");
});

test("pictures and numbers agree, and a number must be whole and in range", () => {
  const setup = setUp(LITTLE);
  assert.deepEqual(sent(setup).options, { path: 20, head_start: 0 });
  fill(setup, { path: "3" });
  assert.equal(picture(setup), undefined);
  fill(setup, { path: "10" });
  assert.equal(picture(setup), "middling");
  for (const path of ["", "1", "99", "2.5"]) {
    fill(setup, { path });
    assert.equal(choices.badNumber(setup.choices, setup), "path");
  }
  pick(setup, "brave");
  assert.deepEqual(sent(setup).options, { path: 6, head_start: 2 });
  const guided = { options: { path: 20, head_start: 0 }, settings: { guided: true } };
  assert.deepEqual(sent(setup, true), guided);
});

test("the switches are the game's helps and its own, and a barred one is not sent", () => {
  const setup = setUp("acorns");
  assert.deepEqual(Object.keys(choices.switchesOf(setup)), ["tips", "play_out", "fair_start"]);
  fill(setup, { fair_start: true, ones: "7", twos: "" });
  pick(setup, "advanced");
  assert.deepEqual(sent(setup).options, { advanced: true, ones: 7 });
  pick(setup, "beginners");
  assert.deepEqual(sent(setup).options, { fair_start: true, ones: 7 });
});

test("no name stays on this device once a child is seen to have gone", async () => {
  const children = [child("Wilhelmina", "emily")];
  children[0].id = "1";
  const answers = { list_games: FACTS, list_children: { children, damaged: [] } };
  useBackend(Promise.resolve({ call: async (operation) => answers[operation] }));
  type(setUp("acorns"), "amelia", "Wilhelmina");
  await listChildren();
  assert.doesNotMatch(localStorage.getItem("windfall.children"), /Wilhelmina/);
  assert.equal(draftOf("acorns").places.amelia.name, "Wilhelmina");
  children.pop();
  await listChildren();
  assert.doesNotMatch(localStorage.getItem("windfall.draft.acorns"), /Wilhelmina/);
});

const offer = (name) => ({ name, game: name === LITTLE ? little : acorns, facts: FACTS[name] });
const tapped = (name, keys, children, starter) =>
  lineup.tableFor(lineup.joined(keys, children), children, offer(name), starter);
const veteran = (name, character, finished, levels) => ({
  ...child(name, character, levels),
  finished,
});

test("one tap makes a guided game, with a bot only where the rules need one", () => {
  assert.deepEqual(tapped("acorns", ["jack"], []), {
    game: "acorns",
    seats: [{ character: "jack" }, { character: "amelia", bot: "tips" }],
    children: ["new", null],
    options: {},
    settings: { tips: true, guided: true },
  });
  assert.deepEqual(tapped(LITTLE, ["emily"], []).seats, [{ character: "emily" }]);
});

test("a child comes back to their squirrel and level, and is guided in a game that is new", () => {
  const level = { path: 6, head_start: 2 };
  const children = [veteran("Mia", "jack", { [LITTLE]: 3 }, { [LITTLE]: level })];
  const keys = lineup.candidates(children).map(({ key }) => key);
  assert.deepEqual(keys, ["id-Mia", "amelia", "emily", "oliver"]);
  const again = tapped(LITTLE, ["id-gone", "jack", "id-Mia"], children);
  assert.deepEqual([again.children, again.options, again.settings], [["id-Mia"], level, {}]);
  assert.ok(tapped("acorns", ["id-Mia"], children).settings.guided);
  assert.ok(tapped(LITTLE, ["id-Mia", "emily"], children).settings.guided);
});

test("children together get the level of whoever has finished least, by a tap or at set-up", () => {
  const at = (path) => ({ [LITTLE]: { path, head_start: 0 } });
  const mia = veteran("Mia", "amelia", { [LITTLE]: 3 }, at(6));
  const children = [mia, veteran("Ben", "emily", {}, at(10))];
  const { options, settings } = tapped(LITTLE, ["id-Mia", "id-Ben"], children);
  assert.deepEqual([options.path, settings.guided], [10, true]);
  const setup = setUp(LITTLE, ...children);
  assert.equal(picture(setup), "usual");
  give(setup, "emily", "person");
  assert.equal(picture(setup), "middling");
});

test("whoever has played least sits first, and two with one squirrel are told apart", () => {
  const children = [
    veteran("Mia", "jack", { [LITTLE]: 3, acorns: 1 }),
    veteran("Ben", "jack", { [LITTLE]: 1, acorns: 1 }),
  ];
  const both = ["id-Mia", "id-Ben"];
  const { seats, children: ids, options } = tapped(LITTLE, both, children, "id-Mia");
  assert.deepEqual(seats, [{ character: "amelia" }, { character: "jack" }]); // Mia tapped first.
  const squirrels = (...table) => tapped(...table).seats.map(({ character }) => character);
  const unnamed = [
    ...children.map((each) => ({ ...each, label: each.name })),
    { ...child("", "jack"), id: "id-", label: "" },
    child("Al", "amelia"),
  ];
  assert.deepEqual(squirrels(LITTLE, ["id-Mia", "id-"], unnamed), ["jack", "emily"]);
  assert.deepEqual(squirrels("acorns", ["id-Al"], unnamed), ["amelia", "emily"]);
  assert.deepEqual([ids, options.first], [["id-Ben", "id-Mia"], 1]);
  const asks = (name, keys) => lineup.asksWhoStarts(lineup.joined(keys, children), offer(name));
  assert.deepEqual([asks(LITTLE, both), asks(LITTLE, ["emily"])], [true, false]);
  assert.deepEqual([asks("acorns", both), asks("acorns", ["id-Mia", "emily"])], [false, true]);
});

function upgraded(old) {
  const values = new Map(Object.entries(old));
  upgrade(values);
  upgrade(values); // As after a browser that stopped half-way.
  for (const [key, value] of values) localStorage.setItem(`windfall.${key}`, JSON.stringify(value));
  return [...values.keys()];
}

test("format 1's roles and drafts give the same set-up", () => {
  const keys = upgraded({
    "roles.acorns": ["person", "nobody", "bot", "person"],
    "draft.acorns": {
      places: { amelia: { who: "id-Mia", name: "" }, oliver: { who: "guest", name: "Gran" } },
      first: "oliver",
      answers: { level: "advanced", ones: "7", twos: "", tips: "on", play_out: "on" },
    },
    "roles.little-orchard": ["bot", "nobody", "bot", "nobody"],
    "draft.little-orchard": { places: {}, answers: { path: "9", head_start: "0" }, unplayed: true },
  });
  assert.ok(!keys.some((key) => key.startsWith("roles.")));
  const setup = setUp("acorns", child("Mia", "emily"));
  assert.deepEqual(table(setup), ["amelia id-Mia", "jack tips", "oliver Gran"]);
  assert.equal(seating.starter(setup.places).character, "oliver");
  const options = { advanced: true, ending: "play-out", ones: 7 };
  assert.deepEqual(sent(setup), { options, settings: { tips: true } });
  assert.deepEqual(table(setUp(LITTLE)), ["amelia new", "jack child"]);
  assert.equal(sent(setUp(LITTLE)).options.path, 9);
  const level = { [LITTLE]: { path: 6, head_start: 0 } };
  assert.equal(picture(setUp(LITTLE, child("Mia", "amelia", level))), "usual");
});

test("format 1's damaged roles and drafts give the usual set-up", () => {
  upgraded({ "roles.acorns": 7, "draft.acorns": { places: "x", answers: 3 } });
  assert.deepEqual(table(setUp("acorns")), ["amelia new", "jack tips"]);
});
