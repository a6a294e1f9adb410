"""What the state machine holds the application to: the database read raw, and who holds what.

Nothing here asks `app` or `tables` for an opinion. Only the rules are shared with them.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import windfall
from windfall.core.plain import plain
from windfall.games.orchard.deals import code_of, read_cards
from windfall.tables.database import FILE_NAME

ONLOOKER = None
REFUSED = "refused"


@lru_cache(maxsize=200)
def _replay(text):
    record = json.loads(text)
    return record, windfall.start(record["game"], **record["options"]).after_all(record["steps"])


class Game(NamedTuple):
    row: dict
    record: dict
    state: object

    @property
    def over(self):
        return self.state.turn is None

    @property
    def mover(self):
        return self.state.actor if self.state.turn == windfall.CHANCE else self.state.turn


class Stored:
    """The database at one moment, through a connection of its own."""

    def __init__(self, folder):
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            connection.row_factory = sqlite3.Row
            games, self.results = (
                [dict(row) for row in connection.execute(f"SELECT * FROM {table} ORDER BY rowid")]
                for table in ("games", "results")
            )
        self.games = {row["id"]: Game(row, *_replay(row["record"])) for row in games}
        running = {game.row["race"] for game in self.games.values() if not game.over} - {""}
        self.racing = {row["id"] for row in games if row["race"] in running}

    @cached_property
    def secrets(self):
        """Every dealer's seed, and the code of each deal that only a running race has."""
        seeds = {game.record["dealer"]["seed"] for game in self.games.values()}
        raced, elsewhere = set(), set()
        for table_id, game in self.games.items():
            (raced if table_id in self.racing else elsewhere).add(game.row["deal"])
        return seeds, {code_of(read_cards(deal)) for deal in raced - elsewhere}

    def check_snapshot(self, snapshot, seat):
        """It is the stored game, as this seat and no other has seen it."""
        row, record, state = self.games[snapshot["id"]]
        view = state.view(seat)
        for part, served in snapshot["view"].items():
            assert served == plain(getattr(view, part)), part
        for frame in snapshot.get("frames", ()):
            earlier = state.line()[frame["number"]]
            assert frame["step"] == earlier.last_seen(seat)
            assert frame["scene"] == plain(earlier.scene(seat))
        assert (snapshot["version"], snapshot["room"]) == (row["version"], row["room"])
        assert snapshot["over"] == row["over"] == (state.turn is None)
        for part in ("seats", "marks", "settings"):
            assert snapshot[part] == record[part], part

    def check_history(self, lines):
        assert sorted(line["id"] for line in lines) == sorted(self.games)
        for line in lines:
            _, record, state = self.games[line["id"]]
            assert (line["marks"], line["seats"]) == (record["marks"], record["seats"])
            assert line["scores"] == ([] if line["id"] in self.racing else list(state.scores))

    def check_room(self, description, room):
        assert [line["id"] for line in description["places"]] == list(room.places)
        hidden = self.racing.intersection(room.tables)
        assert (description["phase"] != "waiting") == any(room.tables)
        assert not (hidden and description["results"])
        for line in description["places"]:
            if "table" in line:
                assert line["table"] in room.tables
                score = self.games[line["table"]].state.scores[line["seat"]]
                assert line.get("score") == (None if hidden else score)

    def check_results(self):
        """Each person's finished Orchard game has its result, once its race is over."""
        expected = {
            table_id: game.state.scores[0]
            for table_id, game in self.games.items()
            if game.over and game.row["deal"] and not game.record["seats"][0]["bot"]
            if table_id not in self.racing
        }
        assert {result["game_id"]: result["score"] for result in self.results} == expected

    def check_follows(self, before, deleted):
        """Nothing has been lost since `before`, but for the games that were deleted."""
        assert set(before.games) - set(self.games) == deleted
        for table_id in set(before.games) - deleted:
            old, new = before.games[table_id], self.games[table_id]
            assert new.row["version"] >= old.row["version"] + (new.state != old.state)
            for name, mark in old.record["marks"].items():
                assert new.record["marks"][name] >= mark, f"the mark '{name}' has gone"
        standing = [result | {"game_id": ""} for result in self.results]
        for result in before.results:
            assert result["game_id"] in deleted or result | {"game_id": ""} in standing


@dataclass
class Room:
    id: str
    group: str
    race: bool
    watch_token: str
    places: dict = field(default_factory=dict)
    """Each place's token, by its id. Empty for a bot, and None while it waits for a device."""
    tables: list = field(default_factory=list)
    lineup: list = field(default_factory=list)
    """The ids of the places that its latest game was dealt to."""
    dealt: set = field(default_factory=set)
    """Every table that it has had."""

    def tokens_at(self, table_id):
        """The seat that each of the room's tokens opens at this table."""
        if table_id not in self.tables:
            return {}
        held = [self.places.get(place_id) for place_id in self.lineup]
        held = [held[self.tables.index(table_id)]] if self.race else held
        return {self.watch_token: ONLOOKER} | {token: n for n, token in enumerate(held) if token}
