"""What the laws are tried with, and how one says that it is broken."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from windfall.core.chance import derive, pick
from windfall.core.crashes import Crash, after_steps, origin
from windfall.core.errors import BadOption
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.records import Record
from windfall.core.state import AnyState
from windfall.core.steps import Step

ENOUGH = 8
"""How often something must look wrong, and never once right, to be a breach."""


@dataclass(frozen=True)
class Breach:
    law: str
    message: str
    game: str
    options: Mapping[str, Any]
    steps: tuple[str, ...] = ()
    twin: tuple[str, ...] | None = None
    """For a leak, the other game's steps."""

    @property
    def record(self) -> str:
        """The game up to the breach, as a record file's text."""
        return Record(self.game, self.options, self.steps).write()

    def __str__(self) -> str:
        options = " ".join(f"{name}={value}" for name, value in self.options.items())
        lines = [f"{self.law}: {self.message}", f"  {after_steps(self.steps)}"]
        if self.twin is not None:
            lines.append(f"  and {after_steps(self.twin)}")
        return "\n".join(lines + [f"  with {options}"] * bool(options))


class Broken(Exception):
    """Raised by a law about the state that it was given."""

    def __init__(self, law: str, message: str, twin: AnyState | None = None) -> None:
        self.law, self.message, self.twin = law, message, twin

    def at(self, state: AnyState) -> Breach:
        twin = self.twin.history if self.twin else None
        return Breach(
            self.law, self.message, state.game, state.options.as_dict(), state.history, twin
        )


def crashed(error: BaseException, game: str, options: Mapping[str, Any]) -> Breach:
    crash = Crash.find(error)
    taking = f"the step {crash.step!r}" if crash and crash.step else "the game's code"
    steps = crash.state.history if crash else ()
    return Breach("crash", f"{taking} raised {origin(error)}", game, options, steps)


Law = Callable[["Trial", AnyState, Random], None]


class Finding(NamedTuple):
    law: Law
    state: AnyState
    breach: Breach


class Trial:
    """One check of a game, with what it has learned so far."""

    def __init__(self, game: AnyGame, values: Mapping[str, Any], seed: int) -> None:
        self.game, self._values, self._seed = game, values, seed
        self.notes: set[str] = set()
        self.steps: dict[Step, None] = {}
        """Steps that are legal somewhere, and so are worth trying where they are not."""
        self.lengths: dict[Hashable, int] = {}
        """For each set of options, the length of an observation."""
        self.cleared: set[Hashable] = set()
        """Doubts that one counter-example has settled."""
        self._doubts: Counter[Hashable] = Counter()
        self._examples: dict[Hashable, Breach] = {}

    def attempt(self, law: Law, state: AnyState, rng: Random) -> Finding | None:
        try:
            law(self, state, rng)
        except Broken as broken:
            return Finding(law, state, broken.at(state))
        except (Exception, SystemExit) as error:
            return Finding(law, state, crashed(error, state.game, state.options.as_dict()))
        return None

    def luck(self, number: int) -> Random:
        return Random(derive(self._seed, number))

    def any_options(self, rng: Random) -> Options:
        """Any that the game allows, but for those that the user set."""
        kind: type[Options] = self.game.options
        for _ in range(50):
            with suppress(BadOption):
                chosen = {name: pick(each, rng) for name, each in kind.allowed().items()}
                return kind.read({**chosen, **self._values})
        return kind.read(self._values)

    def doubt(self, about: Hashable, broken: Broken, state: AnyState) -> None:
        """Note what an honest game may do now and then, but would not always do."""
        self._doubts[about] += 1
        breach, known = broken.at(state), self._examples.get(about)
        if not known or len(breach.steps) < len(known.steps):
            self._examples[about] = breach

    def unsettled(self) -> Breach | None:
        left = (key for key, n in self._doubts.items() if n >= ENOUGH and key not in self.cleared)
        return next(map(self._examples.get, left), None)
