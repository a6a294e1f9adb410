// A class's report on a round, which follows its games and answers as they come.

import { call, hostKey } from "../base/backend.js";
import { button, h, saveFile } from "../base/dom.js";
import { page } from "../base/page.js";
import { useStylesheet } from "../base/stylesheet.js";
import { t } from "../base/words.js";
import { findings } from "../games/acorns/report.js";
import { Following } from "../lobby/following.js";

/** @import { RoundReport } from "../base/wire.js" */

/** @type {(class_id: string, report: RoundReport, lost: boolean) => HTMLElement[]} */
function reportPage(class_id, report, lost) {
  const { round, finished, tables: all } = report;
  const some = finished < all && t("lesson.report.some", { finished, all });
  const csv = async () => saveFile(await call("export_class", { class_id }));
  return page(t("lesson.report.title", { number: round }), [findings(report)], {
    back: `#/class/${class_id}`,
    kind: "projected",
    tools: [
      h("p", { role: "status" }, lost ? t("lesson.report.lost") : some),
      button(t("lesson.report.sheets"), `#/class-sheets/${class_id}/${round}`),
      button(t("print"), () => print()),
      button(t("lesson.report.csv"), csv),
    ],
  });
}

/** `#/class-report/ID/ROUND`. @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const [id, round] = visit.path;
  const args = { class_id: id, round_number: Number(round) };
  const lobby = new Following(visit, { id, feed: "watch_report", args, tokens: () => [hostKey()] });
  const [isOpen] = await Promise.all([lobby.connect(), useStylesheet("games/acorns/report.css")]);
  if (isOpen) lobby.show((report) => reportPage(id, report, lobby.lost));
}
