"""A search's progress reaches whoever asked, and the search ends when they go."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.jobs import endless
from tests.support import HOST, KEY
from windfall.core.progress import ON_PROGRESS
from windfall.games.orchard.rules import Orchard
from windfall.server import guard, workers
from windfall.server.platforms import ServerPlatform
from windfall.server.streams import JSON_LINES

STREAM = HOST | {"Accept": JSON_LINES}


def run(story):
    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread.
        return pool.submit(asyncio.run, asyncio.wait_for(story, 100)).result()


def test_a_cancelled_job_ends_and_the_same_process_takes_the_next(monkeypatch):
    monkeypatch.setattr(workers, "MOST_WORKERS", 1)

    async def story():
        pool, reports = workers.Workers(), asyncio.Queue()
        ON_PROGRESS.set(reports.put_nowait)
        try:
            for _ in range(2):
                job = asyncio.create_task(pool.run(endless))
                first, second = await reports.get(), await reports.get()
                job.cancel()
                assert (first["positions"], second["positions"]) == (0, 1)
                while not reports.empty():
                    reports.get_nowait()
                assert await pool.run(os.getpid) == first["best"]
                assert reports.empty()
        finally:
            pool.close()

    run(story())


def test_hanging_up_ends_the_search_however_late_and_its_best_line_is_kept(client, monkeypatch):
    game = Orchard.dealing(3).after_all(["draw 15", "draw 18", "draw 17"])
    while game.turn is not None:
        game = game.after(game.legal()[0])
    progress = {"best": game.scores[0], "steps": list(game.history), "positions": 7}
    lines, heard, ended = [], asyncio.Event(), asyncio.Event()

    async def search(platform, job):
        await asyncio.sleep(0.1)  # Past the time that a request's body may take.
        ON_PROGRESS.get()(progress)
        try:
            await asyncio.Future()
        finally:
            ended.set()

    monkeypatch.setattr(ServerPlatform, "search", search)
    monkeypatch.setattr(guard, "BODY_SECONDS", 0.05)
    messages = [{"type": "http.request", "body": b'{"deal": "15 18 17"}'}]

    async def receive():
        if messages:
            return messages.pop()
        await heard.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        if message.get("body"):
            lines.append(json.loads(message["body"]))
            heard.set()

    async def story():
        headers = {"host": "127.0.0.1", "accept": JSON_LINES, "authorization": f"Bearer {KEY}"}
        scope = {"type": "http", "method": "POST", "path": "/api/solve", "query_string": b""}
        scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
        await client.app(scope, receive, send)
        await asyncio.wait_for(ended.wait(), 20)

    def so_far():
        body = {"deal": "15 18 17", "search": False}
        return client.post("/api/solve", json=body, headers=HOST).json()

    assert so_far() == {"score": None}
    client.portal.call(story)
    assert lines == [{"progress": progress}]
    found = so_far()
    assert (found["score"], found["proved"]) == (game.scores[0], False)
    assert found["line"]["view"]["history"] == progress["steps"]


@pytest.mark.parametrize(
    ("deal", "last"),
    [("15 18 17", {"answer": {"score": None}}), ("1 2 2", {"status": 422})],
)
def test_a_streams_last_line_is_the_answer_or_the_refusal(client, deal, last):
    answer = client.post("/api/solve", json={"deal": deal, "search": False}, headers=STREAM)
    assert last.items() <= json.loads(answer.text).items()
