"""What the state machine holds the application to: the database read raw, and who holds what.

Nothing here asks `app` or `tables` for an opinion. Only the rules are shared with them.
"""

import json
import sqlite3
import unicodedata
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


def _check_labels(labels):
    folded = [unicodedata.normalize("NFC", label).casefold() for label in labels if label]
    assert len(set(folded)) == len(folded), f"two of {labels} are alike"


def _check_seats(served, stored):
    assert [
        {part: seat[part] for part in ("name", "bot", "character")} for seat in served
    ] == stored
    _check_labels(seat["label"] for seat in served)


class Stored:
    """The database at one moment, through a connection of its own."""

    def __init__(self, folder):
        with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
            connection.row_factory = sqlite3.Row
            names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            self.rows = {
                name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")]
                for (name,) in names.fetchall()
            }
        games, self.results = self.rows["games"], self.rows["results"]
        self.people = {row["id"]: row for row in self.rows["people"]}
        self.lobbies = {row["id"]: json.loads(row["lobby"]) for row in self.rows["lobbies"]}
        self.games = {row["id"]: Game(row, *_replay(row["record"])) for row in games}
        running = {game.row["race"] for game in self.games.values() if not game.over} - {""}
        self.racing = {row["id"] for row in games if row["race"] in running}

    def circle(self, name):
        return [row for row in self.people.values() if row["circle"] == name]

    def games_of(self, *people):
        return {row["game_id"] for row in self.rows["seats"] if row["person_id"] in people}

    def lineups(self, lobby_id):
        """The members in each seat of the games that a lobby's latest round still has."""
        return {
            game["table_id"]: game["members"]
            for latest in self.lobbies[lobby_id]["rounds"][-1:]
            for game in latest["games"]
            if game["table_id"] in self.owned_by(lobby_id)
        }

    def owned_by(self, lobby_id):
        return {table_id for table_id, game in self.games.items() if game.row["lobby"] == lobby_id}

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
        assert (snapshot["version"], snapshot["lobby"]) == (row["version"], row["lobby"])
        assert snapshot["over"] == row["over"] == (state.turn is None)
        assert (snapshot["marks"], snapshot["settings"]) == (record["marks"], record["settings"])
        _check_seats(snapshot["seats"], record["seats"])

    def check_history(self, lines):
        assert sorted(line["id"] for line in lines) == sorted(self.games)
        for line in lines:
            _, record, state = self.games[line["id"]]
            assert line["marks"] == record["marks"]
            _check_seats(line["seats"], record["seats"])
            assert line["scores"] == ([] if line["id"] in self.racing else list(state.scores))

    def check_members(self, lines, lobby):
        """Only what the lobby's users did has changed who holds each name."""
        held = {line["id"]: (not line["vacant"], bool(line["bot"])) for line in lines}
        assert held == {
            member: (member in lobby.tokens or member in lobby.added_bots, member in lobby.bots)
            for member in lobby.members
        }

    def check_room(self, description):
        lineups = self.lineups(description["id"])
        hidden = self.racing.intersection(lineups)
        assert (description["phase"] != "waiting") == bool(lineups)
        assert not (hidden and description["results"])
        for line in description["members"]:
            if "table" in line:
                assert lineups[line["table"]][line["seat"]] == line["id"]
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
        may_change = {"game_id": "", "name": ""}  # With an undo, and with a new name.
        standing = [result | may_change for result in self.results]
        for result in before.results:
            assert result["game_id"] in deleted or result | may_change in standing

    def check_people(self):
        """No two of a circle are labelled alike, and a lobby's people are its members."""
        circles = {row["circle"] for row in self.people.values()}
        assert circles <= {"children", "players", *self.lobbies}
        for circle in circles:
            _check_labels([row["label"] for row in self.circle(circle)])
        for lobby_id, lobby in self.lobbies.items():
            members = {member["id"] for member in lobby["members"]}
            assert members == {row["id"] for row in self.circle(lobby_id)}


@dataclass
class Lobby:
    """What a lobby's users know from what they did."""

    id: str
    kind: str
    watch_token: str
    members: list = field(default_factory=list)
    tokens: dict = field(default_factory=dict)
    """By the id of the member that each holds."""
    bots: set = field(default_factory=set)
    """The members that a bot plays for."""
    added_bots: set = field(default_factory=set)
    paused: bool = False
    tables: dict = field(default_factory=dict)
    """Where each pupil has sat since a round was dealt."""

    def drop(self, member):
        self.members.remove(member)
        self.tokens.pop(member, None)
        self.tables.pop(member, None)

    def tokens_at(self, lineup):
        """The seat that each of the lobby's tokens opens at a game of its latest round."""
        held = {self.tokens[each]: seat for seat, each in enumerate(lineup) if each in self.tokens}
        return held if self.kind == "class" else held | {self.watch_token: ONLOOKER}
