// Setting up a game. A child can do it by the pictures; the rest is folded away.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { button, h, picture } from "../base/dom.js";
import { actions, go, showPage, whileOpening } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { keepDraft } from "../people/draft.js";
import { listChildren } from "../people/known.js";
import { gameFacts, gameModule } from "../table/catalogue.js";
import { addChoices } from "./choices.js";
import { seating } from "./seating.js";

/** @import { Visit } from "../base/types.js" */

/** Says when there is more below, which a tablet's hidden scroll bar does not.
 * @type {(...parts: HTMLElement[]) => HTMLElement} */
function scroller(...parts) {
  const box = h("div", { class: "choosing" }, parts);
  const mark = () =>
    box.classList.toggle("goes-on", box.scrollHeight - box.scrollTop - box.clientHeight > 20);
  const sizes = new ResizeObserver(mark);
  for (const each of [box, ...parts]) sizes.observe(each);
  box.addEventListener("scroll", mark);
  return box;
}

/** @param {Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const [game, facts] = await Promise.all([
    gameModule(name),
    gameFacts(name),
    useStylesheet("shell/setup.css"),
  ]);
  const suggest = () => choices.suggest(players.level());
  const players = await seating(name, facts, visit.signal, suggest);
  const form = h(
    "form",
    { onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    players.panels,
  );
  const choices = addChoices(name, game, facts, form);
  suggest();

  /** @param {boolean} guided */
  function start(guided) {
    const { options, settings } = choices.read(guided);
    async function open() {
      const seated = await players.settle();
      if (!seated) return;
      const { first, ...who } = seated;
      if (facts.seats.most > 1) options.first = first;
      const { id } = await call("open_table", { game: name, options, settings, ...who });
      remember(`played.${name}`, true);
      keepDraft(name, { unplayed: false });
      if (isSite && who.children) await listChildren();
      if (!visit.signal.aborted) go(`#/play/${id}?new`);
    }
    return choices.ifSound(open, (work) => whileOpening(visit.root, work));
  }

  async function openRooms() {
    if (isSite) return (await import("../site/no-rooms.js")).explainRooms();
    const { askForRooms } = await import("../rooms/opening.js");
    await choices.ifSound(async () => askForRooms({ game: name, ...choices.read() }));
  }

  const played = recall(`played.${name}`, false);
  const guide = button(t("setup.guided"), () => start(true), {
    kind: played ? "guide" : "guide go",
  });
  guide.prepend(picture(game.forChildren ? squirrel("grandpa", "happy") : icon("bulb")));
  const begin = actions(
    guide,
    button(t("setup.play"), () => start(false), { icon: "play", kind: "go big" }),
  );
  begin.classList.add("begin");
  const elsewhere = h(
    "div",
    { class: "elsewhere" },
    button(t("rooms.open"), openRooms, { icon: "devices" }),
    game.more?.(),
  );
  showPage(visit, t(`${name}.title`), [scroller(form, elsewhere), begin], {
    tools: [button(t("rules.title"), `#/rules/${name}`, { icon: "book", bare: true })],
    kind: "setup",
  });
}
