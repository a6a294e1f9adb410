// Bringing in one game's file.

import { call } from "../base/backend.js";
import { LARGEST_RECORD } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";

/** A server turns a large file away unread, and so could not say that it may be a backup.
 * @param {Blob} data */
export async function importGame(data) {
  if (data.size > LARGEST_RECORD) throw new Refusal(413, t("import.large"));
  return call("import_record", { data });
}
