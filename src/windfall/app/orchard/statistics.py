"""One player's Orchard statistics, from their own whole games."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import Calendar, calendar, streak
from windfall.app.orchard.searches import Searches
from windfall.app.wire import Download
from windfall.core.errors import BadOption
from windfall.core.seats import player_key
from windfall.core.spreadsheets import MARK, as_csv
from windfall.games.orchard.deals import FULL, Deal, code_of, single_deal
from windfall.games.orchard.rules import GRADES, Orchard, grade
from windfall.tables.results import SOUND, marks_of
from windfall.tables.store import Store

RECENT = 50
MOST_PLAYERS = 500
SOLVED_AT_ONCE = 5
ROWS_AT_ONCE = 100
"""A long spreadsheet is read and written in parts, so that steps get their turn in between."""

_HEADINGS = "finished player code cards score grade tokens dice optimum attempt ranked"
_COUNTED = (
    f"results.game = '{Orchard.game}' AND player = ? AND claimed = 0 AND cards = {FULL}"
    f" AND practice = 0 AND {SOUND}"
)


class Players(TypedDict):
    players: list[str]


class Statistics(TypedDict):
    games: int
    mean: float | None
    best: int | None
    grades: list[int]
    recent: list[int]
    share: float | None
    """Of the optimum, over the deals that are solved."""
    unsolved: int
    streak: int


@for_host
async def list_players(app: App, caller: Caller) -> Players:
    """The names that have results. A guest's key begins with a line break."""
    query = (
        "SELECT CAST(max(name) AS TEXT) FROM results WHERE game = ? AND claimed = 0"
        " GROUP BY player HAVING substr(player, 1, 1) != char(10) LIMIT ?"
    )
    rows = await app.read(lambda store: store.rows(query, Orchard.game, MOST_PLAYERS))
    return {"players": [name for (name,) in rows]}


def _statistics(store: Store, player: str, days: Calendar) -> Statistics:
    counts = store.rows(f"SELECT score, count(*) FROM results WHERE {_COUNTED} GROUP BY 1", player)
    games, grades = sum(count for _, count in counts), [0] * len(GRADES)
    for score, count in counts:
        grades[grade(score)] += count
    ((solved, share),) = store.rows(
        "SELECT count(*), 1.0 * sum(results.score) / sum(solutions.score)"
        f" FROM results JOIN solutions USING (deal) WHERE {_COUNTED}",
        player,
    )
    recent = store.rows(
        f"SELECT score FROM results WHERE {_COUNTED} ORDER BY finished DESC LIMIT ?", player, RECENT
    )
    return {
        "games": games,
        "mean": sum(score * count for score, count in counts) / games if games else None,
        "best": max((score for score, _ in counts), default=None),
        "grades": grades,
        "recent": [score for (score,) in reversed(recent)],
        "share": share,
        "unsolved": games - solved,
        "streak": streak(store, player, days),
    }


@for_host
async def statistics(app: App, caller: Caller, player: str = "", clock: str = "") -> Statistics:
    return await app.read(_statistics, player_key(player), calendar(app, clock))


def _cards(deal: object) -> Deal | None:
    """None if the stored deal is damaged."""
    with suppress(BadOption):
        return single_deal(str(deal))
    return None


@for_host
async def solve_more(app: App, caller: Caller, player: str = "") -> Statistics:
    """The same, after solving a few more of the player's deals for their share of the optimum."""
    query = (
        f"SELECT deal FROM results WHERE {_COUNTED} AND deal NOT IN (SELECT deal FROM solutions)"
        " ORDER BY finished DESC LIMIT ?"
    )
    rows = await app.read(lambda store: store.rows(query, player_key(player), SOLVED_AT_ONCE))
    for deal in filter(None, (_cards(deal) for (deal,) in rows)):
        await app.service(Searches).solve(deal)
    return await statistics(app, caller, player)


def _next_rows(
    store: Store, player: str, after: tuple[float, int]
) -> list[tuple[tuple[float, int], Sequence[object]]]:
    """The spreadsheet's next rows, each with its place in the order."""
    rows = store.rows(
        "SELECT finished, results.rowid, game_id, CAST(name AS TEXT) AS name, deal, results.score,"
        " fewest, most, solutions.score AS optimum, ranked, marks"
        f" FROM results LEFT JOIN solutions USING (deal) WHERE {_COUNTED}"
        " AND finished >= ? AND (finished, results.rowid) > (?, ?) ORDER BY 1, 2 LIMIT ?",
        *(player, after[0], *after, ROWS_AT_ONCE),
    )
    return [((row[0], row[1]), _cells(store, row)) for row in rows]


def _cells(store: Store, row: Any) -> Sequence[object]:
    when = datetime.fromtimestamp(row["finished"]).isoformat(" ", "seconds")
    cards, marks = _cards(row["deal"]), marks_of(store, row["game_id"], row["marks"])
    deal = (code_of(cards), ", ".join(map(str, cards))) if cards else ("", "")
    result = row["score"], GRADES[grade(row["score"])], row["fewest"], row["most"], row["optimum"]
    ranked = "yes" if row["ranked"] else "no"
    return when, row["name"], *deal, *result, marks and marks.attempt, ranked


@for_host
async def export_statistics(app: App, caller: Caller, player: str = "") -> Download:
    parts, after = [as_csv([_HEADINGS.split()])], (0.0, 0)
    while rows := await app.read(_next_rows, player_key(player), after):
        parts.append(as_csv(cells for _, cells in rows).removeprefix(MARK))
        after = rows[-1][0]
    return {"name": "orchard.csv", "media_type": "text/csv", "data": "".join(parts).encode()}
