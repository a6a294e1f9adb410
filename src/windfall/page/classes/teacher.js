// A class's two pages for its teacher, and the news that keeps them true.

import { call, watch } from "../base/backend.js";
import { h } from "../base/dom.js";
import { betweenTaps, setText } from "../base/live.js";
import { reopen } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { headline } from "./wording.js";

/** @import { ClassDescription } from "../base/wire.js" */

/** It shows a page, and gives back what redraws it. `now` is the class as last drawn.
 * @typedef {(visit: import("../base/types.js").Visit, now: () => ClassDescription, status: HTMLElement) => () => void} ClassPage */

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const { path, signal } = visit;
  const [which, screen] = [{ class_id: path[0] }, path[1] === "screen"];
  const [first, { open }] = await Promise.all([
    call("look_at_class", which, { signal }),
    screen ? import("./projector.js") : import("./dashboard.js"),
    screen && useStylesheet("lobby/wall.css"),
    useStylesheet("classes/teacher.css"),
  ]);
  let latest = first;
  const status = h("p", { role: "status" });
  const redraw = open(visit, () => latest, status);

  /** @param {ClassDescription | null} news Null while the server is out of reach. */
  function draw(news) {
    // Restarted with --lan, the server has another address for the QR code.
    if (news && news.address !== first.address) return reopen();
    setText(status, news ? headline(news) : t("error.0"));
    status.classList.toggle("lost", !news);
    latest = news ?? latest;
    redraw();
  }
  draw(first);
  const onNews = betweenTaps(draw, signal);
  watch("watch_class", which, {
    signal,
    onNews,
    onLost: (refused) => (refused ? location.replace("#/rooms") : onNews(null)),
  });
}
