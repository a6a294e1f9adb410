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

/** @type {import("./backend.js").Backend} */
export const httpBackend = {
  async call(operation, args, { token, viewer }, signal) {
    const { method, path, body, download } = ROUTES[operation];
    const [address, { data, ...rest }] = locate(path, args);
    for (const [name, value] of Object.entries({ ...rest, viewer })) {
      if (body?.includes(name)) continue;
      for (const each of [value ?? []].flat()) address.searchParams.append(name, String(each));
    }
    const upload = data instanceof Blob;
    const response = await fetch(address, {
      method,
      signal,
      headers: {
        Authorization: `Bearer ${token}`,
        ...(upload ? {} : { "Content-Type": "application/json" }),
      },
      body: upload
        ? data
        : body && JSON.stringify(Object.fromEntries(body.map((name) => [name, rest[name]]))),
    }).catch(() => {
      signal?.throwIfAborted();
      throw new Refusal(0);
    });
    if (!response.ok)
      throw new Refusal(response.status, (await response.json().catch(() => ({}))).detail);
    if (response.status === 204) return null;
    return download ? asDownload(response) : response.json();
  },

  watch(feed, args, caller, watcher) {
    const [address, rest] = locate(LIVE_ROUTES[feed], args);
    keepSocket(address.href.replace(/^http/, "ws"), { ...rest, ...caller }, watcher);
  },

  translation: async () => (await fetch("api/words")).json(),
};
