"""A survey: the proved best score of many Orchard deals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from windfall.core.chance import derive
from windfall.core.errors import BadOption, WindfallError
from windfall.core.files import read_start
from windfall.games.orchard import coach
from windfall.games.orchard.deals import FULL, Deal, games_in, read_deal, seeded_deal
from windfall.games.orchard.sheets import LARGEST_SHEET, pages_of, read_sheet
from windfall.lab.jobs import Count
from windfall.lab.results import Result, figures
from windfall.lab.runs import Run
from windfall.lab.tally import Tally, has_all, mean_of

MOST_DEALS = 500_000
MOST_LISTED = 10_000


@dataclass(frozen=True)
class Survey:
    """Of the `listed` deals, or else of random ones with this many `cards`."""

    seed: int = 0
    cards: int = FULL
    listed: tuple[Deal, ...] = ()
    pieces: Mapping[str, Any] = field(default_factory=dict)
    """The options `deck`, `dice` and `tokens`, where they are not the box's."""

    def deal(self, number: int) -> Deal:
        if self.listed:
            return self.listed[number]
        return seeded_deal("survey", self.seed, number)[: self.cards]

    def describe(self) -> dict[str, Any]:
        listed = derive(self.listed) if self.listed else None
        about = {"survey": "orchard", "list": listed, "seed": self.seed, "cards": self.cards}
        return about | {"pieces": self.pieces}

    def piece(self, number: int) -> Iterator[Count]:
        # One thread, since the workers fill the cores.
        best, proved, _ = coach.solve(self.deal(number), threads=1, **self.pieces)
        if not proved:  # The search heard Ctrl-C, and kept it to itself.
            raise KeyboardInterrupt
        yield "best", best
        yield str(number), best

    def is_sound(self, done: int, tally: Tally) -> bool:
        return has_all(tally, ["best"], done) and has_all(tally, map(str, range(done)), 1)

    def results(self, run: Run, asked: int) -> Result:
        return {
            "deals": run.done,
            "interrupted": run.done < asked,
            "seed": None if self.listed else self.seed,
            **self.pieces,
            **(figures("best", mean_of(run.tally["best"])) if run.done else {}),
            "spread": dict(sorted(run.tally["best"].items())),
            "solved": [
                {"cards": self.deal(number), "best": min(run.tally[str(number)])}
                for number in range(run.done)
            ],
        }


def deals_in(path: Path) -> tuple[Deal, ...]:
    return read_deals(read_start(path, LARGEST_SHEET))


def read_deals(data: bytes) -> tuple[Deal, ...]:
    """A deal on each line, or else a club's sheet."""
    if len(data) > LARGEST_SHEET:
        raise BadOption(
            f"the file is too large: a list of deals is at most {LARGEST_SHEET:,} bytes"
        )
    deals: list[Deal] = []
    label, lines, _ = next((page for page in pages_of(data) if any(page.lines)), ("", [], ""))
    for number, line in enumerate(lines, 1):
        if not line.strip(" \t,;"):
            continue
        try:
            deals += games_in(read_deal(line))
        except BadOption as error:
            if deals:
                raise BadOption(f"{label}line {number}: {error}") from error
            return _from_sheet(data, f"{label}line {number}: {error}")
        if len(deals) > MOST_LISTED:
            raise BadOption(f"a list has at most {MOST_LISTED:,} deals")
    if not deals:
        raise BadOption("the file holds no deal")
    return tuple(deals)


def _from_sheet(data: bytes, not_a_list: str) -> tuple[Deal, ...]:
    try:
        return tuple(challenge.cards for challenge in read_sheet(data).season)
    except WindfallError as error:
        raise BadOption(
            f"this is neither a list of deals ({not_a_list}) nor a club's sheet ({error})"
        ) from error
