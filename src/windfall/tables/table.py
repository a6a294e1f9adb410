"""A table: one running game with its seats, dealer and marks, for any front end."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from windfall import games
from windfall.core.abilities import JudgesMemory, Result, SharedDeals, with_deals
from windfall.core.bots import SeededBot
from windfall.core.chance import derive
from windfall.core.dealer import Dealer, Pile
from windfall.core.errors import BadOption, BadRecord, IllegalStep, counted
from windfall.core.game import AnyGame
from windfall.core.options import Options
from windfall.core.records import MOST_STEPS, Record, check_settings
from windfall.core.refusals import worded
from windfall.core.seats import Marks, Seat
from windfall.core.state import AnyState
from windfall.core.steps import CHANCE, tidy

ONE_GAME_ONLY = ("guided", "season", "strict")
"""Settings that a rematch drops."""


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Table:
    """Each change gives a new table, so it can be stored before it counts.

    A table carries its marks. What earns one is decided in `app.marking`.
    """

    game: AnyGame
    seats: tuple[Seat, ...]
    dealer: Dealer
    state: AnyState
    settings: Mapping[str, bool] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    id: str = field(default_factory=new_id)
    version: int = 0
    lobby: str = ""
    """The open lobby that dealt it."""
    race: str = ""
    """Tables that race on one deal share this."""
    person_ids: Mapping[int, str] = field(default_factory=dict)
    """Who has each seat. No record holds this, so no file can claim to be anyone's."""
    followed_by: str = ""
    """Its latest rematch."""
    helped: frozenset[int] = frozenset()
    """The numbers of the steps, made or still to make, that may owe something to help."""

    @classmethod
    def open(
        cls,
        game: AnyGame,
        options: Options,
        seats: Sequence[Seat],
        dealer: Dealer,
        settings: Mapping[str, bool] | None = None,
    ) -> Self:
        """A new game, played up to the first step that needs a person."""
        for seat in seats:
            if seat.bot:
                game.bot(seat.bot)
        settings = check_settings(settings or {})
        return cls(game, tuple(seats), dealer, game.rules(options), settings).carried_on()

    @classmethod
    def set_up(
        cls,
        game: AnyGame,
        options: Mapping[str, Any],
        seats: Sequence[Seat],
        deal: str | None = None,
        seed: int | None = None,
        settings: Mapping[str, bool] | None = None,
    ) -> Self:
        """A new game from a user's choices."""
        dealt, cards = ({}, ()) if deal is None else with_deals(game).read_deal(deal)
        checked = game.options.for_seats(len(seats), {**dealt, **options})
        dealer = Dealer.fresh(cards) if seed is None else Dealer(seed, cards)
        return cls.open(game, checked, seats, dealer, settings)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """The table that a record describes. What the record leaves out is made up afresh."""
        state, game = games.replay(record), games.find(record.game)
        seats = record.seats or (Seat(),) * state.options.seats
        if len(seats) != state.options.seats:
            players = counted(state.options.seats, "player")
            raise BadRecord(f"the record names {counted(len(seats), 'seat')} for {players}")
        dealer = record.dealer or Dealer.fresh()
        seats = tuple(_playable(game, seat) for seat in seats)
        table = cls(game, seats, dealer, state, record.settings, record.marks)
        _check_deal(dealer, state, in_order=not table.real_cards)
        if record.helped is None:  # Nobody kept track, so any choice may have had help.
            return table.with_help(table.choices(table.human_seats))
        return table.with_help(record.helped)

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
            helped=tuple(sorted(self.helped)) if isinstance(self.game, JudgesMemory) else None,
        )

    @property
    def over(self) -> bool:
        return self.state.turn is None

    @cached_property
    def mover(self) -> int | None:
        return self.mover_in(self.state)

    def mover_in(self, state: AnyState) -> int | None:
        """The seat that a state waits for, to decide or to set off chance by hand."""
        if state.turn != CHANCE:
            return state.turn
        return 0 if self.real_cards else state.actor

    @property
    def real_cards(self) -> bool:
        """Whether one person deals from a box, and names each outcome in the dealer's place."""
        return (
            self.settings.get("real_cards", False)
            and self.human_seats == [0]
            and not self.seats[1:]
        )

    @property
    def true_dealer(self) -> Dealer | None:
        return None if self.real_cards else self.dealer

    @cached_property
    def deal(self) -> str | None:
        """In a game that is played on shared deals, this one's."""
        game = self.game
        return game.deal(self.state, self.true_dealer) if isinstance(game, SharedDeals) else None

    @property
    def borrowed_deal(self) -> str | None:
        """A given deal that this game shows, though its other pieces keep it off that board."""
        game, options = self.game, self.state.options
        if self.deal or not (self.dealer.deal and isinstance(game, SharedDeals)):
            return None
        usual = {k: v for k, v in options.as_dict().items() if k not in options.sparse}
        return game.deal(game.start(usual), self.dealer)

    @property
    def player(self) -> str:
        """The id of whoever's result this game would be. Empty if it is nobody's here."""
        return self.person_ids.get(0, "")

    def result(self) -> Result:
        game, state = self.game, self.state
        return game.result(state) if isinstance(game, SharedDeals) else Result(state.scores[0])

    @property
    def competes(self) -> bool:
        """Whether this is a person's game on a deal that others could play too."""
        return self.human_seats == [0] and self.deal is not None

    @property
    def strict(self) -> bool:
        """Seasons and races have no undo and no hints."""
        return self.settings.get("strict", False)

    @property
    def waits_for_bot(self) -> bool:
        return self.mover is not None and bool(self.seats[self.mover].bot)

    def debrief(self) -> Mapping[str, object]:
        """Empty until the game is over."""
        if not self.over:
            return {}
        if isinstance(self.game, JudgesMemory):
            return self.game.judged(self.state, self.helped)
        return self.game.debrief(self.state, self.true_dealer)

    def choices(self, seats: Sequence[int]) -> list[int]:
        """The numbers of the steps that these seats have chosen, or are choosing now."""
        return [n for n, state in enumerate(self.state.line(), 1) if state.turn in seats]

    def with_help(self, steps: Iterable[int]) -> Self:
        """Like a mark, this leaves the version as it is, and no undo erases it."""
        if not isinstance(self.game, JudgesMemory):
            return self
        return replace(self, helped=self.helped.union(steps))

    def legal(self, seat: int | None) -> tuple[str, ...]:
        """What this seat may send now. Chance appears as a bare verb: the dealer does the rest."""
        if seat is None or seat != self.mover:
            return ()
        steps = self.state.legal()
        if self.state.turn != CHANCE:
            return steps
        if not self.real_cards:
            return (steps[0].verb,)
        # A second game has only the cards that the first one left in the box.
        left = self.dealer.deal if self.dealer.continues else ()
        return tuple(step for step in steps if step in left) or steps

    def play(self, seat: int, step: str) -> Self:
        """Take a seat's step, and then every step that needs nobody."""
        if self.over:
            raise IllegalStep(worded("game.over"))
        if seat != self.mover:
            raise IllegalStep(worded("game.turn"))
        if len(self.state.line()) > MOST_STEPS - 100:
            raise IllegalStep(worded("game.long", most=MOST_STEPS))
        if self.state.turn == CHANCE and not self.real_cards:
            (verb,) = self.legal(seat)
            # One answer for every wrong step, so that a guess reveals nothing.
            if tidy(step) != verb:
                raise IllegalStep(f"the next step is just '{verb}': chance decides what comes")
            step = self.dealer.step(self.state)
        state = self.state.after(step)
        if self.real_cards and self.state.turn == CHANCE and tidy(step) not in self.legal(seat):
            raise IllegalStep("that card was used in the first game")
        return replace(self, state=state, version=self.version + 1).carried_on()

    def carried_on(self) -> Self:
        """Let the dealer and the quick bots play until a person or a slow bot is needed."""
        state = self.state
        while state.turn is not None:
            seat = self.mover_in(state)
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
    def human_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    def _undo_point(self, seats: Sequence[int]) -> int | None:
        line = self.state.line()
        return next(
            (n for n in reversed(range(len(line) - 1)) if self.mover_in(line[n]) in seats), None
        )

    @cached_property
    def can_undo(self) -> bool:
        return not self.strict and self._undo_point(self.human_seats) is not None

    def undo(self, seats: Sequence[int] | None = None) -> Self:
        """Go back to before the last step made by one of these seats: by default, by a person."""
        if self.strict:
            raise IllegalStep(worded("game.noUndo"))
        point = self._undo_point(seats or self.human_seats)
        if point is None:
            raise IllegalStep(worded("game.nothingToUndo"))
        return replace(self, state=self.state.line()[point], version=self.version + 1)

    def marked(self, **marks: Any) -> Self:
        """The table with other marks. The position, and so the version, is the same."""
        return replace(self, marks=replace(self.marks, **marks))

    def reseated(self, number: int, seat: Seat) -> Self:
        """A bot that is seated plays once the table is `carried_on`."""
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return replace(self, seats=seats, version=self.version + 1)

    def retry(self, steps: int, seats: Sequence[Seat]) -> Self:
        """A new game with the same dealer, that goes on from after so many steps."""
        if not self.over or steps not in range(len(self.state.history)):
            raise IllegalStep("a game is tried again once it is over, from one of its own steps")
        state = self.state.line()[steps]
        dealer = self.dealer
        if self.real_cards:
            cards = with_deals(self.game).read_deal(self.deal)[1] if self.deal else ()
            dealer = Dealer(dealer.seed, cards)
        return type(self)(self.game, tuple(seats), dealer, state).carried_on()

    def rematch(self, seats: Sequence[Seat], changes: Mapping[str, object] | None = None) -> Self:
        """The game after this one, with any `changes` to its options."""
        if not self.over:
            raise IllegalStep(worded("game.unfinished"))
        last = Dealer.fresh(continues=self.dealer.continues) if self.real_cards else self.dealer
        options, dealer = self.game.rematch(self.state, last)
        if self.real_cards and dealer.continues and isinstance(pile := self.state.source(), Pile):
            # Any card that was never drawn may be among those that are left.
            drawn = {card for _, card in pile.seen}
            dealer = Dealer.fresh(tuple(c for c in pile.cards if c not in drawn), continues=True)
        if changes:
            if dealer.continues:
                raise BadOption("the next game uses this one's leftover cards, so its options stay")
            options = self.game.options.for_seats(len(seats), {**options.as_dict(), **changes})
        settings = {name: on for name, on in self.settings.items() if name not in ONE_GAME_ONLY}
        return self.open(self.game, options, seats, dealer, settings)


def _playable(game: AnyGame, seat: Seat) -> Seat:
    """A file never chooses what code runs: a bot that is not ours becomes a person's seat."""
    try:
        if seat.bot:
            game.bot(seat.bot)
    except BadOption:
        return replace(seat, name=seat.name or seat.bot, bot="")
    return seat


def _check_deal(dealer: Dealer, state: AnyState, in_order: bool) -> None:
    """A stored deal is distinct cards of the opening pile. `in_order`, the drawn ones begin it."""
    if not dealer.deal:
        return
    opening, latest = state.line()[0].source(), state.source()
    sound = (
        isinstance(opening, Pile)
        and isinstance(latest, Pile)
        and len(set(opening.cards)) == len(opening.cards)
        and len(set(dealer.deal) & set(opening.cards)) == len(dealer.deal)
        and not (
            in_order and any(a != b for (_, a), b in zip(latest.seen, dealer.deal, strict=False))
        )
    )
    if not sound:
        raise BadRecord("the dealer's cards do not fit this game's steps")
