// The way from the Rooms page to the lesson, where every class is started.

import { button } from "../base/dom.js";
import { actions } from "../base/page.js";
import { t } from "../base/words.js";

export const startingPanel = () => actions(button(t("lesson.title"), "#/lesson", { icon: "book" }));
