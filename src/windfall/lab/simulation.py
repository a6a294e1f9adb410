"""A simulation: many games for each set-up and line-up, and what is counted in each."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import cache
from math import isfinite, lcm
from typing import Any, Self

from windfall.core.abilities import with_deals
from windfall.core.chance import derive
from windfall.core.dealer import Dealer
from windfall.core.errors import BadOption, quoted
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.plugins import BotSource, is_plugin
from windfall.core.steps import Step
from windfall.games import find
from windfall.lab.entrants import Parcels, enter, fingerprint, make_bot, name_of
from windfall.lab.jobs import Count
from windfall.lab.matches import blaming_rules, play_match
from windfall.lab.rows import Row, column, outcome
from windfall.lab.sweeps import Point, Sweeps, grid, shown_options
from windfall.lab.tally import Figures, Tally, changes, has_all

USUAL_GAMES = 1000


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
    point: Point
    """The swept values that led to it."""

    @property
    def shown(self) -> dict[str, Any]:
        return shown_options(self.options, self.point)


@dataclass(frozen=True)
class Simulation:
    game: str
    setups: tuple[Setup, ...]
    seed: int
    rotate: bool = False
    deals: tuple[tuple[Step, ...], ...] = ()
    """If there are any, they are played in turn."""
    rows: bool = False
    parcels: Parcels = field(default_factory=dict)
    code: Mapping[str, str] = field(default_factory=dict)
    """The fingerprint of each `module:name`."""

    @classmethod
    def plan(
        cls,
        game: AnyGame,
        lineups: Sequence[Sequence[str | BotSource] | None],
        values: Mapping[str, Any],
        seed: int,
        rotate: bool = False,
        sweep: Sweeps | None = None,
        deals: Sequence[str] | None = None,
        rows: bool = False,
        workers: int | None = None,
    ) -> Self:
        """Check everything now, so that no worker meets a bad option or an unknown bot.

        A line-up of None is the game's usual bot in every seat.
        """
        usual = [game.usual_bot] * game.options.read(values).seats if None in lineups else []
        named, parcels = enter(game, [usual if each is None else each for each in lineups])
        if workers != 0:
            for parcel in parcels.values():
                parcel.pack()
        if not all(named):
            raise BadOption("a line-up needs at least one bot")
        if len({len(lineup) for lineup in named}) > 1:
            raise BadOption("--pair needs as many bots as --bots")
        dealt, piles = ({}, ()) if deals is None else _read_deals(game, deals)
        entries = [entry for lineup in named for entry in lineup]
        bots = set(map(name_of, entries)).difference(_option_names(game))
        # A bot that has its setting in every seat leaves nothing to sweep.
        points = grid(sweep or {}, {*values, *bots.difference(entries)}, verbatim=bots)
        setups = tuple(_setup(game, named, values, dealt, point, bots) for point in points)
        playing = dict.fromkeys(e for each in setups for lineup in each.lineups for e in lineup)
        for entry in playing:
            make_bot(game, entry, 0, parcels)
        code = {name: fingerprint(name) for name in set(map(name_of, playing)) if is_plugin(name)}
        return cls(game.name, setups, seed, bool(rotate), piles, rows, parcels, code)

    @property
    def usual_games(self) -> int:
        return len(self.deals) or USUAL_GAMES

    @property
    def most_seats(self) -> int:
        return max(setup.options.seats for setup in self.setups)

    def describe(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "bots": [setup.lineups for setup in self.setups],
            "options": [setup.options.as_dict() for setup in self.setups],
            "seed": self.seed,
            "rotate": self.rotate,
            "deals": derive([" ".join(deal) for deal in self.deals]) if self.deals else None,
            "code": self.code,
        }

    def _about(self, number: int, setup: Setup, lineup: Sequence[str]) -> Row:
        chosen = setup.shown | setup.point
        row = {"game": self.game, "number": number + 1, "seed": self.seed}
        return row | {column(k): v for k, v in chosen.items()} | {"lineup": ",".join(lineup)}

    def piece(self, number: int) -> Iterator[Count | Row]:
        """One deal, played once by every line-up in every set-up."""
        game = find(self.game)
        deal = self.deals[number % len(self.deals)] if self.deals else ()
        dealer = Dealer(derive(self.seed, "game", number), deal)
        most_seats = self.most_seats
        firsts: list[Figures] = []
        for place, setup in enumerate(self.setups):
            seats = range(setup.options.seats)
            shift = number % len(seats) if self.rotate else 0
            first: Figures = {}
            for order, lineup in enumerate(setup.lineups):
                seated = [lineup[seat - shift] for seat in seats]
                with blaming_rules(seated, dealer, number):
                    state, length = play_match(
                        game, setup.options, dealer, seated, self.parcels, self.seed, number
                    )
                    shares, scores = game.wins(state), state.scores
                if self.rows:
                    about = self._about(number, setup, lineup)
                    yield about | outcome(game, state, dealer, seated, most_seats)
                wins = [_parts(share, len(seats)) for share in shares]
                counts = {"length": length}
                entries: Figures = {}
                for name, values in (("win", wins), ("score", scores)):
                    own = [values[(entry + shift) % len(seats)] for entry in seats]
                    counts |= {f"seat/{seat}/{name}": values[seat] for seat in seats}
                    entries |= {f"change/{entry}/{name}": own[entry] for entry in seats}
                    for bot in dict.fromkeys(lineup):
                        counts[f"bot/{bot}/{name}"] = sum(own[n] for n in seats if lineup[n] == bot)
                if len(self.setups) > 1:
                    firsts.append(_comparable(counts | entries, len(seats), most_seats))
                if place:
                    counts |= changes(firsts[-1], firsts[order])
                if order:
                    counts |= changes(entries, first)
                first = first or entries
                counts["unfinished"] = int(state.turn is not None)
                yield from ((f"{place}/{order}/{name}", value) for name, value in counts.items())

    def is_sound(self, done: int, tally: Tally) -> bool:
        measures = (
            f"{place}/{order}/{name}"
            for place, setup in enumerate(self.setups)
            for order, lineup in enumerate(setup.lineups)
            for name in _measures(lineup, paired=order > 0)
        )
        return has_all(tally, measures, done)


def _comparable(figures: Figures, seats: int, most_seats: int) -> Figures:
    """For a sweep, whose tables may differ in size: wins are in the parts of the largest."""
    scale = whole_win(most_seats) // whole_win(seats)
    return {
        f"swept/{name}": value * scale if name.endswith("/win") else value
        for name, value in figures.items()
        if not name.startswith("bot/")
    }


def _measures(lineup: Sequence[str], paired: bool) -> list[str]:
    kinds = ("seat", "change") if paired else ("seat",)
    groups = [f"{kind}/{n}" for kind in kinds for n in range(len(lineup))]
    groups += [f"bot/{bot}" for bot in lineup]
    return ["length", "unfinished", *(f"{g}/{name}" for g in groups for name in ("win", "score"))]


def _setup(
    game: AnyGame,
    lineups: Sequence[Sequence[str]],
    values: Mapping[str, Any],
    dealt: Mapping[str, Any],
    point: Point,
    bots: set[str],
) -> Setup:
    chosen = {**values, **{name: value for name, value in point.items() if name not in bots}}
    known = [*_option_names(game), *sorted(bots)]
    for name in point:
        if name not in known:
            raise BadOption(
                f"there is no option {quoted(name)}, nor such a bot; try {', '.join(known)}"
            )
    for name, value in dealt.items():
        if chosen.setdefault(name, value) != value:
            raise BadOption(f"these deals have {name}={value}, not {quoted(chosen[name])}")
    # When the number of players is swept, the line-up is repeated round the table.
    seats = game.options.read(chosen).seats if "players" in point else len(lineups[0])
    options = game.options.for_seats(seats, chosen)
    adjusted = {name: f"{name}={point[name]}" for name in bots & point.keys()}
    seated = tuple(
        tuple(adjusted.get(entry, entry) for entry in (list(lineup) * seats)[:seats])
        for lineup in lineups
    )
    checked = options.as_dict(whole=True)
    return Setup(options, seated, {k: checked.get(k, _plain(value)) for k, value in point.items()})


def _option_names(game: AnyGame) -> list[str]:
    return [spec.name for spec in fields(game.options)]


def _plain(setting: object) -> object:
    """A bot's setting as a number if it is one, so that its column can be plotted."""
    for kind in (int, float):
        with suppress(ValueError):
            if isfinite(number := kind(str(setting))):
                return number
    return str(setting)


def given_deals(
    game: AnyGame, given: object, values: Mapping[str, Any], sweep: Sweeps
) -> tuple[list[str], dict[str, Any], Sweeps]:
    """The deals of a file or of a run's rows, and the options and sweep with those rows' pieces."""
    from windfall.lab.orchard.deal_lists import deals_from

    with_deals(game)
    listed = deals_from(given)
    values, sweep = listed.with_pieces(values, sweep)
    return [" ".join(map(str, deal)) for deal in listed.deals], dict(values), sweep


def _read_deals(
    game: AnyGame, deals: Sequence[str]
) -> tuple[dict[str, Any], tuple[tuple[Step, ...], ...]]:
    """The options that these deals share, and each one's cards."""
    shared, read = with_deals(game), []
    for number, text in enumerate(deals, 1):
        try:
            read.append(shared.read_deal(text))
        except BadOption as error:
            raise BadOption(f"deal {number}: {error}") from error
        if read[-1][0] != read[0][0]:
            raise BadOption(f"deals 1 and {number} differ in size: simulate each size by itself")
    if not read:
        raise BadOption("the list of deals is empty")
    return read[0][0], tuple(cards for _, cards in read)
