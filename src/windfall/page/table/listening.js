// What is heard at a table besides the game: its music, and a word to the parent if there is no voice.

import { banner } from "../base/banners.js";
import { tickBox } from "../base/dom.js";
import { pause } from "../base/motion.js";
import { musicIsOn, playMusic, setMusic } from "../base/music.js";
import { muted } from "../base/sound.js";
import { currentVoice } from "../base/speech.js";
import { recall, remember } from "../base/storage.js";
import { language, t } from "../base/words.js";

/** @import { Snapshot } from "../base/wire.js" */

/** A browser may list its voices late. */
const VOICES_LISTED = 4000;
/** A child who plays alone cannot read the notice, and so would not close it. */
const NOTICE_LASTS = 20_000;

/** In a class or a room, each device would be playing the tune at a bar of its own.
 * @type {(table: Snapshot) => boolean} */
export const amongOtherDevices = ({ lobby, settings }) => !!lobby || !!settings.lesson;

/** @type {(table: Snapshot, forChildren: boolean, signal: AbortSignal) => void} */
export function fitMusic(table, forChildren, signal) {
  if (!amongOtherDevices(table))
    playMusic(table.over && forChildren ? "party" : table.game, signal);
}

export const musicSwitch = () =>
  tickBox(t("play.music"), {
    checked: musicIsOn(),
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => setMusic(target.checked),
  });

/** Once for each language. @type {(table: Snapshot, signal: AbortSignal) => Promise<void>} */
export async function tellIfVoiceless(table, signal) {
  await pause(VOICES_LISTED);
  const told = [recall("voiceless", /** @type {string[]} */ ([]))].flat();
  if (signal.aborted || told.includes(language) || amongOtherDevices(table)) return;
  if (currentVoice() || muted() || document.querySelector("dialog")) return;
  remember("voiceless", [...told, language]);
  const notice = banner(`${t("voice.none")} ${t("voice.where")}`);
  signal.addEventListener("abort", () => notice.remove());
  await pause(NOTICE_LASTS);
  notice.remove();
}
