// What the analysis board shows at each place: a position, what is said of it, and what to do next.

import { call } from "../base/backend.js";
import { button, h } from "../base/dom.js";
import { figure, go } from "../base/page.js";
import { signed, t, tenths } from "../base/words.js";
import { moveName, OUTLINES } from "../games/orchard/coach.js";
import { reasonText, standingTrees } from "../games/orchard/reasons.js";

/** @import { Judgement, OpenPosition, PlayedLine } from "../base/wire.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Analysis, Place } from "./analysis.js" */
/** @import { Position } from "./position.js" */

/** @typedef {{position: Position, heading: string, words: Child[], buttons: Child[]}} View */
/** It has the `open` position if a move may be asked for, and the verdict on one that was `tried`.
 * @typedef {{analysis: Analysis, line: PlayedLine, place: Place, open?: OpenPosition, tried?: Judgement, move: (change: Partial<Place>) => unknown}} Context */

const [EXPERTS, PLAYERS] = [OUTLINES[0], { ...OUTLINES[1], dashes: "" }];

/** @type {(text: string, kind?: string) => HTMLElement} */
const say = (text, kind = "") => h("p", { class: kind }, text);

/** @type {(judged: Judgement) => "same" | "close" | "mistake"} */
export const standingOf = ({ reason, mistake }) =>
  !reason ? "same" : mistake ? "mistake" : "close";

/** @type {(judged: Judgement) => HTMLElement} */
const verdict = (judged) =>
  say(t(`review.${standingOf(judged)}`, { lost: tenths(judged.lost) }), standingOf(judged));

/** @type {(judged: Judgement) => Child} */
const why = ({ reason }) =>
  reason && h("p", {}, h("b", { class: "experts" }, t("review.why")), " ", reasonText(reason));

/** Stopping cannot be seen on the orchard, and nothing can by a screen reader.
 * @type {(step: string) => HTMLElement} */
const named = (step) => say(moveName(step), step === "stop" ? "" : "unseen");

/** The orchard after the player's move, with the expert's outlined on it if that is better.
 * @type {(judged: Judgement) => Position} */
function afterPlayed({ played, expert, reason, after }) {
  const outlines = [{ step: played.step, ...PLAYERS }];
  if (reason) outlines.unshift({ step: expert.step, ...EXPERTS, dashes: OUTLINES[1].dashes });
  const scene = after[played.step];
  return { scene, outlines, marked: standingTrees(reason, scene) };
}

/** @type {(judged: Judgement) => Position} */
const afterExpert = ({ expert: { step }, reason, after }) => ({
  scene: after[step],
  outlines: [{ step, ...EXPERTS }],
  marked: reason?.trees,
});

/** The table, ready for any move. @type {(context: Context) => Position} */
const asking = ({ open, move }) => ({
  .../** @type {OpenPosition} */ (open),
  onStep: (step) => move({ shown: "tried", step }),
});

/** @type {(analysis: Analysis) => Child[]} */
function gapParts({ optimal, review }) {
  if (!optimal) return [say(t("review.solving"))];
  const { line, gap, proved } = optimal;
  const lost = review.turns.reduce((sum, turn) => sum + turn.lost, 0);
  if (!line || !gap) return [say(t("review.unsolved", { lost: tenths(lost) }))];
  const best = Math.max(line.end.score, review.score);
  const terms = [
    figure(t("review.score"), String(review.score)),
    figure(t("review.choices"), tenths(gap.choices)),
    figure(t("review.unknown"), tenths(gap.unknown)),
    figure(t(proved ? "review.best" : "review.found"), String(best)),
  ];
  const lucky = lost - gap.choices >= 0.1;
  return [
    h("div", { class: "sum" }, terms),
    say(lucky ? t("review.lucky", { lost: tenths(lost) }) : t("review.fair"), "small"),
  ];
}

/** @type {(context: Context) => View} */
function summary({ analysis, move }) {
  const { mistakes, review } = analysis;
  const learn = () => move({ turn: mistakes[0], shown: "asking", learning: true });
  return {
    position: { scene: review.end },
    heading: mistakes.length
      ? t("review.mistakes", { count: mistakes.length })
      : t("review.flawless"),
    words: gapParts(analysis),
    buttons: [mistakes.length > 0 && button(t("learn.start"), learn, { icon: "bulb", kind: "go" })],
  };
}

/** @type {(context: Context) => View} */
function turn(context) {
  const { analysis, line, place, tried, move } = context;
  const { number, step, gain, after } = line.turns[place.turn - 1];
  const judged = place.line === "game" ? analysis.review.turns[place.turn - 1] : null;
  /** @type {(label: string, shown: Place["shown"], pressed?: boolean) => HTMLElement} */
  const choice = (label, shown, pressed = shown === place.shown) => {
    const element = button(label, () => void move({ shown }), { kind: `quick ${shown}`, pressed });
    const { colour } = judged && shown === "played" ? PLAYERS : EXPERTS;
    element.style.setProperty("--outline", colour);
    return element;
  };
  const retry = async () =>
    go(`#/play/${(await call("retry", { table_id: analysis.id, steps: number })).id}`);
  const frame = {
    heading: t("review.turn", { number: place.turn }),
    buttons: [
      choice(t(judged ? "review.you" : "review.move"), "played"),
      judged?.reason && choice(t("review.expert"), "expert"),
      choice(t("review.try"), "asking", ["asking", "tried"].includes(place.shown)),
      judged && button(t("review.retry"), retry, { icon: "again", bare: true }),
    ],
  };
  if (place.shown === "asking")
    return { ...frame, position: asking(context), words: [say(t("review.asking"))] };
  if (tried) {
    const heading = place.step === step ? frame.heading : t("review.tried", { number: place.turn });
    const words = [named(place.step), verdict(tried), why(tried)];
    return { ...frame, heading, position: afterPlayed(tried), words };
  }
  if (!judged) {
    const position = { scene: after, outlines: [{ step, ...EXPERTS }] };
    const scored = say(t("review.gain", { gain: signed(gain) }), "same");
    return { ...frame, position, words: [named(step), scored, say(t(`review.of.${place.line}`))] };
  }
  if (place.shown === "expert" && judged.reason) {
    const { expert, played } = judged;
    const values = { expected: tenths(expert.expected), other: tenths(played.expected) };
    const words = [named(expert.step), say(t("review.expects", values)), why(judged)];
    return { ...frame, position: afterExpert(judged), words };
  }
  const words = [named(step), verdict(judged), why(judged)];
  return { ...frame, position: afterPlayed(judged), words };
}

/** A mistake, to be put right. Nothing of the expert's move shows until it is found or asked for.
 * @type {(context: Context) => View} */
function lesson(context) {
  const { analysis, place, tried, move } = context;
  const { mistakes, review } = analysis;
  const [judged, nth] = [review.turns[place.turn - 1], mistakes.indexOf(place.turn) + 1];
  const heading = t("learn.heading", { nth, count: mistakes.length, number: place.turn });
  const last = nth === mistakes.length;
  const onward = () =>
    move(last ? { turn: 0, learning: false } : { turn: mistakes[nth], shown: "asking" });
  const next = button(t(last ? "learn.finish" : "learn.next"), onward, { kind: "go" });
  const reveal = button(t("learn.reveal"), () => move({ shown: "expert" }));
  if (place.shown === "expert") {
    const words = [named(judged.expert.step), say(t("learn.answer")), why(judged)];
    return { heading, position: afterExpert(judged), words, buttons: [next] };
  }
  if (tried && !tried.mistake) {
    const { step } = tried.played;
    const position =
      step === judged.expert.step
        ? afterExpert(judged)
        : { scene: tried.after[step], outlines: [{ step, ...EXPERTS }] };
    const praise = t(`learn.${standingOf(tried)}`, { lost: tenths(tried.lost) });
    const same = step === judged.expert.step;
    const words = [say(praise, "same"), same && why(judged)];
    return { heading, position, words, buttons: [!same && reveal, next] };
  }
  const outlines = [{ step: judged.played.step, ...OUTLINES[1] }];
  const prompt = !tried
    ? say(t("learn.find", { lost: tenths(judged.lost) }))
    : say(t(`learn.${progress(tried, judged)}`, { lost: tenths(tried.lost) }), "mistake");
  return {
    heading,
    position: { ...asking(context), outlines },
    words: [named(judged.played.step), prompt],
    buttons: [reveal, button(t("learn.skip"), onward)],
  };
}

/** @type {(tried: Judgement, judged: Judgement) => string} */
const progress = (tried, judged) =>
  tried.played.step === judged.played.step
    ? "again"
    : tenths(tried.lost) !== tenths(judged.lost) && tried.lost < judged.lost
      ? "better"
      : "worse";

/** @type {(context: Context) => View} */
export const viewOf = (context) =>
  (!context.place.turn ? summary : context.place.learning ? lesson : turn)(context);
