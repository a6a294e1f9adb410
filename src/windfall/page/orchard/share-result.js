// Telling others a result without spoiling its deal: as text, as a forum's post, as a picture.

import { verbatim } from "../base/verbatim.js";
import { inSeries, plain, t } from "../base/words.js";
import { markNames } from "../table/marks.js";
import { linkTo, openShare } from "./share.js";
import { saveOrchard, saveResult } from "./share-pictures.js";
import { stakesOf } from "./stakes.js";
import { dayName } from "./today.js";

/** @typedef {import("../table/types.js").Finished<"orchard">} Game */
/** @typedef {{emoji: string, colour: string}} Square */
/** @typedef {{title: string, score: string, grid: Square[][], marks: string, code: string, by: string, link: string}} Shared */

const ROW = 4;
const ROTTED = { emoji: "🟫", colour: "#8a5a36" };
const GAINS = [
  { least: 9, emoji: "🟪", colour: "#8e5bb5" },
  { least: 5, emoji: "🟩", colour: "#5fa845" },
  { least: 2, emoji: "🟨", colour: "#ffd84d" },
  { least: Number.NEGATIVE_INFINITY, emoji: "⬜", colour: "#ffffff" },
];

/** @type {(game: Game, stakes: import("../base/wire.js").Stakes) => Shared} */
function whatToShare(game, { daily, last_played, result_code }) {
  const { view, debrief, marks, seats } = game;
  const squares = debrief.turns.map(
    ({ gain, rotted }) => (!rotted && GAINS.find(({ least }) => gain >= least)) || ROTTED,
  );
  const name = verbatim(seats[0].label.replace(/[()[\]]/g, "").trim());
  const code = result_code ?? debrief.code ?? "";
  const signed = result_code && name;
  return {
    title: t(daily ? "share.title.daily" : "share.title", {
      date: dayName(daily?.day ?? last_played),
      count: view.options.cards,
    }),
    score: t("share.score", { score: view.scores[0], grade: t(`orchard.grade.${debrief.grade}`) }),
    grid: [squares.slice(0, ROW), squares.slice(ROW)].filter((row) => row.length),
    marks: inSeries(markNames({ ...marks, claimed: false })),
    code,
    by: signed ? ` (by ${name})` : "", // Part of the code's format, so it is never translated.
    link: code && linkTo(signed ? `${code}?${new URLSearchParams({ by: name })}` : code),
  };
}

/** @type {(shared: Shared, last: string) => string} */
const asText = ({ title, score, grid, marks, code, by }, last) =>
  [title, score, ...grid.map((row) => row.map(({ emoji }) => emoji).join("")), marks, code + by]
    .concat(last)
    .filter(Boolean)
    .map(plain)
    .join("\n");

/** In BoardGameGeek's markup. @param {Shared} shared */
const asPost = (shared) =>
  asText(
    { ...shared, title: `[b]${shared.title}[/b]`, code: shared.code && `[c]${shared.code}[/c]` },
    shared.link ? `[url=${shared.link}]${t("board.play")}[/url]` : shared.code && t("share.how"),
  );

/** @type {(game: Game, drawing: Promise<string>, signal: AbortSignal) => Promise<void>} */
export async function shareResult(game, drawing, signal) {
  const shared = whatToShare(game, await stakesOf(game.id, signal));
  const text = asText(shared, shared.link || (shared.code && t("share.how")));
  const orchard = async () => saveOrchard(await drawing, shared, `orchard-${game.id}-cards.png`);
  const others = [
    { label: t("share.post"), text: asPost(shared) },
    { label: t("share.picture"), save: () => saveResult(shared, `orchard-${game.id}.png`) },
    { label: t("share.orchard"), save: orchard },
  ];
  await openShare(
    t("share.open"),
    [{ label: t("share.copy"), text }, ...others],
    signal,
    t("share.key"),
  );
}
