// A link and a QR code for each round, for tables that share one device and play on the site.

import { call, isSite } from "../base/backend.js";
import { field, fill, h } from "../base/dom.js";
import { LONGEST_LINK } from "../base/limits.js";
import { panel } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/words.js";
import { qrCode } from "../lobby/invitation.js";

/** The plan's rounds, as `table.js` reads them. Another squirrel starts the second. */
const ROUNDS = { beginners: "fair_start=true", advanced: "advanced=true&first=1" };

/** The site's address as it was typed or pasted, or "" if it is none. What follows its path is
 * dropped, and so is a password: either may be a secret.
 * @type {(typed: string) => string} */
function siteAddress(typed) {
  const text = typed.trim();
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `https://${text}`);
    return /^https?:$/.test(protocol) && !origin.includes("%") ? origin + pathname : "";
  } catch {
    return "";
  }
}

/** @type {(name: string, number: number, link: string) => Promise<HTMLElement>} */
const card = async (name, number, link) =>
  h(
    "li",
    {},
    h("h3", {}, t("lesson.round", { number })),
    h("p", {}, t(`acorns.level.${name}`)),
    qrCode((await call("draw_link", { link })).qr),
    h("a", { href: link, dir: "ltr", rel: "noreferrer" }, link),
  );

export async function links() {
  const address = h("input", {
    inputmode: "url",
    autocapitalize: "none",
    dir: "ltr",
    value: isSite ? location.href : recall("lesson.site", ""),
  });
  const playOut = h("input", { type: "checkbox" });
  const [cards, problem] = [h("ul", { class: "round-links" }), h("p", { role: "status" })];
  let latest = 0;

  async function draw() {
    const [mine, site] = [++latest, siteAddress(address.value)];
    const ending = playOut.checked ? "&ending=play-out" : "";
    const rounds = Object.entries(ROUNDS).map(([name, rules]) => ({
      name,
      link: `${site}#/lesson-table?${rules}${ending}`,
    }));
    const sound = site && rounds.every(({ link }) => link.length <= LONGEST_LINK);
    fill(problem, !sound && t(address.value.trim() ? "lesson.site.bad" : "lesson.site.none"));
    fill(cards);
    if (!isSite && (sound || !address.value)) remember("lesson.site", site);
    if (!sound) return;
    const drawn = await Promise.all(rounds.map(({ name, link }, n) => card(name, n + 1, link)));
    if (mine === latest) fill(cards, drawn);
  }

  let typing = 0;
  address.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(draw, 300);
  };
  playOut.onchange = draw;
  await draw();
  const sheet = panel(
    t("lesson.way.shared"),
    h("p", {}, t("lesson.links.how")),
    h(
      "div",
      { class: "screen-only" },
      !isSite && field(t("lesson.site"), address),
      h("label", { class: "switch" }, playOut, t("acorns.switch.play_out")),
    ),
    problem,
    cards,
  );
  sheet.classList.add("paper");
  return sheet;
}
