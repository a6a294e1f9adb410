// The sheet of all eighteen cards, for working out what may still come.

import { openDialog } from "../../base/dialogs.js";
import { button, h, picture } from "../../base/dom.js";
import { actions } from "../../base/page.js";
import { t } from "../../base/words.js";
import { uprightCard } from "./art.js";
import { cardName } from "./words.js";

/** @type {(faces: import("./plot.js").Faces, scene: import("../../base/wire.js").OrchardScene) => void} */
export function openDeckSheet(faces, { drawn, hand, to_draw }) {
  const cards = Object.keys(faces).map(Number);
  const items = cards.map((card) => {
    const where = hand.includes(card) ? "held" : drawn.includes(card) ? "laid" : "unseen";
    const label = t(`orchard.sheet.${where}`, { card: cardName(faces, card) });
    return h(
      "li",
      { "data-where": where },
      h(
        "div",
        { role: "img", "aria-label": label },
        picture(uprightCard(faces[card], card)),
        h("span", {}, String(card)),
      ),
    );
  });
  const counts = [
    t("orchard.sheet.count", { count: cards.length - drawn.length }),
    t("orchard.sheet.coming", { count: to_draw }),
  ];
  const dialog = openDialog(
    t("orchard.sheet"),
    [
      h("ul", { class: "deck-cards" }, items),
      actions(
        h("p", {}, counts.join(" ")),
        button(t("close"), () => dialog.close()),
      ),
    ],
    "deck-sheet",
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
