// The forms in which a result, or a deal alone, is told to others without spoiling the deal.

import { call } from "../base/backend.js";
import { verbatim } from "../base/verbatim.js";
import { dayName, inSeries, plain, t } from "../base/words.js";
import { harvestPicture } from "../games/orchard/ending.js";
import { askForName } from "../people/player.js";
import { markNames } from "../table/marks.js";
import { linkTo, openShare } from "./share.js";
import { saveOrchard, saveResult } from "./share-pictures.js";
import { stakesOf } from "./stakes.js";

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

/** @type {(code: string, signal: AbortSignal) => Promise<void>} */
export function shareDeal(code, signal) {
  const [link, bare] = [linkTo(code), { label: t("board.code"), text: code }];
  /** @type {Parameters<typeof openShare>[1]} */
  const forms = link ? [{ label: t("board.link"), text: link }, bare] : [bare];
  return openShare(t("share.open"), forms, signal, link ? "" : t("share.how"));
}

/** As it is stored now, since its player may have been named since it was drawn. Nothing if they
 * were asked for a name and would rather not share.
 * @type {(table_id: string, signal: AbortSignal) => Promise<Game | undefined>} */
async function signedGame(table_id, signal) {
  const look = async () => /** @type {Game} */ (await call("look", { table_id }, { signal }));
  const game = await look();
  const [{ label, bot }] = game.seats;
  if (label || bot || game.marks.claimed) return game;
  return (await askForName(signal)) ? look() : undefined;
}

/** @type {(table_id: string, signal: AbortSignal) => Promise<void>} */
export async function shareResult(table_id, signal) {
  const game = await signedGame(table_id, signal);
  if (!game) return;
  const shared = whatToShare(game, await stakesOf(table_id, signal));
  const { code, by, link } = shared;
  const [deal, file] = [game.debrief.code, `orchard-${table_id}`];
  const orchard = async () => saveOrchard(await harvestPicture(game), shared, `${file}-cards.png`);
  /** @type {Parameters<typeof openShare>[1]} */
  const forms = [
    { label: t("share.copy"), text: asText(shared, link || (code && t("share.how"))) },
    { label: t("share.post"), text: asPost(shared) },
    { label: t("share.picture"), save: () => saveResult(shared, `${file}.png`) },
    link !== "" && { label: t("board.link"), text: link },
    code !== "" && { label: t("board.code"), text: plain(code + by) },
    deal !== null && { label: t("share.deal"), text: linkTo(deal) || deal },
    { label: t("share.orchard"), save: orchard },
  ];
  await openShare(t("share.open"), forms, signal, t("share.key"));
}
