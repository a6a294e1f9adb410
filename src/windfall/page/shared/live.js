// The live channel. It comes back by itself after a lost network or a sleeping screen.

const REFUSED = 4403;
const SILENCE = 25_000; // The server speaks every ten seconds, if only to say nothing.
const RETRY_AFTER = 1000;

/** Returns a way to stop watching.
 * @param {string} path @param {object} greeting @param {AbortSignal} signal
 * @param {(news: any) => void} onNews @param {(refused: boolean) => void} onLost */
export function watch(path, greeting, signal, onNews, onLost) {
  const stopped = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING)
      socket.onopen = (event) => /** @type {WebSocket} */ (event.target).close();
    else socket.close();
  }
  function lose(refused = false) {
    hangUp();
    onLost(refused);
    if (!refused) timer = setTimeout(connect, RETRY_AFTER);
  }
  function connect() {
    hangUp();
    const address = new URL(`api/${path}`, location.href);
    socket = new WebSocket(address.href.replace(/^http/, "ws"));
    timer = setTimeout(lose, SILENCE);
    socket.onopen = () => socket?.send(JSON.stringify(greeting));
    socket.onclose = ({ code }) => lose(code === REFUSED);
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE);
      if (data !== "{}") onNews(JSON.parse(data));
    };
  }

  const until = { signal: stopped.signal };
  addEventListener("offline", () => lose(), until);
  document.addEventListener("visibilitychange", () => document.hidden || connect(), until);
  stopped.signal.addEventListener("abort", hangUp);
  signal.addEventListener("abort", () => stopped.abort(), until);
  if (!signal.aborted) connect();
  return () => stopped.abort();
}
