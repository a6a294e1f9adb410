"""A league of 200 players over 31 deals: its thread in a terminal, and pasted to a server.

With a path, the thread is kept in that file, for the next run or to paste into the page.
"""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import httpx2

from benchmarks.report import percentile, report, report_times, seconds
from tests.support import HOST, Server, command
from windfall.core.seats import Marks
from windfall.games.orchard.deals import Deal
from windfall.games.orchard.known_deals import drawn
from windfall.games.orchard.leagues import league_code, monthly_league
from windfall.games.orchard.result_codes import result_code
from windfall.games.orchard.rules import Orchard

PLAYERS = 200
LEAGUE = monthly_league("Was it fruitful for you?", "2026-12")


def harvest(deal: Deal, rng: Random) -> Orchard:
    """Like a person, it keeps its rotten fruit, which leaves the most moves to choose among."""
    game = drawn(Orchard.dealing(len(deal)), deal)
    while game.turn is not None:
        scene = game.scene(0)
        spent = scene.board._replace(pieces=scene.pieces._replace(tokens=0))
        if scene.phase == "place" and scene.tokens_left == 2 and spent.fits_cleanly(scene.hand):
            step = spent.pick_placement(scene.hand, rng.randrange).step()
        else:
            step = game.legal()[0]
        game = drawn(game.after(step), deal)
    return game


def thread() -> str:
    """One post in five quotes the one before, and one in twenty is of an assisted game."""
    rng, posts = Random(1), [f"[b]{LEAGUE.name}[/b]\n[c]{league_code(LEAGUE)}[/c]"]
    for deal, day in zip(LEAGUE.deals, LEAGUE.days, strict=True):
        for player in range(PLAYERS):
            game, name = harvest(deal, rng), f"Gärtner {player}"
            code = result_code(game, deal, Marks(assisted=rng.random() < 0.05))
            quote = f"[q]{posts[-1][-400:]}[/q]\n" * (rng.random() < 0.2)
            link = f"https://games.example/#/deal/{code}?by=G%C3%A4rtner+{player}"
            posts.append(
                f"{name}\n@gardener{player}\n{day} 10:15\n{quote}The plums never lined up.\n"
                f"[b]Orchard, the deal of {day}[/b]\nA harvest of {game.scores[0]}\n"
                f"🟨🟩🟩🟪\n🟨🟩⬜🟫\n[c]{code}[/c] (by {name})\n[url={link}]Play this deal[/url]"
            )
    return "\n\n".join(posts)


def on_a_server(client: httpx2.Client, data: bytes) -> None:
    def paste() -> None:
        client.post("/api/results", content=data).raise_for_status()

    waits = []
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(seconds, paste)
        while not first.done():
            waits.append(seconds(partial(client.get, "/api/players")))
            time.sleep(0.1)
    report_times("The first paste", [first.result()])
    shares = [percentile(waits, share) for share in (0.5, 0.99)]
    report_times("Another request meanwhile: median / 99th percentile", shares, "ms")
    report_times("The same paste again", [seconds(paste)])
    league = f"/api/leagues/{client.get('/api/leagues').json()['leagues'][0]['id']}"
    assert len(client.get(league).json()["standings"]) == PLAYERS
    for name, path in {"The standings": league, "Past games": "/api/tables"}.items():
        worst = max(seconds(partial(client.get, path)) for _ in range(10))
        report_times(f"{name}, worst of 10", [worst], "ms")
    deleting = seconds(partial(client.delete, f"{league}?pasted=true"))
    report_times("Deleting the league and its results", [deleting])


def main() -> None:
    file = Path(sys.argv[1]) if sys.argv[1:] else None
    data = file.read_bytes() if file and file.exists() else thread().encode()
    if file:
        file.write_bytes(data)
    report("The thread", f"{len(data) / 1e6:.1f} MB")
    add_up = partial(subprocess.check_output, command("league", "-", "--json"), input=data)
    report_times("`windfall league`", [seconds(add_up)])
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx2.Client(base_url=server.url, headers=HOST, timeout=300) as client,
    ):
        on_a_server(client, data)


if __name__ == "__main__":
    main()
