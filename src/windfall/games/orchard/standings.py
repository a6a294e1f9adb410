"""Which results on a deal rank, and a league's standings from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from windfall.core.abilities import Result, places
from windfall.core.seats import Marks, name_key
from windfall.games.orchard.deals import Deal

WhyApart = Literal["marked", "nameless", "second"]
"""`second`: another game already counts as that player's first attempt on the deal."""


class Entrant(NamedTuple):
    """A finished game, and whose it is."""

    deal: Deal
    name: str
    result: Result
    marks: Marks
    player: str = ""
    """Who played it, if it was played here."""
    table_id: str = ""


class Placing(NamedTuple):
    place: int
    name: str
    total: Result
    games: list[Entrant | None]
    """The one that counts on each deal."""

    @property
    def scores(self) -> list[int | None]:
        return [game and game.result.score for game in self.games]

    @property
    def played(self) -> int:
        return len(self.games) - self.games.count(None)


class Standings(NamedTuple):
    placings: list[Placing]
    """The best first."""
    apart: list[tuple[Entrant, WhyApart]]


def _spelling(games: Sequence[Entrant]) -> str:
    """Of one name: a player's own, or else the commonest, whatever order they came in."""
    counts = Counter([game.name for game in games if game.player] or [g.name for g in games])
    return min(counts, key=lambda name: (-counts[name], name.isupper(), name.islower(), name))


def why_unranked(entrants: Sequence[Entrant]) -> list[WhyApart | None]:
    """For each game, or None if it ranks on its deal. `entrants` come earliest first.

    Everyone has one first attempt. Those who played here are known apart, even if they share a
    name. A result from elsewhere has only its name, so it yields to one of theirs or an earlier.
    """
    key_of, tried = cache(name_key), set[tuple[Deal, str]]()
    reasons: list[WhyApart | None] = [None] * len(entrants)
    for number, game in sorted(enumerate(entrants), key=lambda each: not each[1].player):
        whose = game.player or key_of(game.name)
        if not game.marks.ranked:
            reasons[number] = "marked"
        elif whose and (game.deal, whose) in tried:
            reasons[number] = "second"
        else:
            tried |= {(game.deal, whose), (game.deal, key_of(game.name))}
    return reasons


def _by_player(games: Iterable[Entrant], key_of: Callable[[str], str]) -> list[dict[Deal, Entrant]]:
    """A player is a name, however it is spelt. Namesakes who met on a deal here are two."""
    people = defaultdict[tuple[str, str], dict[Deal, Entrant]](dict)
    for game in games:
        people[key_of(game.name) or game.player, game.player][game.deal] = game
    named = defaultdict[str, list[dict[Deal, Entrant]]](list)
    for (name, _), own in people.items():
        same = next((other for other in named[name] if other.keys().isdisjoint(own)), None)
        if same:
            same |= own
        else:
            named[name].append(own)
    return [player for name in sorted(named) for player in named[name]]


def _total(games: Iterable[Entrant]) -> Result:
    return Result(*map(sum, zip(*(game.result for game in games), strict=True)))


def standings(deals: Sequence[Deal], entrants: Iterable[Entrant]) -> Standings:
    """`entrants` come earliest first. Those on other deals are left out."""
    numbers, key_of = {deal: number for number, deal in enumerate(deals)}, cache(name_key)
    games = [game for game in entrants if game.deal in numbers]
    counted, apart = list[Entrant](), list[tuple[Entrant, WhyApart]]()
    for game, why in zip(games, why_unranked(games), strict=True):
        if why or not (game.player or key_of(game.name)):
            apart.append((game, why or "nameless"))
        else:
            counted.append(game)
    players = _by_player(counted, key_of)
    totals = [_total(own.values()) for own in players]
    placings = [
        Placing(place, _spelling(list(own.values())), total, list(map(own.get, deals)))
        for own, total, place in zip(players, totals, places(totals), strict=True)
    ]
    placings.sort(key=lambda each: each.place)
    apart.sort(key=lambda one: (numbers[one[0].deal], one[0].result.order, key_of(one[0].name)))
    return Standings(placings, apart)
