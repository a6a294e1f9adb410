"""Steps: the short lines of text that a game is made of."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from windfall.core.errors import UnreadableStep, quoted

CHANCE: Final = -1
"""The value of `State.turn` when the next step is a roll, a draw or the back of a card."""

LONGEST_STEP: Final = 100
MOST_KNOWN: Final = 8192


class Step(str):
    """One step in a game's notation. It is a string, so it compares and stores as one.

    >>> step = Step("flip red 2")
    >>> step.verb, step.words, step.masked()
    ('flip', ('red', '2'), 'flip ?')
    """

    __slots__ = ()

    @property
    def verb(self) -> str:
        return self.partition(" ")[0]

    @property
    def words(self) -> tuple[str, ...]:
        """The words after the verb."""
        return tuple(self.split()[1:])

    def masked(self) -> "Step":
        """The step as it looks to a seat that did not see its outcome."""
        return _masked(self)


@lru_cache(maxsize=1024)
def _masked(step: Step) -> Step:
    return Step(f"{step.verb} ?")


@dataclass(frozen=True, eq=False)
class Notation:
    """The steps that one game can write: a regular expression, and examples for messages."""

    pattern: str
    examples: tuple[str, ...]
    known: dict[str, Step] = field(default_factory=dict, init=False, repr=False)
    """What `read` has made of some texts, so that they need not be read again."""

    def read(self, text: str) -> Step:
        """Turn text into a step in its one true spelling, whether or not it is legal now."""
        if isinstance(text, str) and len(text) <= LONGEST_STEP:
            step = Step(tidy(text))
            if re.fullmatch(self.pattern, step):
                if type(text) is Step and text == step:
                    step = text  # The rules' own step, which they will know at a glance.
                if len(self.known) >= MOST_KNOWN:
                    self.known.clear()
                self.known[text] = step
                return step
        examples = ", ".join(f"'{example}'" for example in self.examples)
        raise UnreadableStep(
            f"{quoted(text)} is not a step of this game; steps look like {examples}"
        )


def tidy(text: str) -> str:
    """Even out the case and spacing of a typed step."""
    return re.sub(" ?, ?", ",", " ".join(text.lower().split()))


def split_steps(text: str) -> list[str]:
    """Steps on lines of their own, or with semicolons or a row's bars between.

    >>> split_steps("draw 3; draw 4 | draw 5")
    ['draw 3', 'draw 4', 'draw 5']
    """
    return [step.strip() for step in re.split(r"[;\r\n]| \| ", text) if step.strip()]
