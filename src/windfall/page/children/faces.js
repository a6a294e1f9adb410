// The home page's row of children. Each picture leads to that child's garden.

import { fill, h, picture } from "../base/dom.js";
import { t } from "../base/words.js";
import { knownChildren, squirrelOf } from "../people/known.js";
import { calledBy } from "../table/players.js";
import { gardenBadge } from "./badge.js";

/** @param {AbortSignal} signal */
export async function faces(signal) {
  const { now, later } = await knownChildren(signal);
  if (!now.length) return null;
  const links = now.map((child) => {
    const name = h("span", { class: "name" });
    const link = h(
      "a",
      { href: `#/garden/${child.id}`, "aria-label": t("garden.visit") },
      picture(gardenBadge(squirrelOf(child), child.id)),
      name,
    );
    // Only the words come late, so nothing moves under a finger.
    later.then((children) => {
      const found = children.map(calledBy)[children.findIndex(({ id }) => id === child.id)];
      if (!found) return link.classList.add("gone");
      fill(name, found);
      link.ariaLabel = t("garden.title", { name: found });
    });
    return link;
  });
  return h("nav", { class: "faces", "aria-label": t("children.title") }, links);
}
