// The lawn with all that stands on it, and the spots that light up for whatever is being carried.

import { icon } from "../art/icons.js";
import { button, h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { HEART } from "./antics.js";
import { drag } from "./dragging.js";
import { playOf } from "./friends.js";
import { PARCEL } from "./gifts.js";
import { BROAD, freeSpots, grounds, landing, stand } from "./grounds.js";
import {
  called,
  drawing,
  dwellersOf,
  flies,
  homeOf,
  own,
  seasonOf,
  stretchesOf,
} from "./things.js";

/** @import { Gardening, Load } from "./gardening.js" */
/** @import { Dweller } from "./things.js" */

/** At a point on the screen. @type {(gardening: Gardening, load: Load, x: number, y: number) => Promise<void>} */
function putAt(gardening, load, x, y) {
  const boxes = [...gardening.root.querySelectorAll(".stretch")].map((each) =>
    each.getBoundingClientRect(),
  );
  const stretch = Math.max(0, boxes.filter(({ left }) => left <= x).length - 1);
  const { left, top, width, height } = boxes[stretch];
  const place = landing(stretch, (x - left) / width, (y - top) / height, flies(load.kind));
  return gardening.put(load, place);
}

/** @type {(gardening: Gardening, load: Load) => (press: PointerEvent) => void} */
const dragging = (gardening, load) => (press) =>
  drag(press, (x, y) => putAt(gardening, load, x, y));

/** A thing, and after a poke the hand that lifts it.
 * @type {(gardening: Gardening, dweller: Dweller) => HTMLElement[]} */
function standing(gardening, dweller) {
  const { key, label, size, number = -1 } = dweller;
  const { carrying, poked } = gardening.doing;
  const thing = gardening.garden.placed[number];
  const isBroad = size > BROAD || dweller.kind === "squirrel";
  const kinds = [thing && "grown", isBroad && "broad", carrying?.number === number && "lifted"];
  const element = h(
    "button",
    {
      type: "button",
      class: `thing pokable ${kinds.filter(Boolean).join(" ")}`,
      key,
      "aria-label": label,
      inert: !!carrying,
      onclick: (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
        currentTarget.hasAttribute("data-dragged") || gardening.poke(dweller),
      onpointerdown: thing && dragging(gardening, { ...thing, number, isNew: false }),
    },
    picture(dweller.draw("calm")),
  );
  const lift = () => gardening.carry(thing, number);
  const look = /** @type {const} */ ({ icon: "hand", bare: true, kind: "lift" });
  const hand = poked === number ? [button(t("garden.move", { thing: label }), lift, look)] : [];
  return [element, ...hand].map((each) => stand(each, dweller, size));
}

/** A heart marks each that is beside a friend.
 * @type {(gardening: Gardening, load: Load, stretch: number, all: Dweller[]) => HTMLElement[]} */
function spots(gardening, load, stretch, all) {
  const others = all.filter(({ number }) => number !== undefined && number !== load.number);
  return freeSpots(stretch, others, flies(load.kind)).map((place, n) => {
    const together = playOf(own({ ...load, ...place }, load.number), all);
    const label = t(together ? "garden.spot.friend" : "garden.spot", { number: n + 1 });
    const onclick = () => gardening.put(load, place);
    const attributes = { type: "button", class: "spot", "aria-label": label, onclick };
    return stand(h("button", attributes, together && picture(HEART)), place, 9);
  });
}

/** @param {Gardening} gardening */
function parcel(gardening) {
  const onclick = () => gardening.openGifts();
  const attributes = { type: "button", class: "parcel shining", "aria-label": t("garden.gift") };
  return stand(h("button", { ...attributes, onclick }, picture(PARCEL)), { x: 73, y: 62 }, 17);
}

/** @param {Gardening} gardening */
export function lawn(gardening) {
  const { garden, tray } = gardening;
  const { carrying } = gardening.doing;
  const count = stretchesOf(garden, Number(carrying?.isNew ?? 0));
  const all = dwellersOf(garden, count);
  const giftWaits = garden.gifts.length > 0 && !carrying && tray !== "gifts";
  const onclick = (/** @type {MouseEvent & {target: Element}} */ { target, clientX, clientY }) =>
    carrying && !target.closest("button") && putAt(gardening, carrying, clientX, clientY);
  const stretches = Array.from({ length: count }, (_, n) =>
    h(
      "div",
      { class: "stretch", key: n, onclick },
      grounds(seasonOf(garden)),
      giftWaits && n === homeOf(garden) && parcel(gardening),
      all.filter(({ stretch }) => stretch === n).flatMap((each) => standing(gardening, each)),
      carrying && spots(gardening, carrying, n, all),
    ),
  );
  return h("div", { class: "lawn", inert: !!tray }, stretches);
}

/** What is being carried, held up over the lawn. @type {(gardening: Gardening, load: Load) => HTMLElement} */
export const inHand = (gardening, load) =>
  h(
    "div",
    { class: "in-hand" },
    h(
      "span",
      {
        class: "load",
        role: "img",
        "aria-label": called(load.kind),
        onpointerdown: dragging(gardening, load),
      },
      picture(drawing(load.kind, load.colour, "happy")),
    ),
    picture(icon("hand"), "holding"),
    button(t("cancel"), () => gardening.stop(), { icon: "cross", bare: true }),
  );
