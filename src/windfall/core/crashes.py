"""An error that nobody meant to raise: whose code it came from, and in which position."""

import traceback
from collections.abc import Sequence
from typing import NamedTuple, Self

from windfall.core.errors import WindfallError, quoted
from windfall.core.state import AnyState, State

STEPS_TOLD = 12


def origin(error: BaseException) -> str:
    """Its kind, the user's line that led to it, and its message."""
    from windfall.core.plugins import users_line  # The site starts without it.

    place = f" ({where})" if (where := users_line(error)) else ""
    return f"{type(error).__name__}{place}: {quoted(str(error), 200)}"


def is_in_rules(error: BaseException) -> bool:
    """Whether a game's own rules crashed, whoever called them: a bot may have looked ahead."""
    return not isinstance(error, WindfallError) and any(
        isinstance(frame.f_locals.get("self"), State)
        and frame.f_globals.get("__name__") != State.__module__
        for frame, _ in traceback.walk_tb(error.__traceback__)
    )


def after_steps(steps: Sequence[str]) -> str:
    """
    >>> after_steps(["roll 4", "hold"]), after_steps([])
    ('after roll 4; hold', 'before the first step')
    """
    if not steps:
        return "before the first step"
    left_out = f"{len(steps):,} steps that end " * (len(steps) > STEPS_TOLD)
    return f"after {left_out}{'; '.join(steps[-STEPS_TOLD:])}"


class Crash(NamedTuple):
    """Where a game stood when its code raised an error."""

    error: BaseException
    state: AnyState
    step: str | None
    """The step that was being taken, if one was."""

    @classmethod
    def find(cls, error: BaseException) -> Self | None:
        """Read from the traceback, so that a game that goes well pays nothing for it."""
        found = None
        for frame, _ in traceback.walk_tb(error.__traceback__):
            for state in map(frame.f_locals.get, ("state", "self")):
                # A state that is still being made has no history yet.
                if isinstance(state, State) and hasattr(state, "_previous"):
                    if frame.f_code is State.after.__code__:
                        return cls(error, frame.f_locals["self"], str(frame.f_locals["step"]))
                    found = cls(error, state, None)
        return found

    def __str__(self) -> str:
        taking = f" on the step {quoted(self.step)}," if self.step else ""
        where = f"{taking} {after_steps(self.state.history)}"
        return f"the rules of {quoted(self.state.game)} raised {origin(self.error)}{where}"
