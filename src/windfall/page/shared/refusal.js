// What the application says when it will not do something, in words fit to show.

import { hasWords, t } from "./words.js";

/** The status when the site's Python has failed to start, or has crashed. */
export const NOT_RUNNING = 599;

export class Refusal extends Error {
  /** @param {number} status As in HTTP, or zero if the application could not be reached.
   * @param {string} [detail] */
  constructor(status, detail) {
    super(hasWords(`error.${status}`) ? t(`error.${status}`) : (detail ?? t("refusal.general")));
    this.status = status;
  }
}
