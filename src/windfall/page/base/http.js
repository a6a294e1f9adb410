// The backend that is a Windfall server: an operation is a route, and a feed is a WebSocket.

import { Refusal } from "./refusal.js";
import { LIVE_ROUTES, ROUTES } from "./routes.js";
import { keepSocket } from "./socket.js";

/** Fill in a route's path. Also gives the arguments that it had no place for.
 * @type {(path: string, args: Record<string, unknown>) => [URL, Record<string, unknown>]} */
function locate(path, args) {
  const rest = { ...args };
  const filled = path.replace(/{(\w+)}/g, (_, name) => {
    delete rest[name];
    return encodeURIComponent(String(args[name]));
  });
  return [new URL(`api${filled}`, location.href), rest];
}

/** @type {(response: Response) => Promise<import("./wire.js").Download>} */
const asDownload = async (response) => ({
  name: response.headers.get("Content-Disposition")?.split('"')[1] ?? "",
  media_type: response.headers.get("Content-Type")?.split(";")[0] ?? "",
  data: await response.blob(),
});

/** Read an answer that comes after its progress, a line of JSON for each.
 * @type {(body: ReadableStream, onProgress: (progress: import("./backend.js").Progress) => void, lost: () => never) => Promise<unknown>} */
async function afterProgress(body, onProgress, lost) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", { status: 0, code: undefined, answer: undefined }];
  for (;;) {
    const { done, value } = await reader.read().catch(lost);
    if (done) break;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const reply of lines.map((line) => JSON.parse(line))) {
      if (reply.progress) onProgress(reply.progress);
      else last = reply;
    }
  }
  if (last.status !== undefined) throw new Refusal(last.status, last);
  return last.answer;
}

/** @type {import("./backend.js").Backend} */
export const httpBackend = {
  async call(operation, args, { token, viewer }, signal, onProgress) {
    const { method, path, body, download } = ROUTES[operation];
    const [address, { data, ...rest }] = locate(path, args);
    for (const [name, value] of Object.entries({ ...rest, viewer })) {
      if (body?.includes(name)) continue;
      for (const each of [value ?? []].flat()) address.searchParams.append(name, String(each));
    }
    const upload = data instanceof Blob;
    const lost = () => {
      signal?.throwIfAborted();
      throw new Refusal(0);
    };
    const response = await fetch(address, {
      method,
      signal,
      headers: {
        Authorization: `Bearer ${token}`,
        ...(upload ? {} : { "Content-Type": "application/json" }),
        ...(onProgress && { Accept: "application/x-ndjson" }),
      },
      body: upload
        ? data
        : body && JSON.stringify(Object.fromEntries(body.map((name) => [name, rest[name]]))),
    }).catch(lost);
    if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
    if (response.status === 204) return null;
    if (onProgress && response.body) return afterProgress(response.body, onProgress, lost);
    return download ? asDownload(response) : response.json();
  },

  watch(feed, args, caller, watcher) {
    const [address, rest] = locate(LIVE_ROUTES[feed], args);
    keepSocket(address.href.replace(/^http/, "ws"), { ...rest, ...caller }, watcher);
  },

  async translation(language) {
    const headers = { "Accept-Language": language };
    const response = await fetch("api/words", { headers }).catch(() => undefined);
    if (!response?.ok) throw new Refusal(response?.status ?? 0);
    return response.json();
  },
};
