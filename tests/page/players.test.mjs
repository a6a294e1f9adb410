// An older page's profile and puzzles, on their way to the application, and the device's player.

import "./page.mjs";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { handOverPlayers } from "../../src/windfall/page/base/adoption.js";
import { call, useBackend } from "../../src/windfall/page/base/backend.js";
import { recall, remember } from "../../src/windfall/page/base/storage.js";
import { upgrade } from "../../src/windfall/page/base/storage-upgrade.js";
import { listPlayers } from "../../src/windfall/page/people/player.js";

const file = new URL("../data/released-eb9b8ac/site.json", import.meta.url);
const released = JSON.parse(readFileSync(file));
const ADA = { name: "Ada", puzzles: JSON.parse(released["windfall.puzzles"]) };

let asked, answer;
let keys = 0;
useBackend({
  async call(operation, args, { viewer }) {
    asked.push([operation, args.name ?? viewer]);
    return answer(args);
  },
});

function setAside(old) {
  const values = new Map(Object.entries(old));
  upgrade(values);
  assert.ok(!values.has("name") && !values.has("puzzles"));
  remember("unadopted", values.get("unadopted") ?? {});
  return waiting();
}
const waiting = () => Object.values(recall("unadopted"));
const pair = () => remember("host", `key-${++keys}`);

beforeEach(() => {
  localStorage.clear();
  [asked, answer] = [[], ({ name }) => ({ id: `id of ${name}` })];
});

test("the profile goes first, and each request fits in a body", () => {
  const names = Array.from({ length: 900 }, (_, n) => `mine/0f39da3ab843cf88/${n}`);
  const progress = Object.fromEntries(names.map((name) => [name, "shown"]));
  const [profile, ...rest] = setAside({ name: "Ada", puzzles: { ada: progress } });
  assert.deepEqual(profile, { name: "Ada", progress: {}, chosen: true });
  assert.deepEqual(Object.assign({}, ...rest.map((each) => each.progress)), progress);
  assert.ok(rest.every((each) => !each.chosen && JSON.stringify(each).length < 16_000));
});

test("damage is left out, and a browser that never met Orchard has no player", () => {
  const puzzles = { a: null, b: "text", c: { "easy/1": 7, "easy/2": "first" } };
  assert.deepEqual(setAside({ name: 7, puzzles }), [
    { name: "", progress: {}, chosen: true },
    { name: "c", progress: { "easy/2": "first" }, chosen: false },
  ]);
  assert.deepEqual(setAside({ muted: true }), []);
});

test("they are stored once, before anything that depends on the player", async () => {
  setAside(ADA);
  pair();
  await call("list_games", {});
  await Promise.all([call("statistics", {}), call("losses", {})]);
  assert.deepEqual(asked.slice(1), [
    ...["Ada", "", "ben", "ada"].map((name) => ["adopt_player", name]),
    ["statistics", "id of Ada"],
    ["losses", "id of Ada"],
  ]);
  assert.deepEqual(waiting(), []);
});

test("what could not be stored waits for the next request, or for a host's key", async () => {
  const [accept, all] = [answer, setAside(ADA)];
  await call("look", {}, { token: "a guest's" });
  await call("list_tables", {});
  assert.deepEqual([asked.length, waiting()], [2, all]);
  for (const [status, tries] of [
    [401, 1],
    [503, 2],
  ]) {
    pair();
    asked = [];
    answer = ({ name }) => (name === "ben" ? Promise.reject({ status }) : accept({ name }));
    await call("list_tables", {});
    await call("list_tables", {});
    assert.equal(asked.filter(([, name]) => name === "ben").length, tries);
    assert.deepEqual(waiting(), all.slice(2));
  }
  answer = accept;
  await call("list_tables", {});
  assert.deepEqual(waiting(), []);
});

test("two tabs lose nothing between them", async () => {
  const [all, stored] = [setAside(ADA), new Set()];
  async function adopt(request) {
    stored.add(JSON.stringify(request));
    return answer(request);
  }
  await Promise.all([handOverPlayers(adopt), handOverPlayers(adopt)]);
  assert.deepEqual([...stored].map(JSON.parse), all);
  assert.deepEqual([waiting(), recall("player")], [[], "id of Ada"]);
});

test("a device keeps the player that it is given, unless one was chosen meanwhile", async () => {
  answer = () => ({ current: { id: "Ann's" } });
  await listPlayers();
  assert.equal(recall("player"), "Ann's");
  remember("player", "deleted");
  const late = listPlayers();
  remember("player", "Bo's");
  await late;
  assert.equal(recall("player"), "Bo's");
});
