"""The page's backend, called from a test just as a screen calls it."""

import base64

from tests.browser.driver import imported

_CALL = f"""async ([operation, args, token]) => {{
    const {{ call }} = await {imported("base/backend.js")};
    if (args.data) args.data = new Blob([Uint8Array.from(atob(args.data), (c) => c.charCodeAt())]);
    try {{
        const answer = await call(operation, args, token ? {{ token }} : {{}});
        if (answer?.data) answer.data = await new Promise((resolve) => {{
            const reader = new FileReader();
            reader.onload = () => resolve(reader.result.split(",")[1]);
            reader.readAsDataURL(answer.data);
        }});
        return {{ answer }};
    }} catch (error) {{
        if (!("status" in error)) throw error;
        return {{ status: error.status, message: `${{error.message}} ${{error.english}}` }};
    }}
}}"""

_WATCH = f"""async ([feed, args]) => {{
    const {{ watch }} = await {imported("base/backend.js")};
    window.stopWatching?.abort();
    [window.heard, window.stopWatching] = [[], new AbortController()];
    const [onNews, onLost] = [(news) => heard.push(news), (refused) => heard.push({{ refused }})];
    watch(feed, args, {{ signal: stopWatching.signal, onNews, onLost }});
}}"""

_REMEMBER = f"async (entry) => (await {imported('base/storage.js')}).remember(...entry)"


class Refused(Exception):
    def __init__(self, status, message):
        super().__init__(f"{status} {message}")


class Backend:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("h1", state="attached")

    def __call__(self, operation, token=None, **arguments):
        if "data" in arguments:
            arguments["data"] = base64.b64encode(arguments["data"]).decode()
        reply = self.page.evaluate(_CALL, [operation, arguments, token])
        if "status" in reply:
            raise Refused(**reply)
        if "data" in (reply["answer"] or {}):
            reply["answer"]["data"] = base64.b64decode(reply["answer"]["data"])
        return reply["answer"]

    def play_as(self, name):
        """Make a new player this device's own. Returns their id."""
        player = self("add_player", name=name)["id"]
        self.page.evaluate(_REMEMBER, ["player", player])
        return player

    def watch(self, feed, **arguments):
        """Returns a function that waits for the next news."""
        self.page.evaluate(_WATCH, [feed, arguments])
        return lambda: self.page.wait_for_function("() => heard.shift()").json_value()

    def open(self, game, seats=({},), **more):
        return self("open_table", game=game, seats=list(seats), **more)["id"]

    def step_on(self, table_id):
        seat = self("look", table_id=table_id)["mover"]
        seen = self("look", table_id=table_id, seat=seat)
        step = {"version": seen["version"], "step": seen["legal"][0], "seat": seat}
        return self("take_step", table_id=table_id, **step)

    def finish(self, table_id):
        while not (last := self.step_on(table_id))["over"]:
            pass
        return last

    def ids(self):
        return [line["id"] for line in self("list_tables", limit=200)["tables"]]
