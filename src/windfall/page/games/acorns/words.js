// What is said about an Acorns game. Prompts are spoken aloud, so none names a card in a hand.

import { listed, t } from "../../base/words.js";
import { hasHelp } from "../../table/helps.js";
import { nameOf } from "../../table/players.js";

/** @import { Board } from "../../table/types.js" */
/** @import { AcornsScene, ShownSeat, Snapshot } from "../../base/wire.js" */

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

/** @type {(table: Snapshot<"acorns">) => Pick<Board<"acorns">, "tell" | "prompt" | "lesson">} */
export function narrator(table) {
  const { seats, view } = table;
  const alone = seats.filter(({ bot }) => !bot).length < 2;
  return {
    tell(before, { step, scene }) {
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
      const did =
        verb === "play"
          ? t(`acorns.did.${played(card, before, scene)}`, values)
          : aboutCard(`acorns.did.${phase === "deal" ? phase : verb}`, card, values);
      return { text: `${did} ${monkeyHeld(seats, scene)}`.trim() };
    },
    prompt({ phase, player, hand_sizes }, { seat, openHand }) {
      const name = nameOf(seats, seat);
      if (openHand && phase !== "give")
        return t(alone ? "acorns.prompt.open.alone" : "acorns.prompt.open", { name });
      const other = phase === "give" ? player : (player + 1) % seats.length;
      const ask = t(`acorns.prompt.${phase === "eat" && view.options.advanced ? "play" : phase}`, {
        name,
        other: nameOf(seats, other),
        count: hand_sizes[other],
      });
      return hasHelp(table, seat, "tips") && ["save", "eat"].includes(phase)
        ? `${ask} ${t(`acorns.tip.${phase}`)}`
        : ask;
    },
    lesson({ phase }, { legal, openHand }) {
      if (openHand && phase !== "give") return "open";
      return legal[0] === "draw" ? `draw.${view.options.ending}` : undefined;
    },
  };
}
