"""The lab as Python calls it. Its machinery is imported on first use, so `windfall` stays light."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from os.path import isfile
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, overload

from windfall.core.errors import BadOption, quoted
from windfall.games import find

if TYPE_CHECKING:
    from windfall.core.game import AnyGame
    from windfall.core.plugins import BotSource
    from windfall.core.state import AnyState
    from windfall.lab.checking import Check
    from windfall.lab.reports import Report
    from windfall.lab.sweeps import Sweeps

    Lineup = str | BotSource | Sequence[str | BotSource]
    Deals = str | PathLike[str] | Iterable[str | Iterable[int] | Mapping[str, Any]]


class Odds(NamedTuple):
    win: float
    turns: float
    """The expected length, won or lost."""


@dataclass(frozen=True, repr=False)
class Run:
    """A finished simulation or survey. It prints as the command's tables."""

    summary: dict[str, Any]
    """What the command prints with `--json`."""
    games: list[dict[str, Any]]
    """A row for each game, fit for `pandas.DataFrame` and `windfall.replay`."""

    def _report(self) -> Report:
        from windfall.lab.reports import simulation_report

        return simulation_report(self.summary)

    def __repr__(self) -> str:
        from windfall.lab.reports import as_text

        return as_text(self._report())

    def _repr_html_(self) -> str:
        from windfall.lab.pages import fragment

        return fragment(self._report())


class _SurveyRun(Run):
    def _report(self) -> Report:
        from windfall.lab.orchard.reports import survey_report

        return survey_report(self.summary)


def simulate(
    game: str,
    games: int | None = None,
    bots: Lineup | None = None,
    *,
    seed: int | None = None,
    rotate: bool = False,
    pair: Lineup | Sequence[Lineup] = (),
    sweep: Sweeps | None = None,
    deals: Deals | Run | None = None,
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
    from windfall.lab.simulation import Simulation, given_deals

    several = isinstance(pair, list | tuple) and all(isinstance(p, list | tuple) for p in pair)
    others = [*pair] if several and isinstance(pair, Iterable) else [pair]
    lineups = [None if bots is None else _lineup(bots), *map(_lineup, others)]
    seed = any_seed() if seed is None else _whole("seed", seed, -(2**128), 2**128)
    listed, given = None, _listed(deals)
    if isinstance(given, list) and not any(isinstance(each, Mapping) for each in given):
        listed = list(map(_deal, given))
    elif given is not None:
        listed, options, sweep = given_deals(find(game), given, options, sweep or {})
    workers = None if workers is None else _whole("workers", workers, 0, 256)
    plan = Simulation.plan(find(game), lineups, options, seed, rotate, sweep, listed, rows, workers)
    games = plan.usual_games if games is None else _whole("games", games, 1, 10**12)
    kept: list[Row] = []
    played = run(plan, games, workers, scheduler, rows=kept.extend, progress=progress)
    if played.done < games:
        notify(f"Stopped early, after {played.done:,} of {games:,} games.")
    return Run(json.loads(json.dumps(results(plan, played, games))), kept)


def survey(
    deals: int | Deals | Run | None = None,
    *,
    seed: int | None = None,
    sweep: Sweeps | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
    **options: object,
) -> Run:
    """Prove the best score of many Orchard deals, as `windfall survey` does. See `docs/lab.md`."""
    import json

    from windfall.lab.orchard.deal_lists import deals_from
    from windfall.lab.orchard.reports import survey_rows
    from windfall.lab.orchard.survey import MOST_DEALS, Survey
    from windfall.lab.progress import notify
    from windfall.lab.runs import any_seed, run

    is_listed = isinstance(deals, Iterable | PathLike | Run)
    if is_listed and seed is not None:
        raise BadOption("these deals are given, so a seed would change nothing: drop it")
    seed = any_seed() if seed is None else _whole("seed", seed, -(2**128), 2**128)
    count = None if is_listed or deals is None else _whole("deals", deals, 1, MOST_DEALS)
    job = Survey.plan(
        deals_from(_listed(deals)) if is_listed else count, options, seed, sweep or {}
    )
    workers = None if workers is None else _whole("workers", workers, 0, 256)
    solved = run(job, job.deals, workers, scheduler, progress=progress)
    if solved.done < job.deals:
        notify(f"Stopped early, after {solved.done:,} of {job.deals:,} deals.")
    summary = json.loads(json.dumps(job.results(solved)))
    return _SurveyRun(summary, list(survey_rows(summary)))


def _listed(deals: object) -> object:
    """As a list, unless it is a file or makes no sense."""
    if isinstance(deals, Run):
        return deals.games
    if isinstance(deals, str):
        if isfile(deals):  # noqa: PTH113  (Path's raises on a name that is too long.)
            raise BadOption(f"text is read as a deal: for a file, pass Path({quoted(deals)})")
        return [deals]
    return list(deals) if isinstance(deals, Iterable) else deals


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


def check(
    game: str | AnyGame | type[AnyGame], games: int = 100, *, seed: int = 0, **options: object
) -> Check:
    """Try a game's contract, as `windfall check` does. A `Game` class need not be installed."""
    from windfall.lab.checking import check_game

    games, seed = _whole("games", games, 1, 10**6), _whole("seed", seed, -(2**128), 2**128)
    return check_game(game() if isinstance(game, type) else game, options, games, seed)


def replay(row: Mapping[str, Any]) -> AnyState:
    """The last state of the game in a simulation's row, checked step by step."""
    from windfall.lab.rows import replay_row

    return replay_row(row)
