"""What a player's choices have cost, from the reviews of their latest games."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host, reading
from windfall.app.orchard.reviews import KeptVerdict, kept_verdicts, review_and_keep
from windfall.app.people.players import viewer_id
from windfall.games.orchard.deals import FULL
from windfall.games.orchard.reasons import ReasonKind
from windfall.games.orchard.rules import Orchard
from windfall.tables import results
from windfall.tables.store import Store
from windfall.tables.table import Table

LATEST_GAMES = 50


class Played(NamedTuple):
    table_id: str
    finished: float
    whole: bool
    verdicts: list[KeptVerdict]
    """Empty until it is reviewed."""


class Habit(TypedDict):
    kind: ReasonKind
    """Of the reason why the expert's step was better."""
    turns: int
    lost: float
    """Points a game."""


class Losses(TypedDict):
    lost: list[float]
    """In each reviewed nine-card game, oldest first."""
    habits: list[Habit]
    """The costliest first."""
    unreviewed: int


def latest_games(store: Store, caller: Caller) -> list[Played]:
    """The viewer's own, of any length, less practice. The latest is first."""
    rows = results.latest(store, Orchard.game, viewer_id(store, caller), LATEST_GAMES)
    return [
        Played(table_id, finished, cards == FULL, kept_verdicts(store, table_id))
        for table_id, finished, cards in rows
    ]


def unreviewed(store: Store, games: Sequence[Played]) -> list[Table]:
    """A damaged game can never be reviewed, so it is left out."""
    tables = (store.find(game.table_id) for game in games if not game.verdicts)
    return [table for table in tables if table and table.over]


def _habits(reviews: Sequence[list[KeptVerdict]]) -> list[Habit]:
    costs: dict[ReasonKind, list[float]] = defaultdict(list)
    for verdicts in reviews:
        for verdict in verdicts:
            if verdict.kind and verdict.kind != "none":
                costs[verdict.kind].append(verdict.lost)
    return [
        {"kind": kind, "turns": len(lost), "lost": sum(lost) / len(reviews)}
        for kind, lost in sorted(costs.items(), key=lambda cost: -sum(cost[1]))
    ]


@for_host
@reading
def losses(store: Store, caller: Caller) -> Losses:
    games = latest_games(store, caller)
    reviews = [game.verdicts for game in reversed(games) if game.whole and game.verdicts]
    return {
        "lost": [sum(verdict.lost for verdict in verdicts) for verdicts in reviews],
        "habits": _habits(reviews),
        "unreviewed": len(unreviewed(store, games)),
    }


@for_host
async def review_next(app: App, caller: Caller) -> Losses:
    """The same, after reviewing the latest game that has no review."""
    if waiting := await app.read(lambda store: unreviewed(store, latest_games(store, caller))):
        await review_and_keep(app, waiting[0])
    return await losses(app, caller)
