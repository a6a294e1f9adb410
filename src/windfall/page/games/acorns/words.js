// What is said about an Acorns game. Prompts are spoken aloud, so none names a card in a hand.

import { nameOf } from "../../shared/players.js";
import { t } from "../../shared/words.js";

/** @import { Board } from "../../shared/types.js" */
/** @import { Snapshot } from "../../shared/wire.js" */

/** @type {(card: string) => string} */
export const cardName = (card) =>
  Number(card)
    ? t("acorns.card", { count: Number(card) })
    : t(`acorns.card.${card === "?" ? "hidden" : card}`);

/** @type {(table: Snapshot<"acorns">) => Pick<Board<"acorns">, "tell" | "prompt">} */
export const narrator = ({ seats, settings, view }) => ({
  tell({ phase, player, waiting }, { step, scene }) {
    const [verb, card] = step.split(" ");
    const mover = verb === "draw" || verb === "give" ? waiting[0] : player;
    const values = {
      name: nameOf(seats, mover),
      other: nameOf(seats, verb === "take" ? (player + 1) % seats.length : player),
      card: cardName(card),
      count: scene.savings[mover],
    };
    return {
      text: t(`acorns.did.${verb === "play" ? card : phase === "deal" ? phase : verb}`, values),
    };
  },
  prompt({ phase, player }, { seat, openHand }) {
    const name = nameOf(seats, seat);
    if (openHand && phase !== "give") return t("acorns.prompt.open", { name });
    const other = nameOf(seats, phase === "give" ? player : (player + 1) % seats.length);
    const ask = t(`acorns.prompt.${phase === "eat" && view.options.advanced ? "play" : phase}`, {
      name,
      other,
    });
    return settings.tips && ["save", "eat"].includes(phase)
      ? `${ask} ${t(`acorns.tip.${phase}`)}`
      : ask;
  },
});
