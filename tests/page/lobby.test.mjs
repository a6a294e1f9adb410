import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { useBackend } from "../../src/windfall/page/base/backend.js";
import { Refusal } from "../../src/windfall/page/base/refusal.js";
import { remember } from "../../src/windfall/page/base/storage.js";
import { upgrade } from "../../src/windfall/page/base/storage-upgrade.js";
import { optionsFor, suggestedRules } from "../../src/windfall/page/classes/next-round.js";
import { seatingOf } from "../../src/windfall/page/classes/seats.js";
import * as sitting from "../../src/windfall/page/lesson/sitting.js";
import * as tickets from "../../src/windfall/page/lobby/tickets.js";
import { joinRoom, ownMembers } from "../../src/windfall/page/rooms/access.js";
import { standing } from "../../src/windfall/page/rooms/results.js";
import { guestsStatus } from "../../src/windfall/page/rooms/room.js";
import { useLanguage } from "./page.mjs";

/** The application's side of a room. `lost` names the operations whose answers do not come. */
let [room, askers, lost] = [];

function answer(operation, args, caller) {
  const held = (token) => room.members.find(({ device }) => device === `of ${token}`);
  if (operation === "own_member") {
    if (held(caller.token)) return held(caller.token);
    throw new Refusal(403);
  }
  askers.push(caller.token);
  if (room.members.length === room.capacity) throw new Refusal(422, { code: "room.full" });
  if (!held(args.token)) room.members.push({ id: args.name, device: `of ${args.token}` });
  return held(args.token);
}

useBackend({
  async call(operation, args, caller) {
    const found = answer(operation, args, caller);
    if (lost.includes(operation)) throw new Refusal(0);
    return found;
  },
});

beforeEach(() => {
  [room, askers, lost] = [{ id: "r", members: [], capacity: 3, phase: "waiting" }, [], []];
  localStorage.clear();
  useLanguage("en");
  tickets.keepInvitation({ id: "r", is_class: false }, "invited");
});

const own = () => ownMembers(room).map(({ id }) => id);

function upgraded(stored) {
  const values = new Map(Object.entries(stored));
  upgrade(values);
  return Object.fromEntries(values);
}

test("a released guest's and pupil's tokens become tickets", () => {
  const file = new URL("../data/released-eb9b8ac/browsers.json", import.meta.url);
  const browsers = JSON.parse(readFileSync(file));
  for (const [device, kind] of [
    ["guest", "room"],
    ["pupil", "class"],
  ]) {
    const stored = Object.fromEntries(
      Object.entries(browsers[device]).map(([key, text]) => [key.slice(9), JSON.parse(text)]),
    );
    const id = stored[kind];
    const [invitation, token] = Object.values(stored[`${kind}.${id}`]).filter(Boolean);
    assert.deepEqual(upgraded(stored), {
      format: 1,
      lobby: { id, is_class: kind === "class" },
      [`lobby.${id}`]: { invitation, tokens: [{ token, device: "" }] },
    });
  }
});

test("an unanswered join is kept, and damaged values give an empty ticket", () => {
  assert.deepEqual(upgraded({ "room.a": { pending: "p", x: 7 }, "class.b": null, room: 3 }), {
    "lobby.a": { invitation: "", tokens: [{ token: "p", device: "" }] },
    "lobby.b": { invitation: "", tokens: [] },
  });
});

test("a lost answer makes one member, and the device finds them", async () => {
  lost = ["join_lobby"];
  await joinRoom(room, false, { name: "Ann" });
  lost = ["join_lobby", "own_member"];
  await assert.rejects(joinRoom(room, false, { name: "Bo" }), { status: 0 });
  await assert.rejects(joinRoom(room, false, { name: "Bo" }), { status: 0 });
  assert.deepEqual([own(), room.members.length], [["Ann"], 2]);
  lost = [];
  assert.equal(await tickets.recoverMembers("r"), true);
  assert.deepEqual(own(), ["Ann", "Bo"]);
  assert.doesNotMatch(localStorage.getItem("windfall.lobby.r"), /Ann|Bo/);
});

test("a device asks as its member if it has one, else as the host or a guest", async () => {
  remember("host", "key");
  await joinRoom(room, true, { name: "Ann" });
  await joinRoom(room, true, { name: "Bo" });
  const anns = tickets.tokenFor("r", room.members[0]);
  for (const member of room.members) Object.assign(member, { device: "", vacant: true });
  assert.deepEqual(own(), []);
  await joinRoom(room, false, { name: "Cy" });
  assert.deepEqual(askers, ["key", anns, "invited"]);
  await assert.rejects(joinRoom(room, false, { name: "Di" }), { code: "room.full" });
});

test("a guest is told what they are waiting for", async () => {
  const other = { device: "another" };
  assert.equal(guestsStatus(room), "");
  assert.match(guestsStatus({ ...room, phase: "playing" }), /You can join when it ends/);
  assert.match(guestsStatus({ ...room, members: [other, other, other] }), /This room is full/);
  assert.match(guestsStatus({ ...room, members: [{ vacant: true }] }), /Is it yours/);
  await joinRoom(room, false, { name: "Ann" });
  assert.equal(guestsStatus(room), "The host will start the game.");
});

test("no bot passes for a racer, and no racer for a bot", () => {
  const line = (ranked, bot) => standing({ place: 2, ranked, seat: { label: "Sam (2)", bot } });
  assert.deepEqual(
    [line(true, ""), line(true, "greedy"), line(false, "greedy"), line(false, "")],
    [
      "2. Sam (2)",
      "2. Sam (2) (a bot)",
      "A bot for Sam (2), unranked",
      "Sam (2), taken over and unranked",
    ],
  );
});

test("the teacher sees each pupil by their label, in the page's language", () => {
  useLanguage("de");
  const pupils = [
    { id: "a", number: 1, name: "Sam", label: "Sam (2)" },
    { id: "b", number: 2, name: "", label: "Pupil 2" },
  ];
  const tables = [{ number: 1, game: null, pupils: ["a"] }];
  const seating = seatingOf({ phase: "waiting", pupils, tables });
  assert.equal(seating.tables[0].seats[0].name, "Sam (2)");
  assert.match(seating.unseated[0].name, /^(?!Pupil)\p{L}+ 2$/u);
});

test("round 2 suggests Grandpa and friends, who have no fair start", () => {
  const options = { ones: 5, advanced: false, fair_start: true, ending: "play-out" };
  const suggested = (rounds) => optionsFor({ options }, suggestedRules({ options, rounds }));
  assert.deepEqual(suggested([]), options);
  assert.deepEqual(suggested([{}]), { ...options, advanced: true, fair_start: false });
});

test("a lesson's table keeps its games, until new players begin", async () => {
  const dealt = [];
  const call = async (_, { options, lesson_id }, { token }) => {
    dealt.push([options, lesson_id, token]);
    return { id: `game ${dealt.length}`, seats: [{ token: "own" }, { token: null }] };
  };
  useBackend(Promise.resolve({ call }));
  tickets.keepInvitation({ id: "owls", is_class: true, is_lesson: true }, "key");
  assert.equal(tickets.guestsAddress(tickets.lastLobby()), "#/table/owls");
  const left = AbortSignal.abort();
  await sitting.turnTo({ lesson: "owls", pupils: 1, linked: {}, games: {} }, 1, left);
  for (const round of [2, 1, 2]) await sitting.turnTo(sitting.lastSitting(), round, left);
  assert.deepEqual(dealt, [
    [{ fair_start: true }, "owls", "key"],
    [{ advanced: true, fair_start: false, first: 1 }, "owls", "key"],
  ]);
  assert.deepEqual(sitting.lastSitting().games[2], { id: "game 2", tokens: { 0: "own" } });
  assert.equal(sitting.addressAtTable("game 1"), "#/table-round/1");
  assert.equal(sitting.lastSitting().round, 2);
  await sitting.turnTo({ lesson: "owls", pupils: 2, linked: {}, games: {} }, 1, left);
  assert.deepEqual(Object.keys(sitting.lastSitting().games), ["1"]);
  assert.equal(sitting.addressAtTable("game 1"), undefined);
});
