// A table's game in a lesson: played as any other is, but it ends with a code for the teacher.

import { call, hostKey } from "../base/backend.js";
import { grownUp, openDialog } from "../base/dialogs.js";
import { button, h } from "../base/dom.js";
import { actions, goInstead } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { speak } from "../base/sound.js";
import { useStylesheet } from "../base/stylesheet.js";
import { view } from "../base/view.js";
import { inSeries, t } from "../base/words.js";
import { playAt } from "../table/play.js";
import { endSitting, lastSitting, roundAddress, turnTo } from "./sitting.js";

/** @import { Sitting, TablesGame } from "./sitting.js" */

/** @type {(game: TablesGame) => Promise<string>} */
const codeOf = async ({ id, tokens }) =>
  (await call("table_code", { table_id: id }, { token: tokens[0] })).code;

/** @type {(code: string) => HTMLElement} */
function shownCode(code) {
  const groups = code.split("-");
  const say = () => void speak(groups.map((group) => inSeries([...group])).join(". "));
  return h(
    "div",
    { class: "table-code" },
    h("p", {}, t("lesson.table.code")),
    h(
      "p",
      { class: "code", translate: "no" },
      groups.map((group) => h("span", {}, `${group} `)),
    ),
    button(t("lesson.table.say"), say, { icon: "speak", bare: true }),
  );
}

/** @type {(code: string, bare: boolean) => HTMLElement} */
function earlierButton(code, bare) {
  const label = t("lesson.table.earlier");
  function open() {
    const close = button(t("close"), () => dialog.close(), { kind: "go" });
    const dialog = openDialog(label, [shownCode(code), actions(close)]);
  }
  return button(label, open, { icon: "clock", bare });
}

/** @param {Sitting} sitting */
const leave = ({ lesson }) => goInstead(`#/table/${lesson}?new`);

/** One round at this table, and the ways on from it. */
class TableRound {
  code = "";
  /** Round 1's, while round 2 is played. */
  earlier = "";
  unreachable = false;

  /** @param {Sitting} sitting @param {number} number @param {AbortSignal} signal */
  constructor(sitting, number, signal) {
    this.sitting = sitting;
    this.number = number;
    this.game = sitting.games[number];
    this.signal = signal;
    this.ending = h("div", { class: "table-ending" });
    this.redraw = view(this.ending, () => this.#draw(), signal);
  }

  /** @param {number} number @param {import("../base/dom.js").Look} [look] */
  #roundButton(number, look) {
    // Another tab may have dealt it meanwhile.
    const turn = () => turnTo(lastSitting() ?? this.sitting, number, this.signal);
    return button(t("teacher.round", { number }), turn, look);
  }

  #draw() {
    if (this.unreachable) return button(t("site.again"), () => this.#fetchCode(), { kind: "go" });
    if (!this.code) return null;
    const next = async () => (await grownUp()) && leave(this.sitting);
    // Children press a green button at once, and the code and the talk come before round 2.
    return [
      shownCode(this.code),
      this.number === 1
        ? this.#roundButton(2, { icon: "play", kind: "big" })
        : h(
            "div",
            { class: "actions minor" },
            this.earlier && earlierButton(this.earlier, false),
            button(t("lesson.table.new"), next),
          ),
    ];
  }

  async #fetchCode() {
    try {
      [this.code, this.unreachable] = [await codeOf(this.game), false];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.unreachable = true;
    }
    await this.redraw();
  }

  /** @returns {import("../table/connection.js").RoomAccess} */
  access() {
    const { game, number, sitting } = this;
    return {
      seatTokens: game.tokens,
      watchToken: game.tokens[0],
      room: roundAddress(number),
      guest: true,
      afterwards: () => {
        this.#fetchCode();
        return [this.ending];
      },
      menu: ({ over }) => [
        number === 1 ? this.#roundButton(2) : !!sitting.games[1] && this.#roundButton(1),
        button(t("lesson.table.new"), () => leave(sitting)),
        over && !!hostKey() && button(t("debrief.open"), `#/debrief/${game.id}`),
      ],
    };
  }
}

/** `#/table-round/NUMBER`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [number, sitting] = [Number(visit.path[0]), lastSitting()];
  if (!sitting?.games[number]) return goInstead("#/table");
  await useStylesheet("lesson/lesson.css");
  const round = new TableRound(sitting, number, visit.signal);
  // An unfinished game has no code.
  if (number === 2 && sitting.games[1])
    round.earlier = await codeOf(sitting.games[1]).catch(() => "");
  try {
    const display = await playAt(visit, round.game.id, round.access());
    if (round.earlier) display.left.append(earlierButton(round.earlier, true));
    history.replaceState(history.state, "", roundAddress(number));
  } catch (error) {
    // The game has been deleted, or a restore has taken it away.
    if (!(error instanceof Refusal && [403, 404].includes(error.status))) throw error;
    endSitting();
    leave(sitting);
  }
}
