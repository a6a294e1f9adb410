"""The laws that one state can break. Those about secrets are in `leaks`."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import isclose, isfinite, prod
from numbers import Integral, Real
from random import Random

from windfall.core.chance import pick
from windfall.core.dealer import Pile, Stream
from windfall.core.errors import IllegalStep, UnreadableStep, quoted
from windfall.core.game import AnyGame
from windfall.core.records import Record, read_record
from windfall.core.state import AnyState, AnyView
from windfall.core.steps import CHANCE, Step
from windfall.lab.checking.trial import Broken, Trial

REFUSALS_TRIED = 20
_PURE = "the rules must use no random numbers, clock or shared data"


def lists_its_steps(trial: Trial, state: AnyState, rng: Random) -> None:
    turn, legal, seats = state.turn, state.legal(), range(state.options.seats)
    if turn not in (None, CHANCE, *seats):
        raise Broken("steps", f"turn is {quoted(turn)}, which is not a seat, CHANCE or None")
    if state.actor not in ((None, *seats) if turn == CHANCE else (None,)):
        raise Broken("steps", f"actor is {quoted(state.actor)}: it is a seat on chance's turn only")
    if turn is None and legal:
        raise Broken("steps", f"the game is over, but legal() has {quoted(legal[0])}")
    if turn is not None and not legal:
        raise Broken("steps", "the game is not over, but no step is legal")
    if legal != state.legal():
        raise Broken("steps", "legal() gives other steps, or another order, when it is asked again")
    for step, count in Counter(legal).items():
        if count > 1:
            raise Broken("steps", f"legal() has {quoted(step)} {count} times")
        try:
            read = state.notation.known.get(step) or state.notation.read(step)
        except UnreadableStep:
            raise Broken("steps", f"{quoted(step)} is legal, but is not in the notation") from None
        if read != step:
            raise Broken("steps", f"{quoted(step)} is read back as {quoted(read)}: spell it so")


def takes_just_those(trial: Trial, state: AnyState, rng: Random) -> None:
    position, legal = state._at, state.legal()
    try:
        digest = hash(position)
    except TypeError as error:
        raise Broken("steps", f"a position must be immutable and hashable: {error}") from None
    for step in legal:
        try:
            state.after(step)
        except IllegalStep as error:
            raise Broken("steps", f"{quoted(step)} is legal, but is refused: {error}") from None
        if state._at is not position or hash(position) != digest:
            raise Broken("steps", f"{quoted(step)} changes the state that it is taken from")
    trial.steps |= dict.fromkeys(legal[:REFUSALS_TRIED])
    others = [*trial.steps]
    if len(others) > REFUSALS_TRIED:
        others = [pick(others, rng) for _ in range(REFUSALS_TRIED)]
    for step in others:
        if step not in legal:
            try:
                state.after(step)
            except IllegalStep:
                continue
            raise Broken("steps", f"{quoted(step)} is not in legal(), but is not refused")


def gives_true_odds(trial: Trial, state: AnyState, rng: Random) -> None:
    chances = state.chances()
    if state.turn != CHANCE:
        if chances:
            raise Broken("odds", "chances() is not empty, though it is not chance's turn")
        return
    if sorted(step for step, _ in chances) != sorted(state.legal()):
        raise Broken("odds", "chances() and legal() do not list the same steps")
    for step, chance in chances:
        if not chance > 0:
            raise Broken("odds", f"{quoted(step)} has a chance of {chance}")
    if not isclose(total := sum(chance for _, chance in chances), 1, rel_tol=1e-9):
        raise Broken("odds", f"the chances sum to {float(total):.10g}, not 1")
    if isinstance(source := state.source(), Pile):
        _check_pile(source, dict(chances))
    elif not isinstance(source, Stream):
        raise Broken("odds", f"source() gives {quoted(source)}, not a Pile or a Stream")


def _check_pile(pile: Pile, chances: Mapping[Step, float]) -> None:
    seen = dict(pile.seen)
    left = Counter(pile.cards)
    left.subtract(seen.values())
    if min(left.values(), default=0) < 0 or pile.place not in range(len(pile.cards)):
        raise Broken("odds", "source() has a seen card, or a place, that is not in its pile")
    left = Counter([seen[pile.place]]) if pile.place in seen else +left
    for step in sorted({*left, *chances}):
        said, dealt = chances.get(step, 0), left[step] / left.total()
        if not isclose(said, dealt, rel_tol=1e-9):
            raise Broken(
                "odds",
                f"chances() gives {quoted(step)} {float(said):.4g}, "
                f"but the pile in source() deals it with {dealt:.4g}",
            )


def uses_no_luck_twice(trial: Trial, state: AnyState, rng: Random) -> None:
    """The dealer answers the same source in the same way, so the second time is no chance."""
    used = set()
    for before in state.line():
        if before.turn == CHANCE and len(before.legal()) > 1:
            source = before.source()
            spot = (source.name, source.cards, source.place) if isinstance(source, Pile) else source
            if spot in used:
                advice = "a Stream's number counts up, and a pile that is shuffled again is renamed"
                raise Broken("odds", f"source() repeats a place in {quoted(source.name)}: {advice}")
            used.add(spot)


def scores_as_declared(trial: Trial, state: AnyState, rng: Random) -> None:
    game, seats = trial.game, range(state.options.seats)
    scores, winners = state.scores, state.winners
    if len(scores) != len(seats) or not all(isinstance(n, Real) and isfinite(n) for n in scores):
        raise Broken("payoffs", f"scores is {quoted(scores)}, not a number for each seat")
    if len({*winners} & {*seats}) != len(winners):
        raise Broken("payoffs", f"winners is {quoted(winners)}, not some of the seats")
    if state.turn is not None:
        if winners:
            raise Broken("payoffs", f"winners is {quoted(winners)} before the game is over")
        return
    paid = game.payoffs(state)
    if game.cooperative and len(set(paid)) > 1:
        raise Broken("payoffs", f"the game is co-operative, but pays its seats {quoted(paid)}")
    if not (said := game.pays(state.options)):
        return
    if not said.least <= min(paid) <= max(paid) <= said.most:
        raise Broken("payoffs", f"it pays {quoted(paid)}, outside {said.least} to {said.most}")
    if said.total is not None and not isclose(sum(paid), said.total, abs_tol=1e-9):
        raise Broken("payoffs", f"it pays {quoted(paid)}, whose total is not {said.total}")


def fits_its_encoding(trial: Trial, state: AnyState, rng: Random) -> None:
    encoding, turn = trial.game.encoding, state.turn
    for seat in range(state.options.seats):
        numbers = encoding.observe(state.view(seat))
        whose = f"the observation of seat {seat}"
        if len(numbers) != (length := trial.lengths.setdefault(state.options, len(numbers))):
            raise Broken("encoding", f"{whose} has {len(numbers)} numbers, and another {length}")
        if not all(issubclass(kind, Integral) for kind in set(map(type, numbers))):
            raise Broken("encoding", f"{whose} has something that is not a whole number")
        for number in (min(numbers, default=0), max(numbers, default=0)):
            if not 0 <= number <= encoding.highest:
                raise Broken("encoding", f"{whose} has {number}, outside 0 to {encoding.highest}")
        if encoding.board and prod(encoding.board) > length:
            raise Broken("encoding", f"{whose} is too short to begin with its board")
    name = "outcomes" if turn == CHANCE else "decisions"
    listed, legal = getattr(encoding, name), state.legal()
    if len(set(listed)) < len(listed) or not all(isinstance(step, Step) for step in listed):
        raise Broken("encoding", f"{name} must have each step once, as a Step")
    if (listed or turn == CHANCE) and (missing := [step for step in legal if step not in listed]):
        raise Broken("encoding", f"{quoted(missing[0])} is legal, but is not in {name}")
    if turn is not None and turn != CHANCE:
        actions = encoding.number(state.scene(turn), legal)
        if sorted(actions.values()) != sorted(legal):
            raise Broken("encoding", "the legal steps do not have one action each")
        for action, step in actions.items():
            if action not in range(encoding.actions) or (listed and listed[action] != step):
                raise Broken("encoding", f"{quoted(step)} has the wrong action, {action}")


def steps_alike(trial: Trial, state: AnyState, rng: Random) -> None:
    if state.turn is not None:
        step = pick(state.legal(), rng)
        if state.after(step)._at != state.after(step)._at:
            raise Broken("replay", f"{quoted(step)} leads to another position each time: {_PURE}")


def replays_alike(trial: Trial, state: AnyState, rng: Random) -> None:
    text = Record(state.game, state.options.as_dict(), state.history).write()
    record = read_record(text.encode())
    try:
        again = trial.game.start(record.options).after_all(record.steps)
    except IllegalStep as error:
        raise Broken("replay", f"its record is refused ({error}): {_PURE}") from None
    if again._at != state._at:
        raise Broken("replay", f"its record leads to another position: {_PURE}")
    for seat in (None, *range(state.options.seats)):
        if again.view(seat) != state.view(seat):
            raise Broken("replay", f"its record leads to another view: {_PURE}")
    observe = trial.game.encoding.observe
    if list(observe(again.view(0))) != list(observe(state.view(0))):
        raise Broken("replay", f"its record leads to another observation: {_PURE}")


def can_be_shown(trial: Trial, state: AnyState, rng: Random) -> None:
    game, names = trial.game, seat_names(state)
    for seat in (None, *range(state.options.seats)):
        game.text(state.view(seat))
        for before, after in pairwise(state.line()[-4:]):
            game.tell(before.scene(seat), after.last_seen(seat), names)
    game.picture(state.view(pick((None, *range(state.options.seats)), rng)))


def seats_sound_bots(trial: Trial, state: AnyState, rng: Random) -> None:
    if state.turn is None or state.turn == CHANCE:
        return
    view = state.view(state.turn)
    again = bots_choices(trial.game, view)
    for name, step in bots_choices(trial.game, view).items():
        if step not in view.legal():
            raise Broken("bots", f"the bot {quoted(name)} plays {quoted(step)}, which is not legal")
        if step != again[name]:
            raise Broken("bots", f"the bot {quoted(name)} takes luck from outside its self.rng")


def bots_choices(game: AnyGame, view: AnyView) -> dict[str, Step]:
    quick = (name for name, kind in game.bots.items() if not kind.slow)
    return {name: game.bot(name, len(view.history)).choose(view) for name in quick}


def seat_names(state: AnyState) -> list[str]:
    return [f"Seat {seat}" for seat in range(state.options.seats)]
