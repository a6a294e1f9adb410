// The child's own jar of acorns, what they are saving for, and what they could have now instead.

import { CREAM, line, moved, numeral, oval, shape, slab, svg, times, wash } from "../art/pen.js";
import { ACORN, acorn, squirrel } from "../art/woodland.js";
import { button, h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { squirrelOf } from "../people/known.js";
import { face } from "./small-things.js";
import { called, drawing } from "./things.js";

/** @import { Jar, Ware } from "../base/wire.js" */
/** @import { Doing, Gardening } from "./gardening.js" */

/** One that is drawn stands for so many, and the dearest wish just fills the jar. */
const [WORTH, ACROSS, SLOTS] = [5, 5, 35];
const [WIDTH, HEIGHT] = [130, 200];
const GLASS = "M34 24V32Q10 36 10 56V164Q10 178 24 178H106Q120 178 120 164V56Q120 36 96 32V24Z";

/** @type {(acorns: number) => number} */
const slotsFor = (acorns) => Math.min(SLOTS, Math.ceil(acorns / WORTH));
/** @type {(slot: number) => number[]} */
const middleOf = (slot) => [25 + (slot % ACROSS) * 20, 158 - Math.floor(slot / ACROSS) * 17.5];

/** Empty rings show what is still to be saved. The last acorn is small until it is a whole five.
 * @type {(acorns: number, goal: number, label?: number) => string} */
function glass(acorns, goal, label = acorns) {
  const slots = times(slotsFor(Math.max(acorns, goal)), (slot) => {
    const [[x, y], share] = [middleOf(slot), Math.min(1, acorns / WORTH - slot)];
    const ring = share < 1 ? wash(oval(x, y, 7), "#fff") + line(oval(x, y, 7), "#b9a483", 1.2) : "";
    const pose = `translate(${x} ${y}) rotate(${((slot * 37) % 50) - 25})`;
    return ring + (share > 0 ? moved(`${pose} scale(${0.3 + 0.42 * share})`, ACORN) : "");
  });
  return svg(
    WIDTH,
    HEIGHT,
    shape(GLASS, "#e4f4f8") +
      (slots.join("") || face("asleep", 65, 112, 2.4)) +
      line("M16 62Q16 44 32 40", "#fff", 3) +
      shape(slab(27, 12, 76, 16, 7), "#d9824b") +
      line("M35 18H50", "#f0b484", 2.5) +
      moved("translate(65 17) scale(0.85)", ACORN) +
      shape(slab(32, 170, 66, 28, 12), CREAM) +
      numeral(label, 65, 184, 23),
  );
}

/** Single acorns over the glass, that fall in or fly out.
 * @type {(from: number, to: number, kind: string) => HTMLElement[]} */
const loose = (from, to, kind) =>
  times(slotsFor(to) - slotsFor(from), (n) => {
    const [[x, y], one] = [middleOf(slotsFor(from) + n), picture(acorn(), `loose ${kind}`)];
    for (const [name, value] of Object.entries({ x: x / WIDTH, y: y / HEIGHT, n }))
      one.style.setProperty(`--${name}`, String(value));
    return one;
  });

/** @type {(jar: Jar) => Ware | undefined} */
const wishOf = ({ wish, wishes }) => wishes.find(({ kind }) => kind === wish);

/** @type {(count: number) => string} */
const counted = (count) => t("garden.acorns", { count });

/** @type {(jar: Jar, doing: Doing) => string} */
export function jarSays(jar, { treat, fresh }) {
  const ware = treat ?? wishOf(jar);
  const news = fresh ? `${t("garden.jar.fresh", { acorns: counted(fresh) })} ` : "";
  if (!ware) return news + t("garden.jar.choose");
  const [thing, short] = [called(ware.kind), ware.price - jar.acorns];
  if (short > 0) return news + t("garden.jar.short", { thing, acorns: counted(short) });
  if (treat) return t("garden.jar.treat", { thing, acorns: counted(treat.price) });
  return news + t("garden.jar.enough", { thing });
}

/** Pale, and coloured in from the ground up as far as the acorns reach.
 * @type {(ware: Ware, acorns: number) => HTMLElement} */
function colouredIn({ kind, colour, price }, acorns) {
  const art = drawing(kind, colour, acorns < price ? "calm" : "happy");
  const element = h("span", { class: "coloured-in" }, picture(art, "pale"), picture(art, "saved"));
  element.style.setProperty("--share", String(Math.min(1, acorns / price)));
  return element;
}

/** @param {Gardening} gardening */
export function jarButton(gardening) {
  const { jar } = gardening.garden;
  const wish = wishOf(jar);
  return h(
    "button",
    {
      type: "button",
      class: `jar-button ${wish && wish.price <= jar.acorns ? "shining" : ""}`,
      "aria-label": t("garden.jar", { acorns: counted(jar.acorns) }),
      onclick: () => gardening.openJar(),
    },
    picture(glass(jar.acorns, wish?.price ?? 0)),
    wish && colouredIn(wish, jar.acorns),
  );
}

/** @type {(ware: Ware, acorns: number, isChosen: boolean, choose: () => unknown) => HTMLElement} */
const tile = (ware, acorns, isChosen, choose) =>
  h(
    "button",
    {
      type: "button",
      class: "ware",
      key: ware.kind,
      "aria-label": t("garden.price", { thing: called(ware.kind), acorns: counted(ware.price) }),
      "aria-pressed": String(isChosen),
      onclick: choose,
    },
    colouredIn(ware, acorns),
    h("span", { class: "price" }, picture(acorn()), String(ware.price)),
  );

/** While a treat is thought about, the jar and the wishes are as they would be after it.
 * @param {Gardening} gardening */
export function jarTray(gardening) {
  const { jar, child } = gardening.garden;
  const { treat, fresh = 0 } = gardening.doing;
  const ware = treat ?? wishOf(jar);
  const canPay = !!ware && ware.price <= jar.acorns;
  const left = jar.acorns - (treat && canPay ? treat.price : 0);
  const goal = (canPay ? wishOf(jar) : ware)?.price ?? 0;
  const before = Math.max(0, left - fresh);
  const settled = Math.min(left, slotsFor(before) * WORTH);
  const look = /** @type {const} */ ({ bare: true, kind: "big go", icon: "tick" });
  const answers = canPay && [
    button(t("garden.jar.take"), () => gardening.carry(ware), look),
    treat &&
      button(t("garden.jar.keep"), () => gardening.openJar(), {
        ...look,
        kind: "big",
        icon: "undo",
      }),
  ];
  const wishes = jar.wishes.map((each) =>
    tile(each, ware ? left : each.price, each.kind === jar.wish, () => gardening.wishFor(each)),
  );
  const treats = jar.treats.map((each) =>
    tile(each, jar.acorns, each.kind === treat?.kind, () => gardening.consider(each)),
  );
  return [
    h(
      "div",
      { class: "glass", key: treat?.kind ?? "" },
      picture(glass(settled, goal, left)),
      loose(before, left, "falling"),
      loose(left, jar.acorns, "leaving"),
    ),
    h(
      "div",
      { class: "hoped-for" },
      ware ? colouredIn(ware, jar.acorns) : picture(squirrel(squirrelOf(child)), "coloured-in"),
      h("p", { class: "says", role: "status" }, jarSays(jar, gardening.doing)),
      h("div", { class: "answers" }, answers),
    ),
    h("div", { class: `wishes ${ware ? "" : "unchosen"}` }, wishes),
    h("div", { class: "treats" }, treats),
  ];
}
