"""States and views: a game so far, and one seat's knowledge of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from windfall.core.errors import BadOption, IllegalStep, quoted
from windfall.core.options import Options
from windfall.core.steps import CHANCE, Notation, Step, split_steps

if TYPE_CHECKING:
    from windfall.core.dealer import Pile, Stream
    from windfall.core.game import AnyGame

OptionsT = TypeVar("OptionsT", bound=Options)
PositionT = TypeVar("PositionT")
SceneT = TypeVar("SceneT")

Chances = tuple[tuple[Step, float], ...]


class State(ABC, Generic[OptionsT, PositionT, SceneT]):
    """A game so far: an immutable value that holds nothing of what is to come.

    Each state points at the one before it, so a step copies no history. A game's subclass
    supplies the rules over its own *position*, and the *scene* that a seat sees of it.
    """

    __slots__ = ("_at", "_last", "_options", "_previous", "_seen")

    game: ClassVar[str]
    notation: ClassVar[Notation]
    drawn_by: ClassVar[type[AnyGame] | None] = None
    """Set by the `Game` that names these rules."""

    _at: PositionT
    _last: Step
    _previous: Self | None
    _seen: dict[int | None, tuple[Step, ...]] | None

    def __init__(self, options: OptionsT) -> None:
        self._options = options
        self._at = self._opening()
        self._last = Step()
        self._previous = self._seen = None

    @property
    def options(self) -> OptionsT:
        return self._options

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """A seat, `CHANCE`, or None once the game is over."""

    @property
    def actor(self) -> int | None:
        """On chance's turn, the seat that sets it off by hand at a real table, if any."""
        return None

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Each seat's score so far."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. Empty until the end."""
        return ()

    @property
    def key(self) -> Hashable:
        """Equal keys have the same steps, odds and scores ahead, however they were reached."""
        return self._options, self._at

    @abstractmethod
    def legal(self) -> tuple[Step, ...]:
        """The steps that may come next, in a stable order."""

    @abstractmethod
    def chances(self) -> Chances:
        """On chance's turn, each outcome with its probability. Otherwise empty."""

    def after(self, step: str) -> Self:
        """The state one step later. `IllegalStep` says why if the rules forbid it."""
        try:
            step = self.notation.known[step]
        except (KeyError, TypeError):
            step = self.notation.read(step)
        if self.turn is None:
            raise IllegalStep("the game is over")
        state = object.__new__(type(self))
        state._options = self._options
        state._at = self._advance(step)
        state._last = step
        state._previous = self
        state._seen = None
        return state

    def after_all(self, steps: Iterable[str]) -> Self:
        """The state after a list of steps, or a text with semicolons between them."""
        state = self
        for step in split_steps(steps) if isinstance(steps, str) else steps:
            state = state.after(step)
        return state

    def line(self) -> list[Self]:
        """Every state of this game, from the opening to this one."""
        states = []
        state: Self | None = self
        while state is not None:
            states.append(state)
            state = state._previous
        states.reverse()
        return states

    @property
    def history(self) -> tuple[Step, ...]:
        """Every step so far, secrets included."""
        return tuple([state._last for state in self.line()[1:]])

    def last_seen(self, seat: int | None) -> Step:
        """The step that led here, masked if this seat did not see its outcome."""
        if self._previous is None or self._previous._shows_next_step(seat):
            return self._last
        return self._last.masked()

    def _history_seen(self, seat: int | None) -> tuple[Step, ...]:
        """It goes on from the seat's last view, and takes that copy so that memory stays linear."""
        newer, state, older = [], self, None
        while (before := state._previous) is not None:
            if state._seen and (older := state._seen.pop(seat, None)):
                break
            newer.append(state._last if before._shows_next_step(seat) else state._last.masked())
            state = before
        newer.reverse()
        history = (older or ()) + tuple(newer)
        self._seen = {**self._seen, seat: history} if self._seen else {seat: history}
        return history

    def view(self, seat: int | None) -> View[OptionsT, SceneT]:
        """What this seat has seen and no more. None is an onlooker."""
        turn = self.turn
        to_move = seat == turn != CHANCE and seat is not None
        if not to_move and seat is not None and seat not in range(self._options.seats):
            raise BadOption(f"there is no seat {quoted(seat)} in this game")
        view: Any = _OpenView()
        view.rules, view.options, view.seat = type(self), self._options, seat
        view.history, view.scene, view.turn = self._history_seen(seat), self.scene(seat), turn
        view.actor = self.actor if turn == CHANCE else None
        view.scores = self.scores
        view.winners = self.winners if turn is None else ()
        view.choices = self.legal() if to_move else ()
        view.__class__ = View
        return view  # type: ignore[no-any-return]

    @abstractmethod
    def scene(self, seat: int | None) -> SceneT:
        """What lies on the table now, as this seat sees it."""

    @abstractmethod
    def source(self) -> Pile | Stream:
        """On chance's turn, where the dealer finds the outcome."""

    @classmethod
    def unmask(cls, view: View[OptionsT, SceneT], rng: Random) -> Sequence[Step]:
        """A whole history that fits the view. Only games with secrets have work to do."""
        return view.history

    @abstractmethod
    def _opening(self) -> PositionT: ...

    @abstractmethod
    def _advance(self, step: Step) -> PositionT:
        """The position after a readable step in an unfinished game, or raise `IllegalStep`."""

    def _shows_next_step(self, seat: int | None) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return (self._options, self.history) == (other._options, other.history)

    def __hash__(self) -> int:
        return hash((self._options, self.history))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because pickle would recurse once for each state in the line.
        return _rebuild, (type(self), self._options, tuple(map(str, self.history)))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.game} after {len(self.history)} steps>"

    def __str__(self) -> str:
        return str(self.view(None))

    def _repr_svg_(self) -> str | None:
        return self.view(None)._repr_svg_()


AnyState = State[Any, Any, Any]


def _rebuild(rules: type[AnyState], options: Options, steps: Iterable[str]) -> AnyState:
    return rules(options).after_all(steps)


@dataclass(frozen=True, slots=True)
class View(Generic[OptionsT, SceneT]):
    """One seat's knowledge. It holds no state, so whoever is given it cannot peek."""

    rules: type[State[OptionsT, Any, SceneT]] = field(repr=False)
    options: OptionsT
    seat: int | None
    history: tuple[Step, ...]
    scene: SceneT
    turn: int | None
    actor: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    choices: tuple[Step, ...] = field(repr=False)

    @property
    def game(self) -> str:
        return self.rules.game

    def legal(self) -> tuple[Step, ...]:
        """This seat's legal steps. Empty when it is not this seat's turn."""
        return self.choices

    def sample(self, rng: Random) -> State[OptionsT, Any, SceneT]:
        """A state that this seat could not tell from the true one."""
        return self.rules(self.options).after_all(self.rules.unmask(self, rng))

    def __str__(self) -> str:
        game = self.rules.drawn_by
        return game().text(self) if game else repr(self)

    def _repr_svg_(self) -> str | None:
        game = self.rules.drawn_by
        return game().picture(self) if game else None


AnyView = View[Any, Any]


class _OpenView(Generic[OptionsT, SceneT]):
    """A view while it is filled in. A frozen one's constructor takes longer than all the rest."""

    __slots__ = View.__slots__
