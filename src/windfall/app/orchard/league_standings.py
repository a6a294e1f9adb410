"""A league as one player sees it, and its standings to pass on."""

from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host, reading
from windfall.app.orchard import stored_leagues
from windfall.app.orchard.days import calendar
from windfall.app.orchard.deals import Prospect, entrants_on, prospect
from windfall.app.orchard.leagues import pasted_only_for
from windfall.app.orchard.solutions import find_solution
from windfall.app.people import store as people
from windfall.app.people.players import viewer_id
from windfall.app.wire import Download
from windfall.core.seats import Marks, name_key
from windfall.games.orchard.deals import Deal, code_of
from windfall.games.orchard.league_tables import csv_of, post_of, text_of
from windfall.games.orchard.leagues import League, league_code
from windfall.games.orchard.standings import Placing, Standings, WhyApart, standings
from windfall.tables.store import Store


class LeagueDeal(TypedDict):
    code: str | None
    """None until its day has come."""
    day: str | None
    mine: Prospect
    optimum: int | None
    """Once this player has played it, and it has been proved."""


class LeagueLine(TypedDict):
    place: int
    name: str
    total: int
    tokens: int
    dice: int
    games: int
    scores: list[int | None]
    mine: bool
    pasted: bool
    """Whether any of these came from elsewhere."""


class LineApart(TypedDict):
    name: str
    deal: int
    """Its place among the league's deals, from 0."""
    score: int
    marks: Marks
    reason: WhyApart


class LeagueView(TypedDict):
    id: str
    name: str
    month: str | None
    code: str
    """To share it by."""
    deals: list[LeagueDeal]
    standings: list[LeagueLine]
    apart: list[LineApart]
    pasted: int
    """How many pasted results no other league uses."""


class WrittenStandings(TypedDict):
    text: str
    post: str


def standings_on(store: Store, deals: Sequence[Deal]) -> Standings:
    return standings(deals, entrants_on(store, deals))


def own_placing(store: Store, placings: Sequence[Placing], player: str) -> Placing | None:
    """Results that a player made on another device are theirs by their name."""
    key = name_key(person.label) if (person := people.find(store, player)) else ""
    played = (p for p in placings if any(game and game.player == player for game in p.games))
    named = (p for p in placings if key and name_key(p.name) == key)
    return next(chain(played, named), None)


def _deal(store: Store, deal: Deal, day: date | None, today: date, player: str) -> LeagueDeal:
    mine = prospect(store, deal, player)
    solution = find_solution(store, deal) if mine["played"] else None
    # A friend's link from across the date line may have opened tomorrow's deal.
    is_open = day is None or day <= today or mine["attempts"] > 0
    return {
        "code": code_of(deal) if is_open else None,
        "day": str(day) if day else None,
        "mine": mine,
        "optimum": solution.score if solution else None,
    }


def _line(placing: Placing, mine: bool) -> LeagueLine:
    return {
        "place": placing.place,
        "name": placing.name,
        "total": placing.total.score,
        "tokens": placing.total.fewest,
        "dice": placing.total.most,
        "games": placing.played,
        "scores": placing.scores,
        "mine": mine,
        "pasted": any(game and game.marks.claimed for game in placing.games),
    }


def _view(store: Store, caller: Caller, league_id: str, today: date) -> LeagueView:
    league, player = stored_leagues.load(store, league_id), viewer_id(store, caller)
    placings, apart = standings_on(store, league.deals)
    own = own_placing(store, placings, player)
    dated = zip(league.deals, league.days, strict=True)
    return {
        "id": league_id,
        "name": league.name,
        "month": str(league.month) if league.month else None,
        "code": league_code(league),
        "deals": [_deal(store, deal, day, today, player) for deal, day in dated],
        "standings": [_line(each, each is own) for each in placings],
        "apart": [
            {
                "name": game.name,
                "deal": league.deals.index(game.deal),
                "score": game.result.score,
                "marks": game.marks,
                "reason": reason,
            }
            for game, reason in apart
        ],
        "pasted": len(pasted_only_for(store, league_id)),
    }


@for_host
async def look_at_league(app: App, caller: Caller, league_id: str, clock: str = "") -> LeagueView:
    return await app.read(_view, caller, league_id, calendar(app, clock).today)


def _to_pass_on(store: Store, league_id: str, unnamed: str) -> tuple[League, list[Placing]]:
    league = stored_leagues.load(store, league_id)
    placings = standings_on(store, league.deals).placings
    return league, [each._replace(name=each.name or unnamed) for each in placings]


@for_host
@reading
def write_standings(
    store: Store, caller: Caller, league_id: str, unnamed: str = "Player"
) -> WrittenStandings:
    """`unnamed` is what to call a player here who has no name."""
    _, placings = _to_pass_on(store, league_id, unnamed)
    return {"text": text_of(placings), "post": post_of(placings)}


@for_host
@reading
def export_standings(store: Store, caller: Caller, league_id: str) -> Download:
    data = csv_of(*_to_pass_on(store, league_id, "")).encode()
    return {"name": "standings.csv", "media_type": "text/csv", "data": data}
