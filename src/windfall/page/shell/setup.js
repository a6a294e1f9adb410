// Setting up a game, for grown-ups: names, bots, odds and options.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { call, isSite } from "../base/backend.js";
import { grownUp } from "../base/dialogs.js";
import { button, field, h, picture, select } from "../base/dom.js";
import { go, page, whileOpening } from "../base/page.js";
import { recall, remember } from "../base/storage.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { draftOf, keepDraft } from "../people/draft.js";
import { listChildren, seatsChildren } from "../people/known.js";
import { gameFacts, gameModule, homeOf } from "../table/catalogue.js";
import { morePanel, questionPanels, revealProblem } from "./choice-panels.js";
import { badNumber, settled } from "./choices.js";
import { people, playing, seatsOf, starter, withRole, withWho } from "./seating.js";
import { botChoices, playersPanel, starterPanel } from "./seating-panels.js";
import { isBadChoice, Setup } from "./setup-state.js";

/** @import { Visit } from "../base/types.js" */

/** @type {(setup: Setup, guided: boolean) => Promise<string>} */
async function openAlone(setup, guided) {
  const seats = [setup.soloBot ? { bot: setup.soloBot } : {}];
  const chosen = settled(setup.choices, setup, guided);
  return (await call("open_table", { game: setup.name, seats, ...chosen })).id;
}

/** New children are remembered with their game, or not at all. Gives nothing if it is not to start.
 * @type {(setup: Setup, guided: boolean) => Promise<string | undefined>} */
async function openTogether(setup, guided) {
  if (!people(setup.places).length && !(await grownUp(t("setup.watch")))) {
    setup.seat(withRole(setup.places, playing(setup.places)[0].character, "person", setup));
    return undefined;
  }
  setup.children = (await listChildren()).children;
  await setup.recognise();
  let { places } = setup;
  const [seated, who] = [playing(places), seatsOf(places, setup)];
  const { options, settings } = settled(setup.choices, setup, guided);
  const youngest = seated.indexOf(starter(places));
  if (draftOf(setup.name).firstChosen) options.first = youngest;
  const { id } = await call("open_table", {
    game: setup.name,
    options,
    settings,
    youngest,
    ...who,
  });
  const [{ children }, all] = await Promise.all([call("look", { table_id: id }), listChildren()]);
  setup.children = all.children;
  for (const child of children)
    places = withWho(places, seated[child.seat].character, child.id, setup);
  setup.seat(places);
  return id;
}

/** Does something with the choices, unless they are wrong: then it shows where, and why.
 * @type {(visit: Visit, setup: Setup, act: () => Promise<unknown>) => Promise<void>} */
async function ifSound({ root }, setup, act) {
  try {
    if (!badNumber(setup.choices, setup)) return void (await act());
  } catch (error) {
    if (!isBadChoice(error)) throw error;
    setup.refused = error;
  }
  await setup.redraw();
  revealProblem(root);
}

/** @type {(visit: Visit, setup: Setup, guided: boolean) => Promise<void>} */
function start(visit, setup, guided) {
  async function open() {
    const id = await (seatsChildren(setup.facts) ? openTogether : openAlone)(setup, guided);
    if (!id) return;
    remember(`played.${setup.name}`, true);
    keepDraft(setup.name, { chosenOver: undefined, firstChosen: undefined });
    if (!visit.signal.aborted) go(`#/play/${id}?new`);
  }
  return ifSound(visit, setup, () => whileOpening(visit.root, open));
}

/** @type {(visit: Visit, setup: Setup) => Promise<void>} */
async function openRoom(visit, setup) {
  const open = () => call("open_room", { game: setup.name, ...settled(setup.choices, setup) });
  await ifSound(visit, setup, async () => go(`#/room/${(await open()).id}`));
}

/** @param {Setup} setup */
function alonePanel(setup) {
  const who = select(
    t("setup.who"),
    [["", t("setup.me")], ...botChoices(setup.name, setup.facts)],
    {
      value: setup.soloBot,
      onchange(/** @type {{target: HTMLSelectElement}} */ { target }) {
        setup.soloBot = target.value;
      },
    },
  );
  return h("div", { class: "panel fields" }, field(t("setup.who"), who));
}

/** @param {Visit} visit @param {Setup} setup */
function draw(visit, setup) {
  const { name, game, facts } = setup;
  const form = h(
    "form",
    { onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    seatsChildren(facts) ? playersPanel(setup) : alonePanel(setup),
    questionPanels(setup),
    starterPanel(setup),
    morePanel(setup),
  );
  const elsewhere =
    !isSite &&
    h(
      "div",
      { class: "actions elsewhere" },
      button(t("rooms.open"), () => openRoom(visit, setup), { icon: "devices" }),
    );
  const guide = button(t("setup.guided"), () => start(visit, setup, true), {
    kind: recall(`played.${name}`, false) ? "guide" : "guide go",
    art: picture(game.forChildren ? squirrel("grandpa", "happy") : icon("bulb")),
  });
  const play = button(t("setup.play"), () => start(visit, setup, false), {
    icon: "play",
    kind: "go big",
  });
  const body = [
    h("div", { class: "choosing stack" }, form, elsewhere),
    h("div", { class: "actions begin" }, guide, play),
  ];
  return page(t(`${name}.title`), body, {
    tools: [button(t("rules.title"), `#/rules/${name}`, { icon: "book", bare: true })],
    kind: "setup",
    back: seatsChildren(facts) || homeOf(name) ? `#/new/${name}` : "#/",
  });
}

/** Says when there is more below, which a tablet's hidden scroll bar does not. @param {Element} box */
function markIfItGoesOn(box) {
  const mark = () =>
    box.classList.toggle("goes-on", box.scrollHeight - box.scrollTop - box.clientHeight > 20);
  const sizes = new ResizeObserver(mark);
  for (const each of [box, ...box.children]) sizes.observe(each);
  box.addEventListener("scroll", mark);
}

/** @param {Visit} visit */
export async function show(visit) {
  const [name] = visit.path;
  const [game, facts] = await Promise.all([
    gameModule(name),
    gameFacts(name),
    useStylesheet("shell/setup.css"),
  ]);
  const setup = new Setup(name, game, facts);
  async function load() {
    if (seatsChildren(facts)) setup.children = (await listChildren(visit.signal)).children;
    return setup;
  }
  const early = isSite ? setup : undefined;
  setup.redraw = (await showStored(visit, load, () => draw(visit, setup), early)).redraw;
  for (const box of visit.root.querySelectorAll(".choosing")) markIfItGoesOn(box);
}
