// Bringing in one game's file.

import { call } from "./backend.js";
import { LARGEST_RECORD } from "./limits.js";
import { Refusal } from "./refusal.js";
import { t } from "./words.js";

/** A server turns a large file away unread, and so could not say that it may be a backup.
 * @param {Blob} data */
export async function importGame(data) {
  if (data.size > LARGEST_RECORD) throw new Refusal(413, t("import.large"));
  return call("import_record", { data });
}
