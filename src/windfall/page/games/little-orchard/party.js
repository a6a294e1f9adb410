// The scene after a game, to watch and to poke. After a win it is the cherry party. After a loss
// the raven shares what he took, and Bertha Peartree grows a new tree.

import { icon } from "../../art/icons.js";
import { backdrop } from "../../art/scenery.js";
import { SEASONS } from "../../art/seasons.js";
import { HOP, pause, stillness, through, WOBBLE } from "../../base/motion.js";
import { callOf, play } from "../../base/sound.js";
import { t } from "../../base/words.js";
import { fit, part } from "../../table/boxes.js";
import { shower } from "../../table/confetti.js";
import { characterOf, nameOf, portrait } from "../../table/players.js";
import { Stage } from "../../table/stage.js";
import { raven, sleeper } from "./animals.js";
import { basket, cherries, cherryTree, smilingSun } from "./art.js";
import {
  BRIGHTS,
  BURST,
  balloon,
  bertha,
  bunting,
  CAKE_TIERS,
  cake,
  HEART,
  SAPLING_STAGES,
  sapling,
} from "./party-art.js";
import { FLAP, perk, SQUASH, shakeTree } from "./pokes.js";
import { visitorsOn } from "./visitors.js";

/** @import { Box } from "../../table/boxes.js" */

/** Someone or something in the scene. `act` is what it does when poked, or when its moment comes.
 * @typedef {object} Guest
 * @property {string} spot
 * @property {() => string} picture
 * @property {() => Promise<unknown>} act
 * @property {Parameters<typeof play>[0]} [sound]
 * @property {string} [label]
 * @property {boolean} [dances]
 */

/** The ground is 100 wide, and this high. */
const HEIGHTS = { wide: 52, tall: 120 };

/** Each spot is the middle of its feet and its size, on either ground.
 * @type {Record<string, {wide: number[], tall: number[]}>} */
const SPOTS = {
  tree: { wide: [15, 32, 30], tall: [25, 58, 48] },
  raven: { wide: [16, 12.5, 11], tall: [25, 23, 19] },
  sun: { wide: [92, 15, 11], tall: [88, 27, 17] },
  bertha: { wide: [49, 34, 29], tall: [68, 68, 46] },
  treat: { wide: [65, 39, 20], tall: [50, 88, 34] },
  basket: { wide: [53, 48, 11], tall: [50, 104, 18] },
  "player-0": { wide: [35, 44, 18], tall: [17, 88, 29] },
  "player-1": { wide: [80, 43, 17], tall: [84, 92, 28] },
  "player-2": { wide: [21, 43, 15], tall: [29, 112, 23] },
  "player-3": { wide: [92.5, 39, 14], tall: [72, 114, 23] },
  "sleeper-0": { wide: [7, 41, 11], tall: [9, 62, 16] },
  "sleeper-1": { wide: [12, 50.5, 11], tall: [9, 108, 17] },
  "sleeper-2": { wide: [67, 50.5, 11], tall: [50, 118, 16] },
  "sleeper-3": { wide: [92, 50.5, 11], tall: [92, 112, 16] },
  "sleeper-4": { wide: [80, 26, 10], tall: [92, 64, 15] },
  "balloon-0": { wide: [34, 19, 12], tall: [51, 30, 18] },
  "balloon-1": { wide: [64, 17, 11], tall: [70, 24, 16] },
  "balloon-2": { wide: [73, 16, 12], tall: [93, 46, 17] },
};

/** The five sleepers, or the visitors in their places, are a little xylophone. */
const NOTES = /** @type {const} */ (["do", "re", "mi", "so", "la"]);
const TWIRL = through("none", "translateY(-25%) scaleX(-1)", "none");
const SPIN = through("none", "rotate(360deg)");

/** Who does something, in turn, while nobody pokes. */
const SHOWS = {
  won: ["bertha", "raven", "player-0", "balloon-1", "basket", "sleeper-2", "sun", "bertha"],
  lost: ["raven", "bertha", "bertha", "bertha", "player-0", "raven"],
};

/** @typedef {{seats: import("../../base/wire.js").ShownSeat[], won: boolean, picked: number, badges: string[][], day: import("../../art/seasons.js").Day}} Occasion */

/** @param {Stage} stage @param {Occasion} occasion @returns {Guest[]} */
function guestsAt(stage, { seats, won, picked, day }) {
  let [treats, throws] = [0, 0];
  const treat = () =>
    won ? cake(CAKE_TIERS - (treats % (CAKE_TIERS + 1))) : sapling(treats % SAPLING_STAGES);

  /** @type {(spot: string, usual: string, picture: string, motion: Keyframe[]) => Guest} */
  const lively = (spot, usual, picture, motion) => ({
    spot,
    picture: () => usual,
    act: () => perk(stage, `party-${spot}`, { picture, motion, usual: () => usual }),
  });
  const squirrels = seats.map((_, seat) =>
    lively(
      `player-${seat}`,
      portrait(seats, seat, won ? "happy" : "calm"),
      portrait(seats, seat, won ? "wow" : "happy"),
      TWIRL,
    ),
  );

  /** Throw something to each squirrel in turn. @param {string} spot @param {string} gift */
  async function give(spot, gift) {
    const taker = squirrels[throws++ % squirrels.length];
    const [from, to] = [stage.where(`party-${spot}`), stage.where(`party-${taker.spot}`)];
    if (!from || !to) return;
    await stage.fly(gift, fit(part(from, 0.3, 0.2, 0.4, 0.4)), part(to, 0.2, 0.3, 0.45, 0.45));
    taker.act();
  }
  /** @type {(guest: Guest, more: () => Promise<unknown>) => Guest} */
  const also = (guest, more) => ({ ...guest, act: () => Promise.all([guest.act(), more()]) });
  function nextTreat() {
    treats++;
    stage.change("party-treat", { picture: treat() });
    return stage.move("party-treat", SQUASH, 450);
  }

  /** @type {Guest[]} */
  const guests = [
    {
      spot: "tree",
      picture: () => cherryTree(0, SEASONS[day.season].leaf),
      act: () => shakeTree(stage, "party-tree"),
    },
    { ...lively("sun", smilingSun("calm"), smilingSun("happy"), SPIN), sound: "chime" },
    {
      ...also(lively("raven", raven("calm", true), raven("happy"), FLAP), () =>
        give("raven", cherries()),
      ),
      sound: "caw",
    },
    {
      ...also(lively("bertha", bertha("calm", !won), bertha("happy", !won), WOBBLE), () =>
        won ? give("bertha", HEART) : nextTreat(),
      ),
      sound: "yoohoo",
      label: t("little-orchard.bertha"),
      dances: won,
    },
    { spot: "treat", picture: treat, act: nextTreat, sound: won ? "munch" : "chime" },
    {
      ...also(lively("basket", basket(picked), basket(picked, "happy"), SQUASH), () =>
        give("basket", picked ? cherries() : HEART),
      ),
      sound: "plop",
    },
  ];
  for (const [seat, squirrel] of squirrels.entries())
    guests.push({
      ...squirrel,
      sound: callOf(characterOf(seats, seat)),
      label: nameOf(seats, seat),
      dances: won,
    });
  for (const [n, sound] of NOTES.entries()) {
    const visitor = visitorsOn(day)[n];
    const [usual, poked] = visitor
      ? [visitor("calm"), visitor("happy")]
      : [sleeper(n, won ? "calm" : "asleep"), sleeper(n, won ? "happy" : "calm")];
    guests.push({ ...lively(`sleeper-${n}`, usual, poked, HOP), sound, dances: won });
  }
  for (const n of won ? [0, 1, 2] : []) {
    const floating = lively(
      `balloon-${n}`,
      balloon(BRIGHTS[(n * 2 + day.number) % BRIGHTS.length]),
      BURST,
      SQUASH,
    );
    guests.push({ ...floating, sound: "pop", dances: true });
  }
  return guests;
}

/** @param {Stage} stage @param {Occasion} occasion @param {Guest[]} guests @param {() => void} onPoke */
function draw(stage, { seats, won, badges, day }, guests, onPoke) {
  const plan = stage.box.w > stage.box.h * 1.25 ? "wide" : "tall";
  const h = HEIGHTS[plan];
  const ground = fit(stage.box, 100 / h);
  const unit = ground.w / 100;
  // Bertha's watering can points at the sapling.
  const turnedRound = SPOTS.treat[plan][0] < SPOTS.bertha[plan][0];
  /** @type {(spot: string) => Box} */
  const boxAt = (spot) => {
    const [x, y, size] = SPOTS[spot][plan].map((length) => length * unit);
    return { x: ground.x + x - size / 2, y: ground.y + y - size, w: size, h: size };
  };
  stage.draw(() => {
    const horizon = ground.y + ground.h * 0.4;
    // The sun is a guest here already.
    const weather = day.weather === "sunny" ? "fair" : day.weather;
    const meadow = backdrop(stage.box, horizon, { ...day, weather });
    stage.put("party-meadow", stage.box, { picture: meadow, layer: 0 });
    const sky = { ...stage.box, h: stage.box.h * 0.13 };
    if (won) stage.put("party-bunting", sky, { picture: bunting(sky.w, sky.h), layer: 0 });
    for (const { spot, picture, act, sound, label, dances } of guests)
      stage.put(`party-${spot}`, boxAt(spot), {
        picture: picture(),
        label,
        poke() {
          onPoke();
          if (sound) play(sound);
          return act();
        },
        kind: `${dances ? "dancer" : ""} ${spot === "bertha" && turnedRound ? "turned-round" : ""}`,
        // Nearer feet stand in front, and the raven perches on the tree.
        layer: spot === "raven" ? 15 : 1 + Math.round((12 * SPOTS[spot][plan][1]) / h),
      });
    for (const seat of seats.keys())
      for (const [n, picture] of badges[seat].entries()) {
        const box = part(boxAt(`player-${seat}`), 0.66 - n * 0.72, -0.1, 0.36, 0.36);
        stage.put(`party-badge-${seat}-${n}`, box, { picture, layer: 16 });
      }
  });
}

/** @param {Occasion} occasion @param {AbortSignal} signal */
export function party(occasion, signal) {
  const stage = new Stage();
  const guests = guestsAt(stage, occasion);
  let [begun, poked] = [false, false];

  async function perform() {
    if (occasion.won) shower(stage.element, [cherries(), HEART, icon("star")]);
    for (const spot of stillness() ? [] : SHOWS[occasion.won ? "won" : "lost"]) {
      await pause(600);
      if (poked || signal.aborted) return;
      await guests.find((guest) => guest.spot === spot)?.act();
    }
  }

  const watcher = new ResizeObserver(() => {
    stage.measure();
    if (!stage.box.h) return;
    draw(stage, occasion, guests, () => {
      poked = true;
    });
    if (!begun) perform();
    begun = true;
  });
  watcher.observe(stage.element);
  signal.addEventListener("abort", () => watcher.disconnect());
  return stage.element;
}
