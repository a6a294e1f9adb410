// How to put the site on a home screen, and why.

import { h, picture } from "../base/dom.js";
import { fold, page, panel } from "../base/page.js";
import { view } from "../base/view.js";
import { t } from "../base/words.js";
import { installSteps } from "./install-art.js";
import { canWorkOffline } from "./offline.js";

/** An iPad calls itself a Mac. @type {Record<string, RegExp>} */
const AGENTS = { ipad: /iPad|iPhone|Macintosh/, android: /Android/, chromebook: /CrOS/ };

/** Only this device's steps are open. @type {(device: string, pictures: string[]) => HTMLElement} */
const howTo = (device, pictures) =>
  fold(
    t(`install.${device}`),
    [
      h(
        "ol",
        { class: "steps" },
        pictures.map((each, n) =>
          h("li", {}, picture(each), h("p", {}, t(`install.${device}.${n + 1}`))),
        ),
      ),
      device === "ipad" && h("p", {}, t("install.ipad.why")),
      device === "ipad" && h("p", {}, t("install.ipad.first")),
    ],
    { open: AGENTS[device].test(navigator.userAgent) },
  );

/** @param {import("../base/types.js").Visit} visit */
export async function show(visit) {
  const draw = () =>
    page(t("install.title"), [
      panel("", h("p", {}, t(canWorkOffline ? "install.why" : "install.cannot"))),
      ...Object.entries(installSteps()).map(([device, pictures]) => howTo(device, pictures)),
    ]);
  view(visit.root, draw, visit.signal);
}
