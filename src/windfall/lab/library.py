"""The lab as Python calls it. Its machinery is imported on first use, so `windfall` stays light."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, overload

from windfall.core.errors import BadOption, quoted
from windfall.games import find

if TYPE_CHECKING:
    from windfall.core.plugins import BotSource
    from windfall.core.state import AnyState
    from windfall.lab.sweeps import Sweeps

    Lineup = str | BotSource | Sequence[str | BotSource]


class Odds(NamedTuple):
    win: float
    turns: float
    """The expected length, won or lost."""


@dataclass(frozen=True, repr=False)
class Run:
    """A finished simulation. It prints as the command's tables."""

    summary: dict[str, Any]
    """What `windfall simulate --json` prints."""
    games: list[dict[str, Any]]
    """A row for each game, fit for `pandas.DataFrame` and `windfall.replay`."""

    def __repr__(self) -> str:
        from windfall.lab.reports import as_text, simulation_report

        return as_text(simulation_report(self.summary))

    def _repr_html_(self) -> str:
        from windfall.lab.pages import fragment
        from windfall.lab.reports import simulation_report

        return fragment(simulation_report(self.summary))


def simulate(
    game: str,
    games: int | None = None,
    bots: Lineup | None = None,
    *,
    seed: int | None = None,
    rotate: bool = False,
    pair: Lineup | Sequence[Lineup] = (),
    sweep: Sweeps | None = None,
    deals: str | Iterable[str | Iterable[int]] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    rows: bool = True,
    progress: bool = True,
    **options: object,
) -> Run:
    """Play many games between bots, as `windfall simulate` does. See `docs/lab.md`."""
    import json

    from windfall.lab.progress import notify
    from windfall.lab.results import results
    from windfall.lab.rows import Row
    from windfall.lab.runs import any_seed, run
    from windfall.lab.simulation import Simulation

    several = isinstance(pair, list | tuple) and all(isinstance(p, list | tuple) for p in pair)
    others = [*pair] if several and isinstance(pair, Iterable) else [pair]
    lineups = [None if bots is None else _lineup(bots), *map(_lineup, others)]
    seed = any_seed() if seed is None else _whole("seed", seed, -(2**128), 2**128)
    listed = None if deals is None else [*map(_deal, [deals] if isinstance(deals, str) else deals)]
    workers = None if workers is None else _whole("workers", workers, 0, 256)
    plan = Simulation.plan(find(game), lineups, options, seed, rotate, sweep, listed, rows, workers)
    games = plan.usual_games if games is None else _whole("games", games, 1, 10**12)
    kept: list[Row] = []
    played = run(plan, games, workers, scheduler, rows=kept.extend, progress=progress)
    if played.done < games:
        notify(f"Stopped early, after {played.done:,} of {games:,} games.")
    return Run(json.loads(json.dumps(results(plan, played, games))), kept)


def _lineup(bots: Any) -> list[str | BotSource]:
    if isinstance(bots, str):
        return [entry.strip() for entry in bots.split(",")]
    return list(bots) if isinstance(bots, list | tuple) else [bots]


def _deal(deal: str | Iterable[int]) -> str:
    if not isinstance(deal, Iterable):
        raise BadOption(f"deals is a list of deals, such as [[4, 7, 8]], and has {quoted(deal)}")
    return deal if isinstance(deal, str) else " ".join(map(str, deal))


def _whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise BadOption(f"{name} must be a whole number, not {quoted(value)}")
    if not least <= (number := value.__index__()) <= most:
        raise BadOption(f"{name} must be from {least:,} to {most:,}, not {quoted(number)}")
    return number


@overload
def odds(
    game: str,
    memory: str | float | None = None,
    *,
    sweep: None = None,
    progress: bool = True,
    **options: object,
) -> Odds: ...
@overload
def odds(
    game: str,
    memory: str | float | None = None,
    *,
    sweep: Sweeps,
    progress: bool = True,
    **options: object,
) -> list[dict[str, Any]]: ...
def odds(
    game: str,
    memory: str | float | None = None,
    *,
    sweep: Sweeps | None = None,
    progress: bool = True,
    **options: object,
) -> Odds | list[dict[str, Any]]:
    """The exact chance of winning and expected turns, or with `sweep` a row for each set-up."""
    from windfall.lab.odds import exact_odds, odds_rows

    result = exact_odds(find(game), memory, options, sweep or {}, progress)
    return Odds(result["win"], result["turns"]) if sweep is None else odds_rows(result)


def replay(row: Mapping[str, Any]) -> AnyState:
    """The last state of the game in a simulation's row, checked step by step."""
    from windfall.lab.rows import replay_row

    return replay_row(row)
