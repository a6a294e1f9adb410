"""The steps on offer in a terminal: how they are listed, and what a typed line picks."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase

from windfall.core.errors import IllegalStep, quoted
from windfall.core.game import Worth
from windfall.core.steps import tidy

LONGEST_LIST = 15
"""Its letters end before q, which quits."""


class Menu:
    """Piped input picks by number. At a keyboard a number would be taken for a card's, so there
    a letter picks, and only from the list last shown."""

    def __init__(
        self, legal: Sequence[str], worths: Callable[[], Mapping[str, Worth]], keyboard: bool
    ) -> None:
        self.legal, self._worths, self._keyboard = legal, worths, keyboard
        self._letters: dict[str, str] = {}

    def offer(self) -> str:
        if len(self.legal) <= LONGEST_LIST:
            return self._listed(self.legal, self._worths())
        example = self.legal[0]
        return f"{len(self.legal)} steps are legal, such as '{example}'. Type moves to list them."

    def moves(self, wanted: str = "") -> str:
        """The steps that begin with some words, with or without their verb, or `all`."""
        words, worths = tidy(wanted).split(), self._worths()
        everything = words == ["all"]
        steps = [
            step
            for step in self.legal
            if everything or _begins(step.split(), words) or _begins(step.split()[1:], words)
        ]
        if not steps:
            raise IllegalStep(f"no legal step has {quoted(wanted)}")
        if not self._keyboard:
            return self._listed(steps, worths)
        steps.sort(key=lambda step: -worths[step].points if step in worths else 0)
        if everything or len(steps) <= LONGEST_LIST:
            return self._listed(steps, worths)
        more = f"{len(steps) - LONGEST_LIST} more: type moves all, or moves and a step's start."
        return f"{self._listed(steps[:LONGEST_LIST], worths)}\n{more}"

    def _listed(self, steps: Sequence[str], worths: Mapping[str, Worth]) -> str:
        self._letters = dict(zip(ascii_lowercase[:LONGEST_LIST], steps, strict=False))
        if self._keyboard:
            labels = {step: f"{letter})" for letter, step in self._letters.items()}
        else:
            labels = {step: f"{number})" for number, step in enumerate(self.legal, 1)}
        width, lines = max(map(len, steps)), []
        for step in steps:
            worth = worths.get(step)
            told = f"{step:<{width}}  {worth.points:+}  {worth.note}" if worth else step
            lines.append(f"{labels.get(step, '  ')} {told}".rstrip())
        return ("\n" if len(steps) > 4 else "   ").join(lines)

    def pick(self, line: str) -> str:
        if not line and len(self.legal) == 1:
            return self.legal[0]
        if self._keyboard:
            return (
                self._by_number(line) if line.isdecimal() else self._letters.get(line.lower(), line)
            )
        if line and not line.isdecimal():
            return line
        if line not in map(str, range(1, len(self.legal) + 1)):
            raise IllegalStep(f"type a step, a number from 1 to {len(self.legal)}, or help")
        return self.legal[int(line) - 1]

    def _by_number(self, number: str) -> str:
        """The one step that this number alone describes, as 5 does `eat 5`."""
        naming = [step for step in self.legal if _numbers(step)[:1] == [number]]
        if len(naming) == 1 and _numbers(naming[0]) == [number]:
            return naming[0]
        example = (naming or self.legal)[0]
        if naming:
            raise IllegalStep(f"{number} alone is not enough: type a whole step, like '{example}'")
        raise IllegalStep(f"no step is for {quoted(number)}: type a step, like '{example}'")

    def missing(self, line: str, parts: Mapping[str, Sequence[str]]) -> str:
        """What keeps an unreadable line from being one of the legal steps."""
        words = tidy(line).split()
        steps = [step.split() for step in self.legal]
        good = 0
        while good < len(words) and (fit := [s for s in steps if _begins(s, words[: good + 1])]):
            steps, good = fit, good + 1
        start, example = " ".join(words[:good]), " ".join(steps[0])
        if not good:
            fault = f"{quoted(line)} is not a step now: " if line else ""
            return f"{fault}type a step, like '{example}', or help"
        following = list(dict.fromkeys(step[good] for step in steps if step[good:]))
        if not following:
            return f"nothing comes after '{start}'"
        named = parts.get(words[0], ())[good - 1 : good]
        wanted = named[0] if named and len(following) > 4 else " or ".join(following[:LONGEST_LIST])
        return f"after '{start}' comes {wanted}, as in '{example}'"


def _begins(step: list[str], words: list[str]) -> bool:
    return step[: len(words)] == words


def _numbers(step: str) -> list[str]:
    return [word for word in step.split() if word[-1].isdecimal()]
