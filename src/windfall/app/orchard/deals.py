"""Shared Orchard deals: reading them, and their scoreboards."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller, may_see_deal
from windfall.app.application import App
from windfall.app.operations import for_host, reading
from windfall.app.orchard.searches import Searches
from windfall.app.people.players import stored_viewer, viewer_id
from windfall.core.abilities import places
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.seats import Marks
from windfall.games import find
from windfall.games.orchard import deals
from windfall.games.orchard.challenges import read_challenge
from windfall.games.orchard.deals import Deal, code_of
from windfall.games.orchard.deck import CARDS
from windfall.games.orchard.rules import Orchard
from windfall.games.orchard.standings import Entrant, WhyApart, why_unranked
from windfall.tables import results
from windfall.tables.attempts import DealKey, attempts_at, knows
from windfall.tables.store import Store

LONGEST_BOARD = 200


class DealCodes(TypedDict):
    codes: list[str]
    pair: bool
    """Whether they are two games that use the whole deck."""
    unread: list[int]
    """The lines of an unseen post that were not understood."""


class Prospect(TypedDict):
    """Where one player stands with a deal."""

    playing: str | None
    """Their earliest unfinished game on it."""
    attempts: int
    known: bool
    played: bool


class BoardLine(TypedDict):
    id: str | None
    """A game's id opens its orchard, so it waits until this player has had their go."""
    place: int
    name: str
    score: int
    tokens: int
    dice: int
    marks: Marks
    second: bool
    """Whether it has no mark, but another game is its player's first attempt."""


class Scoreboard(TypedDict):
    code: str
    cards: Deal | None
    ranked: list[BoardLine]
    others: list[BoardLine]
    mine: Prospect
    own: str | None
    """The player's first finished game on it that was not practice."""


class Optimum(TypedDict):
    score: int
    proved: bool


def _key(deal: Deal) -> DealKey:
    return DealKey(Orchard.game, deals.written(deal))


def prospect(store: Store, deal: Deal, player: str) -> Prospect:
    key = _key(deal)
    own = (
        table.id
        for table in marking.unfinished(store, key, player)
        if table.competes and not table.lobby
    )
    return {
        "playing": next(own, None),
        "attempts": attempts_at(store, key, player),
        "known": knows(store, key, player),
        "played": may_see_deal(store, key, player),
    }


@for_host
async def read_deal(app: App, caller: Caller, deal: str, unseen: bool = False) -> DealCodes:
    """The code of each game in what a player typed, or pasted `unseen`."""
    if unseen:
        found, unread = read_challenge(deal)
    else:
        found, unread = deals.games_in(deals.read_deal(deal)), []
        game = find(Orchard.game)
        await app.write(lambda s: marking.note_typed(s, game, deal, stored_viewer(s, caller).id))
    pair = len(found) == 2 and len({*found[0], *found[1]}) == len(CARDS)
    return {"codes": [code_of(each) for each in found], "pair": pair, "unread": unread}


def entrants_on(store: Store, wanted: Iterable[Deal]) -> list[Entrant]:
    """The earliest first. A game that was played here by nobody known stands for its player."""
    cards = {deals.written(deal): deal for deal in wanted}
    return [
        Entrant(cards[deal], name, result, marks, "" if marks.claimed else player or game, game)
        for game, deal, player, name, result, marks in results.on_deals(store, Orchard.game, cards)
    ]


def _lines(judged: Sequence[tuple[Entrant, WhyApart | None]], played: bool) -> list[BoardLine]:
    """The best first, and among equals the earliest."""
    best = sorted(judged, key=lambda each: each[0].result.order)[:LONGEST_BOARD]
    ranks = places([game.result for game, _ in best])
    return [
        {
            "id": game.table_id if played else None,
            "place": place,
            "name": game.name,
            "score": game.result.score,
            "tokens": game.result.fewest,
            "dice": game.result.most,
            "marks": game.marks,
            "second": why == "second",
        }
        for (game, why), place in zip(best, ranks, strict=True)
    ]


@for_host
@reading
def scoreboard(store: Store, caller: Caller, code: str) -> Scoreboard:
    deal = deals.single_deal(code)
    player = viewer_id(store, caller)
    mine, own = prospect(store, deal, player), results.finishes_on(store, _key(deal), player)
    played, games = mine["played"], entrants_on(store, [deal])
    judged = list(zip(games, why_unranked(games), strict=True))
    return {
        "code": code_of(deal),
        "cards": deal if played else None,
        "ranked": _lines([(game, why) for game, why in judged if not why], played),
        "others": _lines([(game, why) for game, why in judged if why], played),
        "mine": mine,
        "own": own[0].table_id if own else None,
    }


@for_host
async def optimum(app: App, caller: Caller, code: str) -> Optimum:
    deal = deals.single_deal(code)
    if not await app.read(lambda store: may_see_deal(store, _key(deal), viewer_id(store, caller))):
        raise IllegalStep(worded("spoil.best"))
    score, proved, _ = await app.service(Searches).solve(deal)
    return {"score": score, "proved": proved}
