"""A simulation: many games for each set-up and line-up, and what is counted in each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Any, Self

from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.options import Options, read_setting
from windfall.games import find
from windfall.lab.jobs import Count
from windfall.lab.matches import make_bot, play_match
from windfall.lab.tally import Tally, has_all

MOST_SETUPS = 100


def whole_win(seats: int) -> int:
    """How many parts a win is counted in, so that any tie splits it evenly.

    Run files hold these counts, and version 1 has twelfths for any table of up to four.

    >>> [whole_win(seats) for seats in range(1, 8)]
    [12, 12, 12, 12, 60, 60, 420]
    """
    return lcm(12, *range(1, seats + 1))


@cache
def _parts(share: float, seats: int) -> int:
    return round(whole_win(seats) * Fraction(share).limit_denominator(max(seats, 12)))


@dataclass(frozen=True)
class Setup:
    options: Options
    lineups: tuple[tuple[str, ...], ...]
    """The bots, seat by seat. Any further line-ups play the same deals, and are compared."""


@dataclass(frozen=True)
class Simulation:
    game: str
    setups: tuple[Setup, ...]
    seed: int
    rotate: bool = False
    swept: str | None = None

    @classmethod
    def plan(
        cls,
        game: AnyGame,
        lineups: Sequence[Sequence[str]],
        values: Mapping[str, Any],
        seed: int,
        rotate: bool = False,
        sweep: str | None = None,
    ) -> Self:
        """Check everything now, so that no worker meets a bad option or an unknown bot."""
        if len({len(lineup) for lineup in lineups}) > 1:
            raise BadOption("--pair needs as many bots as --bots")
        for entry in dict.fromkeys(entry for lineup in lineups for entry in lineup):
            make_bot(game, entry, 0)
        swept, sweep_values = (None, [None]) if sweep is None else read_sweep(sweep)
        if swept in values:
            raise BadOption(f"{quoted(swept)} is both set and swept: choose one")
        setups = []
        for value in sweep_values:
            chosen = {**values, swept: value} if swept else values
            # When the number of players is swept, the line-up is repeated round the table.
            seats = game.options.read(chosen).seats if swept == "players" else len(lineups[0])
            seated = tuple(tuple((list(lineup) * seats)[:seats]) for lineup in lineups)
            setups.append(Setup(game.options.for_seats(seats, chosen), seated))
        return cls(game.name, tuple(setups), seed, rotate, swept)

    def describe(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "bots": [setup.lineups for setup in self.setups],
            "options": [setup.options.as_dict() for setup in self.setups],
            "seed": self.seed,
            "rotate": self.rotate,
        }

    def piece(self, number: int) -> Iterator[Count]:
        """One deal, played once by every line-up in every set-up."""
        game = find(self.game)
        for place, setup in enumerate(self.setups):
            seats = range(setup.options.seats)
            shift = number % len(seats) if self.rotate else 0
            first: list[Count] = []
            for order, lineup in enumerate(setup.lineups):
                seated = [lineup[seat - shift] for seat in seats]
                state, length = play_match(game, setup.options, seated, self.seed, number)
                wins = [_parts(share, len(seats)) for share in game.wins(state)]
                counts = [("length", length), ("unfinished", int(state.turn is not None))]
                entries = []
                for name, values in (("win", wins), ("score", state.scores)):
                    counts += [(f"seat/{seat}/{name}", values[seat]) for seat in seats]
                    own = [values[(entry + shift) % len(seats)] for entry in seats]
                    entries += [(f"change/{entry}/{name}", own[entry]) for entry in seats]
                    counts += [
                        (f"bot/{bot}/{name}", sum(own[n] for n in seats if lineup[n] == bot))
                        for bot in dict.fromkeys(lineup)
                    ]
                first = first or entries
                if order:
                    changes = zip(entries, first, strict=True)
                    counts += [(name, value - base) for (name, value), (_, base) in changes]
                yield from ((f"{place}/{order}/{name}", value) for name, value in counts)

    def is_sound(self, done: int, tally: Tally) -> bool:
        measures = (
            f"{place}/{order}/{name}"
            for place, setup in enumerate(self.setups)
            for order, lineup in enumerate(setup.lineups)
            for name in _measures(lineup, paired=order > 0)
        )
        return has_all(tally, measures, done)


def _measures(lineup: Sequence[str], paired: bool) -> list[str]:
    kinds = ("seat", "change") if paired else ("seat",)
    groups = [f"{kind}/{n}" for kind in kinds for n in range(len(lineup))]
    groups += [f"bot/{bot}" for bot in lineup]
    return ["length", "unfinished", *(f"{g}/{name}" for g in groups for name in ("win", "score"))]


def read_sweep(text: str) -> tuple[str, list[object]]:
    """An option and its values, as a list, a range, or both.

    >>> read_sweep("path=2..4, 10"), read_sweep("ending=tree,play-out")
    (('path', [2, 3, 4, 10]), ('ending', ['tree', 'play-out']))
    """
    key, equals, listed = text.partition("=")
    if not (equals and key.strip()):
        raise BadOption(f"a sweep is written KEY=A,B or KEY=2..10, not {quoted(text)}")
    values: list[object] = []
    for part in listed.split(","):
        name, value = read_setting(f"{key}={part}")
        if span := re.fullmatch(r"(\d{1,9}) *(?:\.\.|-|:) *(\d{1,9})", str(value)):
            low, high = sorted(map(int, span.groups()))
            values += range(low, high + 1)[: MOST_SETUPS + 1]
        else:
            values.append(value)
        if len(values) > MOST_SETUPS:
            raise BadOption(f"a sweep has at most {MOST_SETUPS} values")
    return name, values
