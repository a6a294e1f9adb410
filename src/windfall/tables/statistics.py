"""One player's Orchard statistics, from their own whole games."""

import json
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any

from windfall.core.spreadsheets import as_csv
from windfall.games.orchard.deals import FULL, code_of, daily_deal, read_cards, written
from windfall.games.orchard.rules import GRADES, grade
from windfall.tables.database import Database
from windfall.tables.results import player_key

RECENT = 50

_HEADINGS = "finished player code cards score grade tokens dice optimum attempt ranked"
_OWN = f"player = ? AND NOT claimed AND cards = {FULL}"


def players(database: Database) -> list[str]:
    rows = database.rows(
        "SELECT max(name) FROM results WHERE NOT claimed GROUP BY player LIMIT 500"
    )
    return [name for (name,) in rows]


def streak(database: Database, name: str, today: date) -> int:
    """Days in a row on which that day's deal was finished. Today may still be to come."""

    def played(day: date) -> bool:
        query = "SELECT finished FROM results INDEXED BY results_by_deal WHERE deal = ? AND " + _OWN
        rows = database.rows(query, written(daily_deal(day)), player_key(name))
        # A game that is begun just before midnight still counts.
        return any((date.fromtimestamp(finished) - day).days in (0, 1) for (finished,) in rows)

    last = today if played(today) else today - timedelta(1)
    days = 0
    while played(last - timedelta(days)):
        days += 1
    return days


def summary(database: Database, name: str, today: date) -> dict[str, Any]:
    key = player_key(name)
    counts = database.rows(f"SELECT score, count(*) FROM results WHERE {_OWN} GROUP BY score", key)
    games, grades = sum(count for _, count in counts), [0] * len(GRADES)
    for score, count in counts:
        grades[grade(score)] += count
    ((solved, share),) = database.rows(
        "SELECT count(*), 1.0 * sum(results.score) / sum(solutions.score)"
        f" FROM results JOIN solutions USING (deal) WHERE {_OWN}",
        key,
    )
    recent = database.rows(
        f"SELECT score FROM results WHERE {_OWN} ORDER BY finished DESC LIMIT {RECENT}", key
    )
    return {
        "games": games,
        "mean": sum(score * count for score, count in counts) / games if games else None,
        "best": max((score for score, _ in counts), default=None),
        "grades": grades,
        "recent": [score for (score,) in reversed(recent)],
        "share": share,
        "unsolved": games - solved,
        "streak": streak(database, name, today),
    }


def unsolved(database: Database, name: str, most: int) -> list[str]:
    rows = database.rows(
        f"SELECT deal FROM results WHERE {_OWN} AND deal NOT IN (SELECT deal FROM solutions)"
        " ORDER BY finished DESC LIMIT ?",
        player_key(name),
        most,
    )
    return [deal for (deal,) in rows]


def spreadsheet(database: Database, name: str) -> str:
    rows = database.rows(
        "SELECT finished, name, deal, results.score, tokens, dice, solutions.score, ranked, marks"
        " FROM results LEFT JOIN solutions USING (deal)"
        " WHERE player = ? AND NOT claimed ORDER BY finished",
        player_key(name),
    )
    sheet: list[Sequence[object]] = [_HEADINGS.split()]
    for finished, player, deal, score, tokens, dice, optimum, ranked, marks in rows:
        when = datetime.fromtimestamp(finished).isoformat(" ", "seconds")
        about = when, player, code_of(read_cards(deal)), deal.replace(" ", ", ")
        result = score, GRADES[grade(score)], tokens, dice, optimum
        sheet.append([*about, *result, json.loads(marks)["attempt"], "yes" if ranked else "no"])
    return as_csv(sheet)
