"""A table: one running game with its seats, dealer and marks, for any front end."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from windfall import games
from windfall.core.bots import SeededBot
from windfall.core.chance import derive
from windfall.core.dealer import Dealer, Pile
from windfall.core.errors import BadOption, BadRecord, IllegalStep
from windfall.core.game import Game
from windfall.core.options import Options
from windfall.core.records import MOST_STEPS, Record, check_settings
from windfall.core.seats import Marks, Seat
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE, tidy


def new_id() -> str:
    return secrets.token_hex(8)


def mover(state: AnyState) -> int | None:
    """The seat that the game is waiting for, to decide or to set off chance by hand."""
    return state.actor if state.turn == CHANCE else state.turn


@dataclass(frozen=True)
class Table:
    """Each change gives a new table with a higher version, so it can be stored before it counts."""

    game: Game
    seats: tuple[Seat, ...]
    dealer: Dealer
    state: AnyState
    settings: Mapping[str, bool] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    id: str = field(default_factory=new_id)
    version: int = 0

    @classmethod
    def open(
        cls,
        game: Game,
        options: Options,
        seats: Sequence[Seat],
        dealer: Dealer,
        settings: Mapping[str, bool] | None = None,
    ) -> Self:
        """A new game, played up to the first step that needs a person."""
        for seat in seats:
            if seat.bot:
                game.bot(seat.bot)
        table = cls(game, tuple(seats), dealer, game.rules(options), check_settings(settings or {}))
        return table.carried_on()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """The table that a record describes. What the record leaves out is made up afresh."""
        state, game = games.replay(record), games.find(record.game)
        seats = record.seats or (Seat(),) * state.options.seats
        if len(seats) != state.options.seats:
            raise BadRecord(
                f"the record names {len(seats)} seats for {state.options.seats} players"
            )
        dealer = record.dealer or Dealer.fresh()
        _check_deal(dealer, state)
        seats = tuple(_playable(game, seat) for seat in seats)
        return cls(game, seats, dealer, state, record.settings, record.marks)

    def record(self, with_dealer: bool = True) -> Record:
        return Record(
            self.game.name,
            self.state.options.as_dict(),
            self.state.history,
            self.seats,
            self.marks,
            self.settings,
            self.dealer if with_dealer else None,
            self.id,
        )

    @property
    def file_name(self) -> str:
        return f"{self.game.name}-{self.id}.json"

    @property
    def over(self) -> bool:
        return self.state.turn is None

    @property
    def mover(self) -> int | None:
        return mover(self.state)

    @property
    def waits_for_bot(self) -> bool:
        return self.mover is not None and bool(self.seats[self.mover].bot)

    def legal(self, seat: int | None) -> tuple[str, ...]:
        """What this seat may send now. Chance appears as a bare verb: the dealer does the rest."""
        if seat is None or seat != self.mover:
            return ()
        steps = self.state.legal()
        return (steps[0].verb,) if self.state.turn == CHANCE else steps

    def play(self, seat: int, step: str) -> Self:
        """Take a seat's step, and then every step that needs nobody."""
        if self.over:
            raise IllegalStep("the game is over")
        if seat != self.mover:
            raise IllegalStep("it is not your turn")
        if len(self.state.line()) > MOST_STEPS - 100:
            raise IllegalStep(f"this game has reached the limit of about {MOST_STEPS:,} steps")
        if self.state.turn == CHANCE:
            (verb,) = self.legal(seat)
            # One answer for every wrong step, so that a guess reveals nothing.
            if tidy(step) != verb:
                raise IllegalStep(f"the next step is just '{verb}': chance decides what comes")
            step = self.dealer.step(self.state)
        return replace(self, state=self.state.after(step), version=self.version + 1).carried_on()

    def carried_on(self) -> Self:
        """Let the dealer and the quick bots play until a person or a slow bot is needed."""
        state = self.state
        while state.turn is not None:
            seat = mover(state)
            if seat is not None and not self.seats[seat].bot:
                break
            if seat is None or state.turn == CHANCE:
                state = state.after(self.dealer.step(state))
            elif (bot := self.bot(seat, state)).slow:
                break
            else:
                state = state.after(bot.choose(state.view(seat)))
        return replace(self, state=state)

    def bot(self, seat: int, state: AnyState) -> SeededBot:
        """A seat's bot, seeded for this one step, so that a restart changes nothing."""
        seed = derive(self.dealer.seed, "bot", len(state.line()))
        return self.game.bot(self.seats[seat].bot, seed)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    def _undo_point(self, seats: Sequence[int]) -> int | None:
        line = self.state.line()
        return next((n for n in reversed(range(len(line) - 1)) if mover(line[n]) in seats), None)

    @property
    def can_undo(self) -> bool:
        return self._undo_point(self.people) is not None

    def undo(self, seats: Sequence[int] | None = None) -> Self:
        """Go back to before the last step made by one of these seats: by default, by a person."""
        point = self._undo_point(seats or self.people)
        if point is None:
            raise IllegalStep("there is nothing to undo")
        undone = self.state.line()[point:-1]
        practice = self.marks.practice or any(state.turn == CHANCE for state in undone)
        marks = replace(self.marks, undos=self.marks.undos + 1, practice=practice)
        return replace(self, state=undone[0], marks=marks, version=self.version + 1)

    def assisted(self) -> Self:
        """The table marked as having had a hint. The position, and so the version, is the same."""
        return replace(self, marks=replace(self.marks, assisted=True))

    def retry(self, steps: int) -> Self:
        """A new practice game with the same dealer, that goes on from after so many steps."""
        if not self.over or steps >= len(self.state.history):
            raise IllegalStep("a game is tried again once it is over, from one of its own steps")
        marks = Marks(practice=True, attempt=self.marks.attempt + 1)
        seats = tuple(replace(seat, bot="") for seat in self.seats)
        state = self.state.line()[steps]
        return type(self)(self.game, seats, self.dealer, state, marks=marks).carried_on()

    def rematch(self) -> Self:
        """The next game for the same seats."""
        if not self.over:
            raise IllegalStep("this game is not over yet")
        options, dealer = self.game.rematch(self.state, self.dealer)
        return self.open(self.game, options, self.seats, dealer, self.settings)


def _playable(game: Game, seat: Seat) -> Seat:
    """A file never chooses what code runs: a bot that is not ours becomes a person's seat."""
    try:
        if seat.bot:
            game.bot(seat.bot)
    except BadOption:
        return replace(seat, name=seat.name or seat.bot, bot="")
    return seat


def _check_deal(dealer: Dealer, state: AnyState) -> None:
    """A stored deal must be distinct cards of the opening pile, and begin with the cards drawn."""
    if not dealer.deal:
        return
    opening, latest = state.line()[0].source(), state.source()
    sound = (
        isinstance(opening, Pile)
        and isinstance(latest, Pile)
        and len(set(opening.cards)) == len(opening.cards)
        and len(set(dealer.deal) & set(opening.cards)) == len(dealer.deal)
        and all(card == dealt for (_, card), dealt in zip(latest.seen, dealer.deal, strict=False))
    )
    if not sound:
        raise BadRecord("the dealer's cards do not fit this game's steps")
