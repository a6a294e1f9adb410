"""Many tables at once on loopback, with a solve always running: from a step to every seat's update.

The clients share this process and this machine, so the figures include their own delay.
"""

import asyncio
import gc
import json
import resource
import tempfile
import time
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

import psutil
from websockets.asyncio.client import connect

from benchmarks.checkouts import Checkout, Checkouts
from benchmarks.report import percentile, report
from tests.support import KEY, Server

TABLES, SEATS, SECONDS = 200, 3, 10
FLAT_OUT = 20
"""More steps a second than any table can make."""


class Http:
    """A bare keep-alive client. A full one would cost more than the server that it measures."""

    def __init__(self, port: int) -> None:
        self.port, self.used = port, 0.0
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, token: str, body: object) -> Any:
        # Well within the server's 5 s, or it could close the connection under a request.
        if self.streams is None or time.monotonic() - self.used > 3:
            if self.streams:
                self.streams[1].close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), text = self.streams, json.dumps(body)
        writer.write(
            f"POST /api/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = head.partition("content-length:")[2].split() or ["0"]
        answer = await reader.readexactly(int(length[0]))
        self.used = time.monotonic()
        assert head.startswith("HTTP/1.1 2"), answer
        return json.loads(answer or "null")


class Players:
    """Everyone at one table of a game that is long enough to outlast the run."""

    async def sit(self, port: int) -> None:
        options = {"ones": 40, "twos": 40, "fives": 40}
        table = await Http(port).post(
            "tables", KEY, {"game": "acorns", "options": options, "seats": [{}] * SEATS}
        )
        await self.sit_at(port, table["id"], [seat["token"] for seat in table["seats"]])

    async def sit_at(self, port: int, table_id: str, tokens: list[str]) -> None:
        self.http, self.path, self.tokens = Http(port), f"tables/{table_id}", tokens
        self.sockets = [
            await connect(f"ws://127.0.0.1:{port}/api/{self.path}/live") for _ in self.tokens
        ]
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send(json.dumps({"token": token}))
        await self.hear()

    async def hear(self) -> None:
        self.news = []
        for socket in self.sockets:
            while (text := await socket.recv()) == "{}":
                pass
            self.news.append(json.loads(text))

    async def play(
        self, rate: float, offset: float, delays: list[float], seconds: float = SECONDS
    ) -> None:
        start = time.perf_counter()
        for number in range(int(seconds * rate)):
            await asyncio.sleep(start + (offset + number) / rate - time.perf_counter())
            if time.perf_counter() > start + seconds:
                return
            seat, sent = self.news[0]["mover"], time.perf_counter()
            body = {"version": self.news[seat]["version"], "step": self.news[seat]["legal"][0]}
            await self.http.post(f"{self.path}/steps", self.tokens[seat], body)
            await self.hear()
            delays.append(time.perf_counter() - sent)


async def keep_solving(port: int) -> None:
    http, rng = Http(port), Random(1)
    for _ in range(10_000):
        await http.post("solve", KEY, {"deal": " ".join(map(str, rng.sample(range(1, 19), 9)))})


class Load(NamedTuple):
    delays: list[float]
    """With a step a second at each table."""
    most_steps: float
    resident: tuple[int, int]
    """The server's memory, and its workers'."""
    together: int


async def measure(server: Any) -> Load:
    await Http(server.port).post("solve", KEY, {"deal": "1 2 3"})
    tables, rng = [Players() for _ in range(TABLES)], Random(1)
    for table in tables:
        await table.sit(server.port)
    solving = asyncio.create_task(keep_solving(server.port))
    delays: list[float] = []
    hurried: list[float] = []
    await asyncio.gather(*(table.play(1, rng.random(), delays) for table in tables))
    await asyncio.gather(*(table.play(FLAT_OUT, 0, hurried, SECONDS / 2) for table in tables))
    process = psutil.Process(server.process.pid)
    own, *workers = [each.memory_full_info() for each in (process, *process.children())]
    assert not solving.done()
    solving.cancel()
    resident = own.rss, sum(each.rss for each in workers)
    # A worker's other pages are libraries, which the server has loaded too.
    together = own.rss + sum(each.uss for each in workers)
    return Load(delays, len(hurried) / (SECONDS / 2), resident, together)


def ready_clients() -> None:
    """They need many sockets, and their own pauses must not be counted against the server."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    gc.disable()


@cache
def load_on(checkout: Checkout) -> Load:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, program=checkout.program) as server,
    ):
        return asyncio.run(measure(server))


def _delay(share: float, checkout: Checkout) -> float:
    return percentile(load_on(checkout).delays, share)


def main() -> None:
    ready_clients()
    with Checkouts.named(__doc__) as both:
        what = f"At {TABLES} steps a second, from a step to every seat's update"
        both.compare(f"{what}: median", partial(_delay, 0.5), "ms", 1)
        both.compare("The same: 99th percentile", partial(_delay, 0.99), "ms", 1, "50 ms")
        both.compare("The most steps", lambda each: load_on(each).most_steps, "a second", 1)
        ours = load_on(both.each[0])
    resident = " / ".join(f"{size / 1e6:.0f}" for size in ours.resident)
    report("Resident memory: the server / its workers", f"{resident} MB", "300 MB")
    report("The server's, plus what only its workers hold", f"{ours.together / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
