// Opening one room, or several for a class.

import { call } from "../base/backend.js";
import { openDialog } from "../base/dialogs.js";
import { button, field, h } from "../base/dom.js";
import { MOST_ROOMS_AT_ONCE } from "../base/limits.js";
import { actions, go } from "../base/page.js";
import { t } from "../base/words.js";

/** @param {{game: string, options: Record<string, unknown>, settings: Record<string, boolean>}} choices */
export function askForRooms(choices) {
  const count = h("input", {
    type: "number",
    min: 1,
    max: MOST_ROOMS_AT_ONCE,
    value: 1,
    required: true,
  });
  async function open() {
    if (!count.reportValidity()) return;
    const { rooms } = await call("open_rooms", { ...choices, count: Number(count.value) });
    go(rooms.length === 1 ? `#/room/${rooms[0].id}` : "#/rooms");
  }
  const make = button(t("rooms.make"), open, { kind: "go" });
  count.onkeydown = ({ key }) => void (key === "Enter" && make.click());
  const buttons = actions(
    button(t("cancel"), () => dialog.close()),
    make,
  );
  const dialog = openDialog(t("rooms.open"), [field(t("rooms.count"), count), buttons]);
}
