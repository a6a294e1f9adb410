// What is said about an Acorns game. Prompts are spoken aloud, so none names a card in a hand.

import { listed, t } from "../../base/words.js";
import { hasHelp } from "../../table/helps.js";
import { nameOf } from "../../table/players.js";

/** @import { Board, Finished, Turn } from "../../table/types.js" */
/** @import { AcornsScene, Frame, ShownSeat, Snapshot } from "../../base/wire.js" */

/** Words about a card. Each kind of card has its own, because other languages inflect it.
 * @type {(key: string, card: string, values?: Record<string, string | number>) => string} */
export function aboutCard(key, card, values = {}) {
  if (Number(card)) return t(`${key}.acorns`, { ...values, count: Number(card) });
  return t(`${key}.${card === "?" ? "hidden" : card}`, values);
}

/** @type {(card: string) => string} */
export const cardName = (card) => aboutCard("acorns.card", card);

/** Words about a count, which has words of its own for none.
 * @type {(key: string, values: {count: number} & Record<string, string | number>) => string} */
export const counted = (key, values) => t(values.count ? key : `${key}.none`, values);

/** Why a jar counts for nothing at the end, if one does.
 * @type {(seats: ShownSeat[], scene: AcornsScene) => string} */
export const monkeyHeld = (seats, { caught, savings }) =>
  caught === null
    ? ""
    : counted("acorns.caught", { name: nameOf(seats, caught), count: savings[caught] });

/** Whether a special card found nothing to hand out, to ask for or to waste.
 * @type {(card: string, before: AcornsScene, after: AcornsScene) => boolean} */
export const comesToNothing = (card, before, after) =>
  card === "monkey"
    ? !before.savings[before.player]
    : after.phase !== (card === "bear" ? "give" : "grandpa");

/** Which words tell of a special card.
 * @type {(card: string, before: AcornsScene, after: AcornsScene) => string} */
function played(card, before, after) {
  if (comesToNothing(card, before, after)) return `${card}.none`;
  const someGoWithout = new Set(after.waiting).size < after.saved.length;
  return card === "grandpa" && someGoWithout ? "grandpa.last" : card;
}

/** @type {(seats: ShownSeat[], before: AcornsScene, frame: Frame<"acorns">) => string} */
function whatHappened(seats, before, { step, scene }) {
  const { phase, player, waiting } = before;
  const [verb, card] = step.split(" ");
  const mover = verb === "draw" || verb === "give" ? waiting[0] : player;
  const values = {
    name: nameOf(seats, mover),
    other: nameOf(seats, verb === "take" ? (player + 1) % seats.length : player),
    givers: listed(scene.waiting.map((seat) => nameOf(seats, seat))),
    count: scene.waiting.length,
    total: scene.savings[mover],
  };
  return verb === "play"
    ? t(`acorns.did.${played(card, before, scene)}`, values)
    : aboutCard(`acorns.did.${phase === "deal" ? phase : verb}`, card, values);
}

/** What the voice tells of a step: only what everyone saw. Where each player has a device, each
 * tells what its own player did or was given, or they would all talk at once.
 * @type {(table: Snapshot<"acorns">, before: AcornsScene, frame: Frame<"acorns">, own: number | null) => string} */
export function news({ seats, lobby }, before, frame, own) {
  const [verb] = frame.step.split(" ");
  if (verb === "draw" || (lobby && own !== before.player)) return "";
  return whatHappened(seats, before, verb === "take" ? { ...frame, step: "take ?" } : frame);
}

/** Who won, and who starts next. In a class the teacher's plan settles that.
 * @type {(table: Finished<"acorns">) => {text: string, starter: number | null}} */
export function verdictOf({ seats, settings, debrief, view: { scores, winners, scene } }) {
  const tied = scores.filter((score) => score === Math.max(...scores)).length > winners.length;
  const won = t(tied ? "acorns.won.tie" : scores.some(Boolean) ? "acorns.won" : "acorns.won.none", {
    names: listed(winners.map((seat) => nameOf(seats, seat))),
    count: winners.length,
  });
  const starter = settings.lesson ? null : debrief.starts_next;
  const next = starter === null ? "" : t("acorns.next", { name: nameOf(seats, starter) });
  return { text: `${monkeyHeld(seats, scene)} ${won} ${next}`.trim(), starter };
}

/** Which of the rulebook's tips marks a card. None is about Grandpa, a Bear or a forced Monkey.
 * @type {(turn: Pick<Turn<"acorns">, "aids" | "legal">) => string} */
export function tipOf({ aids: { tip = "" }, legal }) {
  const [verb, card] = tip.split(" ");
  if (verb !== "play") return verb;
  return card === "monkey" && legal.length > 1 ? card : "";
}

/** @type {(table: Snapshot<"acorns">) => Pick<Board<"acorns">, "tell" | "prompt" | "lesson">} */
export function narrator(table) {
  const { seats, view } = table;
  const alone = seats.filter(({ bot }) => !bot).length < 2;

  /** In company, a tip that fitted the hand would tell everyone of a special card in it.
   * @type {(scene: AcornsScene, turn: Turn<"acorns">) => string} */
  function spokenTip({ phase, discards }, turn) {
    if (phase !== "eat" || !view.options.advanced) return tipOf(turn);
    if (discards.length < seats.length) return "monkey";
    return alone ? tipOf(turn) : "";
  }

  return {
    tell: (before, frame) => ({
      text: `${whatHappened(seats, before, frame)} ${monkeyHeld(seats, frame.scene)}`.trim(),
    }),
    prompt(scene, turn) {
      const [{ phase, player, hand_sizes }, { seat, openHand }] = [scene, turn];
      const name = nameOf(seats, seat);
      if (openHand && phase !== "give")
        return t(alone ? "acorns.prompt.open.alone" : "acorns.prompt.open", { name });
      const other = phase === "give" ? player : (player + 1) % seats.length;
      const ask = t(`acorns.prompt.${phase === "eat" && view.options.advanced ? "play" : phase}`, {
        name,
        other: nameOf(seats, other),
        count: hand_sizes[other],
      });
      const helped = hasHelp(table, seat, "tips") && ["save", "eat"].includes(phase);
      const tip = helped && spokenTip(scene, turn);
      return tip ? `${ask} ${t(`acorns.tip.${tip}`)}` : ask;
    },
    lesson({ phase }, { legal, openHand }) {
      if (openHand && phase !== "give") return "open";
      return legal[0] === "draw" ? `draw.${view.options.ending}` : undefined;
    },
  };
}
