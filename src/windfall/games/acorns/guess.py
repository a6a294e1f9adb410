"""Fill in the draws and takes that a seat did not see, so that all it did see stays legal.

Each drawn card starts as the set of kinds that it could be. Later steps narrow the sets: `save 5`
says that one card in that hand was a 5, and `eat 1` that none was Grandpa or a Bear. Which card a
step used is a weighted random choice, and a choice that leads to a contradiction is taken back.
Dead ends are remembered, so the search stays small however long the game.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from windfall.core.steps import Step
from windfall.games.acorns import turns
from windfall.games.acorns.cards import BEAR, GRANDPA, KINDS, MONKEY, VALUES
from windfall.games.acorns.trees import cards_in
from windfall.games.acorns.turns import DRAWING, AcornsOptions

Kinds = frozenset[str]
_ANY = frozenset(KINDS)
_ACORNS = frozenset(VALUES)


class Evidence(NamedTuple):
    options: AcornsOptions
    history: tuple[Step, ...]
    over: bool
    caught: int | None


class _Clue(NamedTuple):
    """One fact about a seat's hand.

    `draw`: it gains a card of `kinds`. `only`: all its cards are of `kinds`. `lose`: a card of
    `kinds` leaves, for the hand of `to` if that is a seat. `name`: as `lose`, but the card's
    kind is settled even if `kinds` leaves a choice.
    """

    what: Literal["draw", "only", "lose", "name"]
    seat: int
    kinds: Kinds
    step: int | None = None
    to: int | None = None


class _Card(NamedTuple):
    kinds: Kinds
    steps: tuple[int, ...]
    """The draw and the takes that moved it."""


class _Guess(NamedTuple):
    hands: tuple[tuple[_Card, ...], ...]
    unnamed: tuple[int, ...]
    """How many of each kind are not yet tied to a draw."""
    gone: tuple[_Card, ...]

    def key(self) -> object:
        """All that decides whether the remaining clues can be met."""
        hands = (frozenset(Counter(card.kinds for card in hand).items()) for hand in self.hands)
        return *hands, self.unnamed


def guess_history(evidence: Evidence, rng: Random) -> list[Step]:
    clues = _clues(evidence)
    box = evidence.options.acorns + evidence.options.specials
    start = _Guess(((),) * evidence.options.players, tuple(map(box.count, KINDS)), ())
    # Depth first with its own stack: a long game has more clues than Python allows frames.
    stack = [(start, _follow(start, clues[0], rng))] if clues else []
    dead_ends: set[object] = set()
    while stack:
        guess = next(stack[-1][1], None)
        if guess is None:
            dead_ends.add((len(stack) - 1, stack.pop()[0].key()))
        elif len(stack) == len(clues):
            return _fill_in(evidence.history, guess.gone)
        elif not dead_ends or (len(stack), guess.key()) not in dead_ends:
            stack.append((guess, _follow(guess, clues[len(stack)], rng)))
    assert not clues, "a view of a real game always has a history that fits it"
    return []


@lru_cache(maxsize=8)
def _clues(evidence: Evidence) -> list[_Clue]:
    """Walk through the game with stand-in cards, which is enough to know whose step each is."""
    options = evidence.options
    at, clues, last_verb = turns.opening(options).copy(), [], ""
    for number, step in enumerate(evidence.history):
        verb, card, player = step.verb, step.words[0], at.player
        kinds = _ANY if card == "?" else frozenset({card})
        if at.phase in DRAWING:
            kinds &= _ACORNS if at.phase == "deal" else _ANY
            clues.append(_Clue("draw", at.waiting[0], kinds, number))
            (card,) = cards_in(at.tree[0])
        elif verb == "take":
            clues.append(_Clue("lose", turns.neighbour(at), kinds, number, to=player))
            card = at.hands[turns.neighbour(at)][0]
        elif verb != "give":
            if verb != "save":
                clues.append(_Clue("only", player, _beside(at, card, saved=last_verb == "save")))
            clues.append(_Clue("lose", player, kinds))
            hand = at.hands[player]
            at.hands[player] = hand.less[hand[0]].more[card]
            at.phase = "save" if verb == "save" else "eat"
        at, last_verb = turns.advance(options, at, card), verb
    held = _ANY - {MONKEY} if evidence.over else _ANY
    if evidence.caught is not None:
        clues.append(_Clue("lose", evidence.caught, frozenset({MONKEY})))
    for seat, hand in enumerate(at.hands):
        clues += [_Clue("name", seat, held)] * (len(hand) - (seat == evidence.caught))
    return clues


def _beside(at: turns.Position, card: str, saved: bool) -> Kinds:
    """What a hand can hold if this card may be eaten or played from it."""
    kinds = _ANY
    if not saved and len(at.hands[at.player]) > 1:
        kinds -= _ACORNS
    if card in VALUES:
        kinds -= {GRANDPA, BEAR}
    if at.began_with_two and card != MONKEY:
        kinds -= {MONKEY}
    return kinds


def _fill_in(history: Sequence[Step], cards: Sequence[_Card]) -> list[Step]:
    steps = list(history)
    for (kind,), moves in cards:
        for number in moves:
            steps[number] = Step(f"{steps[number].verb} {kind}")
    return steps


def _follow(guess: _Guess, clue: _Clue, rng: Random) -> Iterator[_Guess]:
    """Every way to meet the clue, likelier ones tending to come first."""
    if clue.what == "draw":
        drawn = _Card(_ANY, () if clue.step is None else (clue.step,))
        ways = [_gain(guess, clue.seat, drawn, clue.kinds)]
    elif clue.what == "only":
        narrowed: _Guess | None = _with_hand(guess, clue.seat, ())
        for card in guess.hands[clue.seat]:
            narrowed = narrowed and _gain(narrowed, clue.seat, card, clue.kinds)
        ways = [narrowed]
    else:
        yield from _lose(guess, clue, rng)
        return
    yield from filter(None, ways)


def _lose(guess: _Guess, clue: _Clue, rng: Random) -> Iterator[_Guess]:
    hand = guess.hands[clue.seat]
    choices = [frozenset({k}) for k in KINDS if k in clue.kinds] if clue.what == "name" else None
    ways = []
    # Cards are named in any order, so there is no choice of card to make for that.
    for place, card in enumerate(hand[:1] if choices else hand):
        for kinds in choices or [clue.kinds]:
            if weight := _likelihood(guess, card, kinds):
                # Sorting by this key is a weighted shuffle (Efraimidis and Spirakis).
                ways.append((rng.random() ** (1 / weight), place, kinds))
    for _, place, kinds in sorted(ways, key=lambda way: -way[0]):
        rest = _with_hand(guess, clue.seat, hand[:place] + hand[place + 1 :])
        card = hand[place]
        if clue.step is not None:
            card = card._replace(steps=(*card.steps, clue.step))
        if way := _gain(rest, clue.to, card, kinds):
            yield way


def _likelihood(guess: _Guess, card: _Card, kinds: Kinds) -> float:
    """The chance that this card is one of `kinds`."""
    if len(card.kinds) == 1:
        return float(card.kinds <= kinds)
    copies = [(kind, n) for kind, n in zip(KINDS, guess.unnamed, strict=True) if kind in card.kinds]
    fitting = sum(n for kind, n in copies if kind in kinds)
    return fitting and fitting / sum(n for _, n in copies)


def _gain(guess: _Guess, seat: int | None, card: _Card, kinds: Kinds) -> _Guess | None:
    """Narrow a card to `kinds` and put it in a hand, or out of play. None if it cannot be."""
    hands, unnamed, gone = guess
    kinds &= card.kinds
    if not kinds:
        return None
    if len(kinds) == 1 < len(card.kinds):
        place = KINDS.index(min(kinds))
        if not unnamed[place]:
            return None
        unnamed = (*unnamed[:place], unnamed[place] - 1, *unnamed[place + 1 :])
    card = _Card(kinds, card.steps)
    if seat is None:
        return _Guess(hands, unnamed, (*gone, card))
    return _with_hand(_Guess(hands, unnamed, gone), seat, (*hands[seat], card))


def _with_hand(guess: _Guess, seat: int, hand: tuple[_Card, ...]) -> _Guess:
    hands = list(guess.hands)
    hands[seat] = hand
    return _Guess(tuple(hands), guess.unnamed, guess.gone)
