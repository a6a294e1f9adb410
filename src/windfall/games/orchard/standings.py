"""A league's standings, from the results on its deals."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
    """Their id, if they played it here."""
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


def standings(deals: Sequence[Deal], entrants: Iterable[Entrant]) -> Standings:
    """`entrants` come earliest first. Those on other deals are left out.

    A player is a name, however it is spelt. Of two games that both claim to be their first
    attempt, one that was played here counts, and otherwise the earlier.
    """
    numbers, key_of = {deal: number for number, deal in enumerate(deals)}, cache(name_key)
    players: dict[str, dict[Deal, Entrant]] = {}
    apart: list[tuple[Entrant, WhyApart]] = []
    for game in sorted((e for e in entrants if e.deal in numbers), key=lambda e: not e.player):
        if not game.marks.ranked:
            apart.append((game, "marked"))
        elif not (key := key_of(game.name) or game.player):
            apart.append((game, "nameless"))
        elif players.setdefault(key, {}).setdefault(game.deal, game) is not game:
            apart.append((game, "second"))
    totals = {
        key: Result(*map(sum, zip(*(game.result for game in games.values()), strict=True)))
        for key, games in players.items()
    }
    keys = sorted(players, key=lambda key: (totals[key].order, key))
    placings = [
        Placing(
            place,
            _spelling(list(players[key].values())),
            totals[key],
            list(map(players[key].get, deals)),
        )
        for key, place in zip(keys, places([totals[key] for key in keys]), strict=True)
    ]
    apart.sort(key=lambda one: (numbers[one[0].deal], one[0].result.order, key_of(one[0].name)))
    return Standings(placings, apart)
