"""History, scoreboards and statistics over HTTP, with 10,000 stored games by one player."""

import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import httpx2

import windfall
from benchmarks.report import report_times, seconds
from tests.support import HOST, Server, play_out
from windfall.app import marking
from windfall.app.orchard.solutions import keep_solution
from windfall.app.people.players import player_called
from windfall.core.seats import Seat
from windfall.games import find
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.verdicts import Solution
from windfall.tables.database import Database
from windfall.tables.folder import open_database
from windfall.tables.store import Replays, Store
from windfall.tables.table import Table, new_id

GAMES, ON_ONE_DEAL = 10_000, 2_000


def fill(database: Database) -> str:
    """Returns the code of the busiest deal. Each game stands in as its own deal's solution."""
    store = Store(database, Replays(), time.time())
    with database.transaction():
        ann = {0: player_called(store, "Ann").id}
        for seed in range(GAMES - ON_ONE_DEAL):
            state = play_out(windfall.start("orchard"), seed)
            table = Table(
                find("orchard"), (Seat("Ann"),), windfall.Dealer(seed), state, person_ids=ann
            )
            store.now += 1
            marking.add(store, table)
            deal = tuple(map(int, str(table.deal).split()))
            keep_solution(store, deal, Solution(50, True, state.history))
        for _ in range(ON_ONE_DEAL):
            marking.add(store, replace(table, id=new_id()))
    return code_of(deal)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with open_database(Path(folder)) as database:
            code = fill(database)
        paths = {
            "History, first page": "tables",
            "History, last page": f"tables?offset={GAMES - 50}",
            f"A scoreboard with {ON_ONE_DEAL:,} games": f"deals/{code}?viewer=Ann",
            "Statistics": "statistics?viewer=Ann",
            "The list of players": "players",
        }
        with Server(folder) as server, httpx2.Client(base_url=server.url, headers=HOST) as client:
            for name, path in paths.items():
                client.get(f"/api/{path}").raise_for_status()
                worst = max(seconds(partial(client.get, f"/api/{path}")) for _ in range(20))
                report_times(f"{name}, worst of 20", [worst], "ms", "100 ms")


if __name__ == "__main__":
    main()
