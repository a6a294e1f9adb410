"""Ten classes of 28 at once on loopback: from a step to every seat's update at its table.

Each pupil has the page's two feeds open, and each teacher a dashboard and a projector.
The clients share this process and this machine, so the figures include their own delay.
"""

import asyncio
import json
import tempfile
import time
from random import Random

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load import Http, Players, ready_clients
from benchmarks.report import percentile, report_times
from tests.support import KEY, Server
from windfall.tables.access_tokens import new_token

CLASSES, PUPILS = 10, 28
LONG_GAME = {"ones": 40, "twos": 40, "fives": 40}


async def listen(port: int, path: str, token: str) -> ClientConnection:
    socket = await connect(f"ws://127.0.0.1:{port}/api/{path}/live", max_queue=None)
    await socket.send(json.dumps({"token": token}))
    return socket


class Lesson:
    async def begin(self, port: int) -> float:
        """Seat a class and deal its first round. Returns how long all 28 took to join."""
        teacher = Http(port)
        opened = await teacher.post("classes", KEY, {"options": LONG_GAME})
        path, tokens = f"classes/{opened['id']}", [new_token() for _ in range(PUPILS)]
        self.feeds = [await listen(port, path, KEY) for _ in ("dashboard", "projector")]

        async def join(token: str) -> ClientConnection:
            http = Http(port)
            found = await http.post("join", "", {"code": opened["code"]})
            await http.post(f"{path}/pupils", found["token"], {"token": token})
            return await listen(port, f"{path}/pupil", token)

        start = time.perf_counter()
        pupils = await asyncio.gather(*map(join, tokens))
        joining = time.perf_counter() - start
        self.feeds += pupils
        await teacher.post(f"{path}/rounds", KEY, {"number": 1})
        seats: dict[str, dict[int, str]] = {}
        for feed, token in zip(pupils, tokens, strict=True):
            while not (game := json.loads(await feed.recv()).get("game")):
                pass
            seats.setdefault(game["id"], {})[game["seat"]] = token
        self.tables = [Players() for _ in seats]
        for table, (table_id, held) in zip(self.tables, seats.items(), strict=True):
            await table.sit_at(port, table_id, [held[seat] for seat in sorted(held)])
        return joining


async def measure(port: int) -> None:
    lessons, rng = [Lesson() for _ in range(CLASSES)], Random(1)
    slowest = max([await lesson.begin(port) for lesson in lessons])
    report_times(f"{PUPILS} pupils join at once: the slowest of {CLASSES} classes", [slowest], "ms")
    tables = [table for lesson in lessons for table in lesson.tables]
    delays: list[float] = []
    await asyncio.gather(*(table.play(1, rng.random(), delays) for table in tables))
    what = f"At {len(tables)} steps a second: median / 99th percentile"
    report_times(what, [percentile(delays, share) for share in (0.5, 0.99)], "ms", "50 ms")


def main() -> None:
    ready_clients()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(measure(server.port))


if __name__ == "__main__":
    main()
