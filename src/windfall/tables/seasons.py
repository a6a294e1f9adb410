"""Stored seasons, and each player's way through them."""

import json
import time
from collections.abc import Sequence
from typing import Any

from windfall.core.errors import IllegalStep
from windfall.core.seats import LONGEST_NAME, Seat, clean_name
from windfall.games import find
from windfall.games.orchard.deals import code_of
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.seasons import Challenge, progress
from windfall.tables.results import player_key
from windfall.tables.store import Missing, Store
from windfall.tables.table import Table, new_id


class Seasons:
    def __init__(self, store: Store) -> None:
        self.store, self.database = store, store.database

    def add(self, name: str, season: Sequence[Challenge]) -> str:
        row = new_id(), clean_name(name[:LONGEST_NAME]), time.time(), json.dumps(season)
        with self.database.transaction() as connection:
            connection.execute("INSERT INTO seasons VALUES (?, ?, ?, ?)", row)
        return row[0]

    def delete(self, season_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute("DELETE FROM seasons WHERE id = ?", (season_id,))

    def listed(self, player: str) -> list[dict[str, Any]]:
        rows = self.database.rows("SELECT id FROM seasons ORDER BY created DESC LIMIT 200")
        return [self.standing(season_id, player) for (season_id,) in rows]

    def challenges(self, season_id: str) -> tuple[str, list[Challenge]]:
        for name, deals in self.database.rows(
            "SELECT name, deals FROM seasons WHERE id = ?", season_id
        ):
            return name, [Challenge(tuple(cards), *rest) for cards, *rest in json.loads(deals)]
        raise Missing("season")

    def standing(self, season_id: str, player: str) -> dict[str, Any]:
        """A player's progress. It names a deal, by its code, only once they have played it."""
        name, season = self.challenges(season_id)
        games = self.database.rows(
            "SELECT place, game_id, score FROM season_games"
            " WHERE season_id = ? AND player = ? ORDER BY rowid",
            season_id,
            player_key(player),
        )
        playing = next((game for _, game, score in games if game and score is None), None)
        ended = [(place, score) for place, game, score in games if not playing or game != playing]
        deals = []
        for place, (cards, target, highest) in enumerate(season):
            scores = [score for at, score in ended if at == place]
            code = code_of(cards) if any(score is not None for score in scores) else None
            deals.append({"target": target, "highest": highest, "scores": scores, "code": code})
        so_far = progress(season, (score for _, score in ended))
        return {
            "id": season_id,
            "name": name,
            "deals": deals,
            "playing": playing,
            **so_far._asdict(),
        }

    def play(self, season_id: str, player: str) -> str:
        """The player's unfinished game in this season, or a new one on their next deal."""
        with self.database.transaction() as connection:
            standing = self.standing(season_id, player)
            if standing["over"]:
                raise IllegalStep("this season is over")
            if standing["playing"]:
                return str(standing["playing"])
            place, settings = standing["reached"], {"strict": True, "season": True}
            code = code_of(self.challenges(season_id)[1][place].cards)
            table = Table.set_up(find(Orchard.game), {}, [Seat(player)], code, settings=settings)
            self.store.add(table)
            row = season_id, player_key(player), place, table.id
            connection.execute("INSERT INTO season_games VALUES (?, ?, ?, ?, NULL)", row)
        return table.id
