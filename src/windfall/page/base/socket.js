// A feed's WebSocket. It comes back by itself after a lost network or a sleeping screen.

const REFUSED = 4403;
const SILENCE = 25_000; // The server speaks every ten seconds, if only to say nothing.
const RETRY_AFTER = 1000;

/** @param {string} address @param {object} greeting
 * @param {import("./backend.js").Watcher<unknown>} watcher */
export function keepSocket(address, greeting, { signal, onNews, onLost }) {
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
    socket = new WebSocket(address);
    timer = setTimeout(lose, SILENCE);
    socket.onopen = () => socket?.send(JSON.stringify(greeting));
    socket.onclose = ({ code }) => lose(code === REFUSED);
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE);
      if (data !== "{}") onNews(JSON.parse(data));
    };
  }

  addEventListener("offline", () => lose(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  signal.addEventListener("abort", hangUp);
  if (!signal.aborted) connect();
}
