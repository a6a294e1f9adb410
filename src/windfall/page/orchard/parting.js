// Where a player's game on a deal first went another way than the leader's.

import { call } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { panel } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { OUTLINES } from "../games/orchard/coach.js";
import { orchardPicture, outline } from "../games/orchard/plot.js";
import { whereItLies } from "../games/orchard/words.js";
import { gameFacts } from "../table/catalogue.js";
import { calledBy } from "../table/players.js";

/** @import { Branch, Parting } from "../base/wire.js" */
/** @import { Faces } from "../games/orchard/plot.js" */

/** @typedef {Parting & {faces: Faces}} Drawable */

/** For a deal that the player has played.
 * @type {(code: string, signal: AbortSignal) => Promise<Drawable | null>} */
export async function partingOn(code, signal) {
  const [{ parting }, facts] = await Promise.all([
    call("parting", { code }, { signal }),
    gameFacts("orchard"),
    useStylesheet("orchard/league.css"),
  ]);
  return parting && { ...parting, faces: facts.pieces.cards };
}

/** @type {(parting: Drawable, branch: Branch, name: string, look: (typeof OUTLINES)[number]) => HTMLElement} */
function orchardOf({ faces, turn }, { id, scene, score }, name, { colour, dashes }) {
  // The first card is laid before turn 1. A game that stopped at this turn has no card for it.
  const card = scene.laid[turn ?? 0];
  return h(
    "figure",
    {},
    h("figcaption", {}, h("strong", {}, name)),
    picture(orchardPicture(faces, scene, card ? outline(card, colour, dashes) : "")),
    h("p", {}, card ? h("span", { class: "unseen" }, whereItLies(card)) : t("move.stop")),
    h("p", {}, t("parting.scores", { now: scene.score, score })),
    button(t("history.watch"), `#/replay/${id}`),
  );
}

/** @param {Drawable} parting */
export function partingPanel(parting) {
  const { turn, leading, mine, theirs } = parting;
  const name = calledBy({ label: theirs.name });
  return panel(
    t(leading ? "parting.next" : "parting.leader"),
    h("p", {}, turn === null ? t("parting.alike", { name }) : t("parting.turn", { name, turn })),
    turn !== null &&
      h(
        "div",
        { class: "parting" },
        orchardOf(parting, mine, t("parting.yours"), OUTLINES[1]),
        orchardOf(parting, theirs, name, OUTLINES[0]),
      ),
  );
}
