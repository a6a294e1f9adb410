// The backend that is this device: the application runs in a worker, and keeps its games here.

import { LARGEST_UPLOAD } from "../base/limits.js";
import { NOT_RUNNING, Refusal } from "../base/refusal.js";
import { t } from "../base/words.js";
import { fetchRuntime } from "./python.js";
import { Searcher } from "./searcher.js";
import { deleteSharedWith } from "./shared-storage.js";
import {
  askToPersist,
  explainFailure,
  showStarting,
  showTrouble,
  warnNothingIsKept,
} from "./status.js";
import { compiled, forgetWorker, listen, log, post, startWorker } from "./worker-port.js";

/** @import { Backend, Progress } from "../base/backend.js" */

/** @typedef {{answer?: unknown, status?: number, text?: string} & import("../base/refusal.js").Explanation} Reply */
/** @typedef {{onReply: (reply: Reply) => void, onProgress?: (progress: Progress) => void, awaited: boolean}} Request */

const RETRY_AFTER = 1000;
/** Home and set-up are whole without these, so nobody is told to wait for them. */
const EXTRAS = [
  "adopt_player",
  "game_odds",
  "list_children",
  "list_lobbies",
  "list_players",
  "list_tables",
  "look_at_today",
];

/** @type {Map<number, Request>} */
const requests = new Map();
/** @type {Map<number, AbortController>} */
const searches = new Map();
const searcher = new Searcher(() => ({ way: log.wayTaken, compiled }));
let lastRequest = 0;
let ready = false;

const isAwaited = () => [...requests.values()].some(({ awaited }) => awaited);

/** @param {import("./launch-log.js").Failure} failure */
function fail(failure) {
  const text = explainFailure(failure);
  showTrouble(isAwaited() ? "" : text); // Whoever waits for an answer is told by its refusal.
  forgetWorker();
  ready = false;
  for (const search of searches.values()) search.abort();
  searches.clear();
  for (const { onReply } of [...requests.values()]) onReply({ status: NOT_RUNNING, text });
}

const refreshStatus = () => showStarting(!ready && isAwaited());

/** @param {import("./worker-port.js").News} data */
function hear(data) {
  if (data.kind === "failed") fail(data.failure);
  else if (data.kind === "search") search(data.number, data.job);
  else if (data.kind === "stop") searches.get(data.number)?.abort();
  else if (data.kind === "ready") {
    ready = true;
    refreshStatus();
    showTrouble(data.storage === "failed" ? t("site.unopened") : "");
    if (data.storage === "blocked") warnNothingIsKept();
  } else {
    const reply = JSON.parse(data.message);
    if (data.file) reply.answer.data = new Blob([data.file], { type: reply.answer.media_type });
    if (reply.progress) requests.get(data.number)?.onProgress?.(reply.progress);
    else requests.get(data.number)?.onReply(reply);
  }
}

/** @param {number} number @param {Uint8Array} job */
async function search(number, job) {
  const stop = new AbortController();
  searches.set(number, stop);
  /** Only the application knows which requests wait for it. @param {string} progress */
  const tell = (progress) => post({ kind: "progress", number, progress });
  const answer = await searcher.run(job, stop.signal, tell).catch(() => undefined);
  if (searches.get(number) !== stop) return; // The worker that asked has gone.
  searches.delete(number);
  post({ kind: "searched", number, answer });
}

/** Returns a way to end the request.
 * @type {(message: object, request: Request, upload?: Blob) => () => void} */
function begin(message, request, upload) {
  const number = ++lastRequest;
  if (request.awaited) showTrouble("");
  startWorker(); // After a failure, this tries again.
  post({ kind: "begin", number, message: JSON.stringify(message), upload });
  requests.set(number, request);
  queueMicrotask(() => listen(hear)); // Not sooner, since what it hears may need the page's words.
  refreshStatus();
  return () => {
    if (requests.delete(number)) post({ kind: "cancel", number });
    refreshStatus();
  };
}

/** What `scripts/site/answers.py` worked out in advance, so that it waits for no Python.
 * @type {Promise<{languages: string[], answers: Record<string, unknown>}>} */
const prepared = fetchRuntime("answers.json").then((response) => response.json());

/** @type {(operation: string, args: Record<string, unknown>) => string} */
const answerKey = (operation, args) => [operation, ...Object.values(args).flat().sort()].join(" ");

/** @type {Backend} */
export const workerBackend = {
  async call(operation, { data, ...args }, caller, signal, onProgress) {
    const known = (await prepared).answers[answerKey(operation, args)];
    signal?.throwIfAborted();
    if (known) return known;
    const upload = data instanceof Blob ? data : undefined;
    if (upload && upload.size > LARGEST_UPLOAD)
      throw new Refusal(413, { code: "file.large", values: { most: LARGEST_UPLOAD >> 20 } });
    if (operation === "open_table") askToPersist();
    return new Promise((resolve, reject) => {
      const stop = () => {
        end();
        reject(signal?.reason);
      };
      /** @param {Reply} reply */
      const onReply = ({ answer, status, text, ...why }) => {
        end();
        signal?.removeEventListener("abort", stop);
        if (status) return reject(new Refusal(status, text ?? why));
        resolve(answer);
        if (operation === "delete_safety_copies") deleteSharedWith(args.copies);
      };
      const request = { onReply, onProgress, awaited: !EXTRAS.includes(operation) };
      const end = begin({ operation, arguments: args, ...caller }, request, upload);
      signal?.addEventListener("abort", stop, { once: true });
    });
  },

  watch(feed, args, caller, watcher) {
    if (watcher.signal.aborted) return;
    /** @param {Reply} reply */
    const onReply = ({ answer, status }) => {
      if (!status) return watcher.onNews(answer);
      end();
      watcher.onLost(status !== 503);
      if (status === 503) setTimeout(() => this.watch(feed, args, caller, watcher), RETRY_AFTER);
    };
    const end = begin({ feed, arguments: args, ...caller }, { onReply, awaited: false });
    watcher.signal.addEventListener("abort", end, { once: true });
  },

  async translation(wanted) {
    const language = (await prepared).languages.includes(wanted) ? wanted : "en";
    const address = new URL(`../lang/${language}.zlib`, import.meta.url);
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new Refusal(NOT_RUNNING, explainFailure({ cause: "download" }));
    const text = response.body?.pipeThrough(new DecompressionStream("deflate"));
    return { language, words: await new Response(text).json() };
  },
};
