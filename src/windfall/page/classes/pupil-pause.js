// The teacher's pause, over whatever a pupil's device is showing. The picture question may take its place.

import { icon } from "../art/icons.js";
import { squirrel } from "../art/woodland.js";
import { h, picture } from "../base/dom.js";
import { hush, speak } from "../base/sound.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";

const pawsStill = () => [
  h("div", { class: "paws" }, picture(squirrel("oliver", "calm")), picture(icon("pause"), "badge")),
  h("h2", {}, t("pupil.paused")),
  h("p", {}, t("pupil.paused.more")),
];

/** @param {import("./pupil.js").Class} lobby @param {import("./question.js").Question} question */
export function coverInPauses(lobby, question) {
  const { root, signal } = lobby.visit;
  // It lies outside the screen, whose dialogs a new language closes.
  const sign = h("dialog", { class: "paused", closedby: "none" });
  function draw() {
    sign.ariaLabel = t("pupil.paused");
    return (lobby.news.asked && question.draw()) || pawsStill();
  }
  const redraw = view(sign, draw, signal);
  question.redrawWith(redraw, signal);

  function raise() {
    if (!sign.isConnected) return;
    sign.close();
    sign.showModal();
  }
  // Neither Escape nor an ending that opens meanwhile may get in front of it.
  sign.addEventListener("close", () => sign.open || raise());
  const others = new MutationObserver(raise);
  others.observe(root, { childList: true });

  let shown = "";
  function fit() {
    const { pupil, paused, asked } = lobby.news;
    const wanted = signal.aborted || !pupil || !paused ? "" : asked ? "question" : "pause";
    redraw();
    if (wanted === shown) return;
    shown = wanted;
    hush();
    sign.close();
    if (!wanted) return sign.remove();
    document.body.append(sign);
    raise();
    if (asked) question.put();
    else speak(t("pupil.paused"));
  }
  signal.addEventListener("abort", () => {
    others.disconnect();
    fit();
  });
  lobby.listen(fit);
  fit();
}
