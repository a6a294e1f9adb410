"""One player's Orchard statistics, from their own whole games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.days import Calendar, calendar, streak
from windfall.app.orchard.searches import Searches
from windfall.app.orchard.solutions import optima
from windfall.app.people.players import viewer_id
from windfall.app.wire import Download
from windfall.core.errors import BadOption
from windfall.core.spreadsheets import MARK, as_csv
from windfall.games.orchard.deals import FULL, Deal, code_of, single_deal
from windfall.games.orchard.rules import GRADES, Orchard, grade
from windfall.tables import results
from windfall.tables.store import Store

RECENT = 50
SOLVED_AT_ONCE = 5
ROWS_AT_ONCE = 100
"""A long spreadsheet is read and written in parts, so that steps get their turn in between."""

_HEADINGS = "finished player code cards score grade tokens dice optimum attempt ranked"
_UNNAMED = "Player"
"""As the page calls the player who has no name."""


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


def _scores(store: Store, caller: Caller) -> list[tuple[str, int]]:
    return results.scores(store, Orchard.game, viewer_id(store, caller), FULL)


def _statistics(store: Store, caller: Caller, days: Calendar) -> Statistics:
    games, best = _scores(store, caller), optima(store)
    scores, grades = [score for _, score in games], [0] * len(GRADES)
    for score, count in Counter(scores).items():
        grades[grade(score)] += count
    solved = [(score, best[deal]) for deal, score in games if deal in best]
    possible = sum(optimum for _, optimum in solved)
    return {
        "games": len(games),
        "mean": sum(scores) / len(scores) if scores else None,
        "best": max(scores, default=None),
        "grades": grades,
        "recent": scores[-RECENT:],
        "share": sum(score for score, _ in solved) / possible if possible else None,
        "unsolved": len(games) - len(solved),
        "streak": streak(store, viewer_id(store, caller), days),
    }


@for_host
async def statistics(app: App, caller: Caller, clock: str = "") -> Statistics:
    return await app.read(_statistics, caller, calendar(app, clock))


def _cards(deal: object) -> Deal | None:
    """None if the stored deal is damaged."""
    with suppress(BadOption):
        return single_deal(str(deal))
    return None


@for_host
async def solve_more(app: App, caller: Caller) -> Statistics:
    """The same, after solving a few more of the player's deals for their share of the optimum."""
    games, best = await app.read(lambda store: (_scores(store, caller), optima(store)))
    unsolved = [deal for deal, _ in games if deal not in best]
    for deal in filter(None, map(_cards, reversed(unsolved[-SOLVED_AT_ONCE:]))):
        await app.service(Searches).solve(deal)
    return await statistics(app, caller)


def _cells(game: results.Detailed, best: Mapping[str, int]) -> Sequence[object]:
    when, cards = datetime.fromtimestamp(game.finished).isoformat(" ", "seconds"), _cards(game.deal)
    deal = (code_of(cards), ", ".join(map(str, cards))) if cards else ("", "")
    score, tokens, dice = game.result
    result = score, GRADES[grade(score)], tokens, dice, best.get(game.deal)
    attempt, ranked = game.marks and game.marks.attempt, "yes" if game.ranked else "no"
    return when, game.name or _UNNAMED, *deal, *result, attempt, ranked


@for_host
async def export_statistics(app: App, caller: Caller) -> Download:
    player, best = await app.read(lambda store: (viewer_id(store, caller), optima(store)))
    parts, after = [as_csv([_HEADINGS.split()])], (0.0, 0)
    while games := await app.read(
        results.in_detail, Orchard.game, player, FULL, after, ROWS_AT_ONCE
    ):
        parts.append(as_csv(_cells(game, best) for game in games).removeprefix(MARK))
        after = games[-1].finished, games[-1].row
    return {"name": "orchard.csv", "media_type": "text/csv", "data": "".join(parts).encode()}
