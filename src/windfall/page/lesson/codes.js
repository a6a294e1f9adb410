// The teacher types in the code that each finished table reads out.

import { call } from "../base/backend.js";
import { button, field, h } from "../base/dom.js";
import { onEnter } from "../base/keys.js";
import { panel } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";

/** @import { Screen } from "../base/view.js" */

export class CodeEntry {
  #typed = "";
  /** @type {import("../base/wire.js").TypedCode | Refusal | undefined} */
  #outcome;

  /** @param {string} lesson_id @param {number} round */
  constructor(lesson_id, round) {
    this.lesson_id = lesson_id;
    this.round = round;
  }

  /** A code with a slip stays in the field, to be put right. @param {Screen} screen */
  async #add({ reload, redraw }) {
    const code = this.#typed;
    /** @type {HTMLElement | null} */ (document.querySelector("input.code"))?.focus();
    if (!code.trim()) return;
    try {
      this.#outcome = await call("add_table_code", { lesson_id: this.lesson_id, code });
      if (this.#typed === code) this.#typed = "";
      await reload();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#outcome = error;
      await redraw();
    }
  }

  /** @param {string} code @param {Screen} screen */
  async #remove(code, { reload }) {
    await call("remove_table_code", { lesson_id: this.lesson_id, code });
    this.#outcome = undefined;
    this.#typed ||= code; // So that a slip of the finger is undone by Add.
    await reload();
  }

  #said() {
    const outcome = this.#outcome;
    if (!outcome || outcome instanceof Refusal) return outcome?.message;
    const { code, round: number } = outcome;
    if (number !== this.round) return t("lesson.codes.other", { code, number });
    return t(outcome.new ? "lesson.codes.added" : "lesson.codes.again", { code });
  }

  /** @param {string[]} codes @param {Screen} screen */
  draw(codes, screen) {
    const entry = h("input", {
      class: "code",
      value: this.#typed,
      maxlength: 40,
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "enter",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        this.#typed = target.value;
      },
      onkeydown: onEnter,
    });
    const counted = codes.map((code) =>
      h(
        "li",
        { key: code },
        h("span", { class: "address" }, code),
        button(t("lesson.codes.remove", { code }), () => this.#remove(code, screen), {
          icon: "cross",
          bare: true,
        }),
      ),
    );
    // The next code does not wait for this one to be stored.
    const add = button(t("lesson.codes.add"), () => void this.#add(screen), { icon: "tick" });
    const kind = this.#outcome instanceof Refusal ? "outcome refused" : "outcome";
    return panel(
      t("lesson.codes.count", { tables: codes.length }),
      h("div", { class: "fields" }, field(t("lesson.codes.ask"), entry), add),
      h("p", { class: kind, role: "status" }, this.#said()),
      h("ul", { class: "counted-codes" }, counted),
    );
  }
}
