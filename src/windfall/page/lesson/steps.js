// The teacher's screen for tables that share devices: the lesson, one step at a time.

import { call, isSite } from "../base/backend.js";
import { button, h, picture, saveFile } from "../base/dom.js";
import { goInstead, page } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showStored } from "../base/view.js";
import { t } from "../base/words.js";
import { invitation, qrCode } from "../lobby/invitation.js";
import { gameModule } from "../table/catalogue.js";
import { CodeEntry } from "./codes.js";
import { Hands } from "./hands.js";
import { titleOf } from "./start.js";
import { worksheet } from "./worksheet.js";

/** @import { Child } from "../base/dom.js" */
/** @import { LessonState } from "../base/wire.js" */

/** @typedef {(lesson: LessonState, screen: import("../base/view.js").Screen) => Child[]} Draw */
/** `open` fetches what the step needs, and gives what draws it.
 * @typedef {{name: string, label: string, number?: number, open: (id: string, number: number) => Promise<Draw>, tools?: (id: string) => HTMLElement[]}} Step */

const TURN = ["save", "eat", "share", "collect"];
const NEW_CARDS = ["grandpa", "bear", "monkey"];

/** @type {(lesson: LessonState) => import("./choices.js").Ages} */
const agesOf = ({ older }) => (older ? "older" : "younger");

/** @type {(names: string[]) => Promise<() => HTMLElement>} */
async function ruleCards(names) {
  const pictures = (await gameModule("acorns")).rules();
  /** @param {string} name */
  const card = (name) =>
    h("li", { class: "panel" }, picture(pictures[name][0]), h("p", {}, t(`acorns.rules.${name}`)));
  return () => h("ol", { class: "rule-cards" }, names.map(card));
}

/** @type {Step["open"]} */
async function openTables(lesson_id) {
  /** @type {(way: HTMLElement, ...keys: string[]) => HTMLElement[]} */
  const sheet = (way, ...keys) => {
    const notes = ["lesson.tables.seat", ...keys].map((key) => h("li", {}, t(key)));
    return [
      h("div", { class: "panel gathering-tables" }, way, h("ul", { class: "points" }, notes)),
    ];
  };
  if (!isSite) {
    const invited = await call("invite_tables", { lesson_id });
    return ({ code }) => sheet(invitation({ ...invited, code }));
  }
  const address = `${location.origin}${location.pathname}#/table`;
  const { qr } = await call("draw_link", { link: address });
  const way = () =>
    h(
      "div",
      { class: "invitation" },
      qrCode(qr),
      h("code", { class: "address" }, address.replace(/^https:\/\//, "")),
    );
  return () => sheet(way(), "lesson.tables.scan", "lesson.tables.home");
}

/** @type {Step["open"]} */
async function openRules() {
  const turn = await ruleCards(TURN);
  return (lesson) => [
    h("p", { class: "panel say" }, t(`lesson.part.begin.${agesOf(lesson)}`)),
    h("p", { class: "panel centred" }, t("acorns.rules.aim"), " ", t("lesson.table.fair")),
    turn(),
  ];
}

/** @type {Step["open"]} */
async function openRound(id, number) {
  const entry = new CodeEntry(id, number);
  const cards = await ruleCards(number === 1 ? TURN : NEW_CARDS);
  const how = () => h("p", { class: "panel say" }, t(`lesson.round.${number}`));
  return ({ rounds }, screen) => [
    h(
      "div",
      { class: "round-step" },
      h("div", { class: "stack" }, how(), cards()),
      entry.draw(rounds[number - 1].codes, screen),
    ),
  ];
}

/** @type {Step["open"]} */
async function openTalk(id, number) {
  const hands = new Hands(id, number);
  return ({ rounds }, screen) => [hands.draw(rounds[number - 1].report, screen)];
}

/** @type {Step["open"]} */
const openWorksheet = async () => (lesson) => [worksheet(agesOf(lesson))];

const printing = () => [button(t("print"), () => print())];

/** @param {string} lesson_id */
const reportTools = (lesson_id) => [
  ...printing(),
  button(t("lesson.report.csv"), async () => saveFile(await call("export_lesson", { lesson_id }))),
];

/** @type {Step[]} */
const STEPS = [
  { name: "tables", label: "lesson.step.tables", open: openTables, tools: printing },
  { name: "rules", label: "lesson.step.rules", open: openRules },
  ...[1, 2].flatMap((number) => [
    { name: `round-${number}`, label: "teacher.round", number, open: openRound },
    {
      name: `talk-${number}`,
      label: "lesson.step.talk",
      number,
      open: openTalk,
      tools: reportTools,
    },
  ]),
  { name: "worksheet", label: "lesson.worksheet", open: openWorksheet, tools: printing },
];

/** @type {(step: Step) => string} */
const labelOf = ({ label, number = 0 }) => t(label, { number });

/** @type {(lesson: LessonState, step: Step, body: Child[]) => HTMLElement[]} */
function stepPage(lesson, step, body) {
  const [back, next] = [`#/lesson/start/${agesOf(lesson)}`, STEPS[STEPS.indexOf(step) + 1]];
  /** @param {Step} each */
  const address = (each) => `#/lesson/${lesson.id}/${each.name}`;
  const links = STEPS.map((each) =>
    h("a", { href: address(each), "aria-current": each === step && "step" }, labelOf(each)),
  );
  const onward = next
    ? button(t("lesson.next", { step: labelOf(next) }), address(next), { icon: "next", kind: "go" })
    : button(t("lesson.done"), back, { icon: "tick", kind: "go" });
  const nav = h("nav", { class: "lesson-path", "aria-label": t("lesson.title") }, links);
  return page(titleOf(lesson), [nav, ...body], {
    back,
    kind: `projected lesson-steps ${next ? "" : "lesson"}`,
    tools: [...(step.tools?.(lesson.id) ?? []), onward],
  });
}

/** Where a lesson that is found again opens. @type {(lesson: LessonState) => string} */
function latestStep({ rounds }) {
  const played = rounds.filter(({ codes }) => codes.length).at(-1);
  return played ? `talk-${played.report.round}` : STEPS[0].name;
}

/** `#/lesson/ID/STEP`. @param {import("../base/types.js").Visit} visit */
export async function showSteps(visit) {
  const [lesson_id, name] = visit.path;
  const load = () => call("look_at_lesson", { lesson_id }, { signal: visit.signal });
  try {
    const step = STEPS.find((each) => each.name === name);
    if (!step) return goInstead(`#/lesson/${lesson_id}/${latestStep(await load())}`);
    const [draw] = await Promise.all([
      step.open(lesson_id, step.number ?? 0),
      useStylesheet("games/acorns/report.css"),
    ]);
    await showStored(visit, load, (lesson, screen) => stepPage(lesson, step, draw(lesson, screen)));
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    goInstead("#/lesson");
  }
}
