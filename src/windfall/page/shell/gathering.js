// A children's game's first screen. A child taps their squirrel, friends have a moment to tap
// theirs, and the game begins by itself. children/lineup.js has the model.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, h, picture } from "../base/dom.js";
import { HOP, move, through } from "../base/motion.js";
import { go, page, whileOpening } from "../base/page.js";
import { scanStep } from "../base/scanning.js";
import { hush, play, playCall, speak } from "../base/sound.js";
import { remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { ownSky } from "../children/badge.js";
import { asksWhoStarts, candidates, joined, tableFor } from "../children/lineup.js";
import { lastSeen, listChildren, seatsChildren } from "../people/known.js";
import { gameCover, gameFacts, gameModule } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";

/** @import { Visit } from "../base/types.js" */
/** @import { Offer, Player } from "../children/lineup.js" */

/** Milliseconds to wait: for a first friend, for another, and for a tap on who starts. */
const WAITS = { friend: 3000, another: 4500, starter: 9000 };
/** With Home, For grown-ups, Start again and Play, that makes ten controls. */
const MOST_SHOWN = 6;

/** @type {(player: Player) => string} */
const nameOf = ({ character, child }) => calledBy({ character, label: child?.label ?? "" });

class Gathering {
  children = lastSeen();
  redraw = async () => {};
  /** Those who have tapped, in that order. @type {string[]} */
  #keys = [];
  #isAsking = false;
  /** Where the row begins, if it cannot show everyone. */
  #from = 0;
  /** Only the latest wait leads on. */
  #waits = 0;

  /** @param {Visit} visit @param {Offer} offer @param {string} cover */
  constructor(visit, offer, cover) {
    this.visit = visit;
    this.offer = offer;
    this.cover = cover;
  }

  get #players() {
    return joined(this.#keys, this.children);
  }

  get prompt() {
    if (this.#isAsking) return t(`${this.offer.name}.starts`);
    return t(this.#players.length ? "gathering.friends" : "gathering.tap");
  }

  /** Play fills up meanwhile. With one switch, the ring has time to go round. @param {number} ms */
  async #wait(ms) {
    const wait = ++this.#waits;
    await this.redraw();
    const filling = this.visit.root.querySelector(".filling") ?? undefined;
    await move(filling, through("scaleX(0)", "none"), ms + scanStep() * MOST_SHOWN, "linear");
    if (wait === this.#waits && !this.visit.signal.aborted) await this.#goOn();
  }

  /** An impatient child taps again, so a second tap never takes a squirrel out.
   * @param {Player} player @param {Element} face */
  #tap(player, face) {
    if (this.#isAsking) return this.#open(player.key);
    const { length } = this.#players;
    playCall(player.character);
    move(face, HOP, 600);
    if (this.#players.some(({ key }) => key === player.key)) return undefined;
    if (length === this.offer.facts.seats.most) return undefined;
    this.#keys.push(player.key);
    speak(length ? nameOf(player) : this.prompt);
    return this.#wait(length ? WAITS.another : WAITS.friend);
  }

  /** @returns {Promise<void>} */
  async #goOn() {
    if (this.#isAsking || !asksWhoStarts(this.#players, this.offer)) return this.#open();
    this.#isAsking = true;
    play(this.offer.game.contest?.sound ?? "chime");
    speak(this.prompt);
    // Not awaited, or Play would be busy until the wait was over.
    return void this.#wait(WAITS.starter);
  }

  /** @param {string} [starter] */
  async #open(starter) {
    const { root, signal } = this.visit;
    this.#waits++;
    await whileOpening(root, async () => {
      this.children = (await listChildren(signal)).children;
      if (!this.#players.length) return this.#clear();
      const table = tableFor(this.#players, this.children, this.offer, starter);
      const { id } = await call("open_table", table);
      remember(`played.${this.offer.name}`, true);
      if (!signal.aborted) go(`#/play/${id}?new`);
    });
  }

  #clear() {
    this.#waits++;
    [this.#keys, this.#isAsking] = [[], false];
    hush();
    return this.redraw();
  }

  async #toSetUp() {
    this.#clear();
    const isGated = this.children.length > 0 || scanStep() > 0;
    if (!isGated || (await grownUp())) go(`#/setup/${this.offer.name}`);
  }

  /** @param {Player} player */
  #squirrel(player) {
    const { key, character, child } = player;
    const isIn = this.#players.some((each) => each.key === key);
    const drawing = squirrel(character, isIn ? "happy" : "calm");
    const name = nameOf(player);
    return h(
      "button",
      {
        type: "button",
        class: "joiner",
        key,
        "aria-label": t(this.#isAsking ? "gathering.starter" : "setup.pick", { name }),
        "aria-pressed": !this.#isAsking && String(isIn),
        onclick: (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
          this.#tap(player, currentTarget.children[0]),
      },
      picture(ownSky(drawing, child?.id), "portrait"),
      h("span", { class: "name", dir: "auto" }, name),
      isIn && !this.#isAsking && picture(icon("tick"), "joined"),
      (this.#isAsking || !this.#keys.length) && picture(icon("hand"), "beckoning"),
    );
  }

  #row() {
    const all = this.#isAsking ? this.#players : candidates(this.children);
    if (all.length <= MOST_SHOWN) return all.map((player) => this.#squirrel(player));
    const from = this.#from < all.length ? this.#from : 0;
    const to = from + MOST_SHOWN - 1;
    const turn = () => {
      this.#from = to;
      return void (this.#keys.length ? this.#wait(WAITS.another) : this.redraw());
    };
    return [
      ...all.slice(from, to).map((player) => this.#squirrel(player)),
      button(t("gathering.others"), turn, { icon: "next", kind: "big", bare: true }),
    ];
  }

  draw() {
    const { name, game } = this.offer;
    const contest = this.#isAsking && game.contest;
    const body = [
      contest ? picture(contest.picture, "scene") : picture(this.cover, "scene framed"),
      h("p", { class: "asking", role: "status" }, this.prompt),
      h("div", { class: "joiners" }, this.#row()),
      h(
        "div",
        { class: "actions setting-off" },
        this.#players.length > 0 && [
          button(t("gathering.clear"), () => this.#clear(), { icon: "undo", bare: true }),
          button(t("setup.play"), () => this.#goOn(), {
            art: h("span", { class: "filling" }),
            icon: "play",
            kind: "go big",
          }),
        ],
      ),
    ];
    const more = button(t("gate.title"), () => this.#toSetUp(), { kind: "gated" });
    return page(t(`${name}.title`), body, { tools: [more], kind: "gathering for-children" });
  }
}

/** A solitaire game with no home of its own goes straight to its set-up. @param {Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const [game, facts] = await Promise.all([gameModule(name), gameFacts(name)]);
  if (!seatsChildren(facts)) return (await import("./setup.js")).show(visit);
  const [cover] = await Promise.all([gameCover(name), useStylesheet("shell/gathering.css")]);
  const gathering = new Gathering(visit, { name, game, facts }, cover);
  async function load() {
    gathering.children = (await listChildren(visit.signal)).children;
    return gathering;
  }
  const early = isSite ? gathering : undefined;
  gathering.redraw = (await showStored(visit, load, () => gathering.draw(), early)).redraw;
  speak(gathering.prompt);
  visit.signal.addEventListener("abort", hush);
}
