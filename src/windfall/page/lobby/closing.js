// The two ways for a host to end a lobby.

import { call } from "../base/backend.js";
import { confirmed, grownUp } from "../base/dialogs.js";
import { t } from "../base/words.js";
import { offerToErase } from "../people/deleting.js";

/** Its finished games stay. @param {string} lobby_id */
export async function offerToClose(lobby_id) {
  const label = t("rooms.close");
  if ((await grownUp()) && (await confirmed(label, t("rooms.close.sure"), label)))
    await call("close_lobby", { lobby_id, keep_games: true });
}

/** With every game and name. Whether it was deleted. @param {import("./tickets.js").Invited} lobby */
export async function offerToDeleteLobby({ id, is_class, is_lesson }) {
  const key = is_lesson ? "lesson.delete" : is_class ? "teacher.delete" : "rooms.delete";
  const question = { title: t(key), text: t(`${key}.sure`), yes: t(key) };
  const remove = () => call("close_lobby", { lobby_id: id });
  return (await grownUp()) && offerToErase(id, question, remove);
}
