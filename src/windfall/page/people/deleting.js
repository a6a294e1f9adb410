// Deleting a person or a lobby, so that no name is left behind unawares.

import { call } from "../base/backend.js";
import { confirmed } from "../base/dialogs.js";
import { h, tickBox } from "../base/dom.js";
import { dated, listed, t } from "../base/words.js";
import { calledBy } from "../table/players.js";

/** @import { KeptCopy } from "../base/wire.js" */

/** None if they cannot be listed, so that what was to be done can still be done.
 * @type {(signal?: AbortSignal) => Promise<KeptCopy[]>} */
export const keptCopies = (signal) =>
  call("list_kept_copies", {}, { signal }).then(
    ({ kept }) => kept,
    () => [],
  );

/** @type {(kept: KeptCopy) => string} */
export const copyName = ({ before, made }) =>
  t(`copies.before.${["undo", "upgrade"].includes(before) ? before : "restore"}`, {
    date: dated(made),
  });

/** As Past games names them, a journal as its database. A terminal's save has only its path.
 * @param {string[]} paths */
async function namesOf(paths) {
  const kept = paths.length ? await keptCopies() : [];
  const found = paths.map((path) => kept.find((each) => path.startsWith(each.path)) ?? path);
  return [...new Set(found)].map((each) => (typeof each === "string" ? each : copyName(each)));
}

/** Asks first, and offers to delete the safety copies that hold the same names. Whether it deleted.
 * @param {string} about A person's id or a lobby's.
 * @param {{title: string, text: string, yes: string}} question
 * @param {() => Promise<unknown>} remove */
export async function offerToErase(about, { title, text, yes }, remove) {
  const { copies } = await call("list_safety_copies", { about });
  const box = tickBox(t("copies.delete"), {});
  const names = (await namesOf(copies)).map((name) => h("li", {}, name));
  const offer = [h("p", {}, t("copies.hold")), h("ul", { class: "small" }, names), box];
  if (!(await confirmed(title, text, yes, copies.length ? offer : []))) return false;
  await remove();
  if (box.querySelector(":checked")) await call("delete_safety_copies", { copies });
  return true;
}

/** A child or a player, with all of their games. Whether they were deleted.
 * @param {{id: string, label: string, character?: string, circle?: string}} person */
export async function offerToDelete(person) {
  const [name, person_id] = [calledBy(person), person.id];
  const { games, shared, shared_with } = await call("persons_games", { person_id });
  const others = listed(shared_with.map(calledBy));
  const warnings = [
    person.circle === "players"
      ? t("player.delete.games", { name, games })
      : t("children.delete.games", { name, count: games }),
  ];
  if (shared) warnings.push(t("children.delete.shared", { count: shared, others }));
  const [title, yes] = [t("children.delete", { name }), t("children.delete.yes")];
  const remove = () => call("delete_person", { person_id });
  return offerToErase(person_id, { title, text: warnings.join(" "), yes }, remove);
}
