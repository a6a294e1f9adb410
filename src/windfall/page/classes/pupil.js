// A pupil's device. It keeps one address all lesson, and the class's feed says what it shows.

import { call, watch } from "../base/backend.js";
import { go, reopen } from "../base/page.js";
import { Refusal } from "../base/refusal.js";
import { useStylesheet } from "../base/stylesheet.js";
import { showJoining } from "./pupil-joining.js";
import { pauseSign } from "./pupil-pause.js";
import { showGame } from "./pupil-playing.js";
import { forgetClass, heldTokens, keepInvitation } from "./pupil-tokens.js";
import { showGoodbye, showReconnecting, showWaiting } from "./pupil-waiting.js";

/** @import { Visit } from "../base/types.js" */
/** @import { PupilView } from "../base/wire.js" */

/** Fits a screen to the latest news. @typedef {(view: PupilView) => void} Redraw */

const RETRY_AFTER = 1000;
/** No network, too many at once, or a proxy whose server is restarting. */
const UNREACHABLE = [0, 429, 502, 503, 504];

/** The class as this device's pupil sees it, or else as a newcomer. Null once it is deleted.
 * @type {(visit: Visit, class_id: string) => Promise<{view: PupilView, token: string} | null>} */
async function lookIn({ signal }, class_id) {
  const { own, invitation } = heldTokens(class_id);
  for (let token = own || invitation; ; token = invitation) {
    try {
      return { view: await call("look_as_pupil", { class_id }, { token, signal }), token };
    } catch (error) {
      const status = error instanceof Refusal ? error.status : undefined;
      if (status === 404) return null;
      if (status !== 403 || token === invitation) throw error;
    }
  }
}

/** A child cannot be asked to reload, so the page waits for the server however long it takes.
 * @param {Visit} visit */
export async function show(visit) {
  try {
    await follow(visit);
  } catch (error) {
    if (!(error instanceof Refusal && UNREACHABLE.includes(error.status))) throw error;
    showReconnecting(visit);
    setTimeout(() => visit.signal.aborted || reopen(), RETRY_AFTER);
  }
}

/** @param {Visit} visit */
async function follow(visit) {
  const [[class_id], key, { signal }] = [visit.path, visit.query.get("key"), visit];
  const address = `#/pupil/${class_id}`;
  if (key) keepInvitation(class_id, key);
  if (!heldTokens(class_id).invitation) return location.replace("#/join");
  history.replaceState(history.state, "", address);
  await useStylesheet("classes/pupil.css");
  const found = await lookIn(visit, class_id);
  if (!found) {
    showGoodbye(visit);
    return forgetClass(class_id);
  }
  const { view: first, token } = found;
  const pause = pauseSign(signal);
  let latest = first;
  /** @type {Redraw | undefined} */
  let redraw;

  /** @param {PupilView} view */
  function onNews(view) {
    latest = view;
    if (view.game?.id !== first.game?.id) return go(address);
    pause(view.paused && !!view.pupil);
    redraw?.(view);
  }
  // Before the screen, so that one which fails to open still gives way to the next round's.
  const onLost = (/** @type {boolean} */ refused) => refused && go(address);
  watch("watch_as_pupil", { class_id }, { token, signal, onNews, onLost });

  if (!first.pupil) redraw = showJoining(visit, first, address);
  else if (!first.game || visit.query.has("stay")) redraw = showWaiting(visit, first, address);
  else redraw = await showGame(visit, first, first.game, { token, address });
  signal.throwIfAborted();
  onNews(latest);
}
