// Choosing a deal that others play too.

import { call, profileName } from "../../shared/backend.js";
import { button, field, fill, h, picture } from "../../shared/dom.js";
import { LONGEST_DEAL_TEXT } from "../../shared/limits.js";
import { actions, go, panel } from "../../shared/page.js";
import { language, t } from "../../shared/words.js";
import { fruitPicture } from "./art.js";
import { showProfilePage } from "./profile.js";

/** @param {import("../../shared/types.js").Visit} visit */
export async function show(visit) {
  const { today, daily, monthly } = await call("todays_deals", {}, { signal: visit.signal });
  /** @type {(title: string, fruit: string, code: string, format: Intl.DateTimeFormatOptions) => HTMLElement} */
  const dated = (title, fruit, code, format) =>
    panel(
      title,
      h(
        "p",
        { class: "dated" },
        picture(fruitPicture(fruit)),
        h("time", {}, new Date(`${today}T12:00`).toLocaleDateString(language, format)),
      ),
      actions(button(t("deals.open"), `#/deal/${code}`, { icon: "play", kind: "go" })),
    );
  const typed = h("textarea", { required: true, maxlength: LONGEST_DEAL_TEXT, rows: 2 });
  const pair = actions();
  async function open() {
    if (!typed.reportValidity()) return;
    const { codes } = await call("read_deal", { deal: typed.value, player: profileName() });
    if (codes.length === 1) return go(`#/deal/${codes[0]}`);
    fill(
      pair,
      codes.map((code, n) =>
        button(t("deals.pair", { number: n + 1 }), `#/deal/${code}`, { kind: "go" }),
      ),
    );
    pair.querySelector("a")?.focus();
  }
  await showProfilePage(visit, t("deals.title"), [
    h(
      "div",
      { class: "turns" },
      dated(t("deals.daily"), "apple", daily, { dateStyle: "full" }),
      dated(t("deals.monthly"), "plum", monthly, { month: "long", year: "numeric" }),
    ),
    panel(
      t("deals.any"),
      field(t("deals.type"), typed),
      actions(button(t("deals.open"), open)),
      pair,
    ),
  ]);
}
