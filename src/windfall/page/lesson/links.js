// A link and a QR code for each round, for tables that share one device and play on the site.

import { call, isSite } from "../base/backend.js";
import { field, h, tickBox } from "../base/dom.js";
import { LONGEST_LINK } from "../base/limits.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";
import { qrCode } from "../lobby/invitation.js";

/** The plan's rounds, as `round.js` reads them. Another squirrel starts the second. */
const ROUNDS = { beginners: "fair_start=true", advanced: "advanced=true&first=1" };

/** The site's address as it was typed or pasted, or "" if it is none. What follows its path is
 * dropped, and so is a password: either may be a secret.
 * @type {(typed: string) => string} */
export function siteAddress(typed) {
  const text = typed.trim();
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `https://${text}`);
    return /^https?:$/.test(protocol) && !origin.includes("%") ? origin + pathname : "";
  } catch {
    return "";
  }
}

/** @typedef {{name: string, link: string, qr: string[]}} Card */
/** `cards` is null if the address is none. @typedef {{typed: string, playOut: boolean, cards: Card[] | null}} Links */

const TYPING_PAUSE = 300;

/** @type {(links: Links) => Promise<Links["cards"]>} */
async function cardsFor({ typed, playOut }) {
  const [site, ending] = [siteAddress(typed), playOut ? "&ending=play-out" : ""];
  const rounds = Object.entries(ROUNDS).map(([name, rules]) => ({
    name,
    link: `${site}#/lesson-table?${rules}${ending}`,
  }));
  const sound = site && rounds.every(({ link }) => link.length <= LONGEST_LINK);
  if (!isSite && (sound || !typed)) remember("lesson.site", site);
  if (!sound) return null;
  return Promise.all(
    rounds.map(async ({ name, link }) => ({ name, link, ...(await call("draw_link", { link })) })),
  );
}

/** @type {(card: Card, at: number) => HTMLElement} */
const card = ({ name, link, qr }, at) =>
  h(
    "li",
    {},
    h("h3", {}, t("teacher.round", { number: at + 1 })),
    h("p", {}, t(`acorns.level.${name}`)),
    qrCode(qr),
    h("a", { href: link, dir: "ltr", rel: "noreferrer" }, link),
  );

/** @type {(links: Links, change: (entries: Partial<Links>, wait: number) => void) => HTMLElement} */
function linksSheet({ typed, playOut, cards }, change) {
  /** @typedef {{target: HTMLInputElement}} Entry */
  const address = h("input", {
    inputmode: "url",
    autocapitalize: "none",
    dir: "ltr",
    value: typed,
    oninput: (/** @type {Entry} */ { target }) => change({ typed: target.value }, TYPING_PAUSE),
  });
  const box = tickBox(t("acorns.switch.play_out"), {
    checked: playOut,
    onchange: (/** @type {Entry} */ { target }) => change({ playOut: target.checked }, 0),
  });
  return h(
    "section",
    { class: "panel paper" },
    h("h2", {}, t("lesson.way.shared")),
    h("p", {}, t("lesson.links.how")),
    h("div", { class: "screen-only" }, !isSite && field(t("lesson.site"), address), box),
    h("p", { role: "status" }, !cards && t(typed.trim() ? "lesson.site.bad" : "lesson.site.none")),
    h("ul", { class: "round-links" }, cards?.map(card)),
  );
}

/** Gives what draws the sheet. @returns {Promise<(redraw: () => unknown) => HTMLElement>} */
export async function loadLinks() {
  const typed = isSite ? location.href : recall("lesson.site", "");
  /** @type {Links} */
  const links = { typed, playOut: false, cards: null };
  links.cards = await cardsFor(links);
  let latest = 0;
  return (redraw) =>
    linksSheet(links, (entries, wait) => {
      Object.assign(links, entries);
      clearTimeout(latest);
      const mine = setTimeout(async () => {
        const cards = await cardsFor(links);
        if (mine !== latest) return;
        links.cards = cards;
        redraw();
      }, wait);
      latest = mine;
    });
}
