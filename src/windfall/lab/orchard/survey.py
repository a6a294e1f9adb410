"""A survey: the proved best score of many Orchard deals, with each of some sets of pieces."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from windfall.core.chance import derive
from windfall.core.errors import BadOption
from windfall.games.orchard import coach
from windfall.games.orchard.deals import Deal, seeded_deal
from windfall.games.orchard.rules import OrchardOptions
from windfall.lab.jobs import Count
from windfall.lab.orchard.deal_lists import DealList
from windfall.lab.results import Result, figures
from windfall.lab.runs import Run
from windfall.lab.sweeps import Point, Sweeps, grid, shown_options
from windfall.lab.tally import Tally, changes, has_all, mean_of

USUAL_DEALS = 100
MOST_DEALS = 500_000


class Setup(NamedTuple):
    options: OrchardOptions
    point: Point

    @property
    def pieces(self) -> dict[str, Any]:
        """The options `deck`, `dice` and `tokens`, where they are swept or not the box's."""
        return {k: v for k, v in shown_options(self.options, self.point).items() if k != "cards"}


def _arm(place: int) -> str:
    """What begins the names of a set-up's measures. Run files have the first's bare."""
    return f"{place}/" if place else ""


@dataclass(frozen=True)
class Survey:
    """Of the `listed` deals, or else of the random ones that the seed gives."""

    setups: tuple[Setup, ...]
    seed: int
    listed: tuple[Deal, ...]
    deals: int

    @classmethod
    def plan(
        cls, deals: int | DealList | None, values: Mapping[str, Any], seed: int, sweep: Sweeps
    ) -> Self:
        listed: tuple[Deal, ...] = ()
        if isinstance(deals, DealList):
            values, sweep = deals.with_pieces(values, sweep)
            listed, seed, deals = deals.deals, 0, len(deals.deals)
        setups = []
        for point in grid(sweep, values):
            if listed and "cards" in {*values, *point}:
                raise BadOption("listed deals have their own sizes: do not set or sweep cards")
            options = OrchardOptions.read({**values, **point})
            setups.append(Setup(options, {name: getattr(options, name) for name in point}))
        if (deals := deals or USUAL_DEALS) * len(setups) > MOST_DEALS:
            raise BadOption(f"a survey has at most {MOST_DEALS:,} deals, over all that it sweeps")
        return cls(tuple(setups), seed, listed, deals)

    def deal(self, number: int, setup: Setup) -> Deal:
        if self.listed:
            return self.listed[number]
        return seeded_deal("survey", self.seed, number)[: setup.options.cards]

    def describe(self) -> dict[str, Any]:
        first, *others = (setup.options.as_dict() for setup in self.setups)
        listed = derive(self.listed) if self.listed else None
        about = {
            "survey": "orchard",
            "list": listed,
            "seed": self.seed,
            "cards": first.pop("cards"),
        }
        return about | {"pieces": first, "sweep": others or None}

    def piece(self, number: int) -> Iterator[Count]:
        first: dict[str, int] = {}
        for place, setup in enumerate(self.setups):
            # One thread, since the workers fill the cores.
            best, proved, _ = coach.solve(self.deal(number, setup), threads=1, **setup.pieces)
            if not proved:  # The search heard Ctrl-C, and kept it to itself.
                raise KeyboardInterrupt
            counts = {"best": best, str(number): best} | changes({"change": best}, first)
            first = first or {"change": best}
            yield from ((_arm(place) + name, value) for name, value in counts.items())

    def is_sound(self, done: int, tally: Tally) -> bool:
        arms = [_arm(place) for place in range(len(self.setups))]
        totals = [f"{arm}best" for arm in arms] + [f"{arm}change" for arm in arms[1:]]
        each = (f"{arm}{number}" for arm in arms for number in range(done))
        return has_all(tally, totals, done) and has_all(tally, each, 1)

    def results(self, run: Run) -> Result:
        """With a sweep, each set-up's result is in `results`, and the first is also at the top."""
        each = [self._result(run, place) for place in range(len(self.setups))]
        about = {"deals": run.done, "interrupted": run.done < self.deals}
        swept = ", ".join(self.setups[0].point)
        more = {"swept": swept, "results": each} if swept else {}
        return about | {"seed": None if self.listed else self.seed} | each[0] | more

    def _result(self, run: Run, place: int) -> Result:
        tally, arm, setup = run.tally, _arm(place), self.setups[place]
        result = {
            **setup.pieces,
            **(figures("best", mean_of(tally[f"{arm}best"])) if run.done else {}),
            "spread": dict(sorted(tally[f"{arm}best"].items())),
            "solved": [
                {"cards": self.deal(number, setup), "best": min(tally[f"{arm}{number}"])}
                for number in range(run.done)
            ],
        }
        if setup.point:
            result |= {"point": setup.point, "from_first": None}
        if place and run.done:
            change = figures("best", mean_of(tally[f"{arm}change"]))
            result["from_first"] = {"point": self.setups[0].point} | change
        return result
