"""The laws about secrets. They compare *twins*: games that differ only in what a seat did not see.

Twins are made here by changing a hidden step, so a wrong `unmask` can hide no leak. Their views may
rightly differ, since rules can show a card long after it was dealt. That counts as meant if
`unmask` respects it, and if such a step is not always shown before the next decision.
"""

import gc
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from random import Random
from types import FunctionType, ModuleType

from windfall.core.chance import pick
from windfall.core.crashes import is_in_rules, origin
from windfall.core.errors import IllegalStep, quoted
from windfall.core.game import AnyGame
from windfall.core.state import AnyState, AnyView, State
from windfall.core.steps import CHANCE, Step
from windfall.lab.checking.laws import bots_choices, seat_names
from windfall.lab.checking.trial import Broken, Trial

SAMPLES = 2
_PARTS = ("scene", "turn", "actor", "scores", "winners")


def views_hold_no_state(trial: Trial, state: AnyState, rng: Random) -> None:
    seat = pick(range(state.options.seats), rng)
    reached: list[object] = [state.view(seat)]
    met = set()
    for thing in reached:
        if isinstance(thing, State):
            raise Broken("views", f"the view of seat {seat} holds a state, with all its secrets")
        if id(thing) not in met and not isinstance(thing, type | FunctionType | ModuleType):
            met.add(id(thing))
            reached += gc.get_referents(thing)


def hides_its_hands(trial: Trial, state: AnyState, rng: Random) -> None:
    if state.view(None).history != state.history:
        trial.cleared.add("hands")
    elif trial.game.hidden_hands and _is_decision(state):
        why = "it has hidden_hands, but every view's history has every step: see _shows_next_step"
        trial.doubt("hands", Broken("views", why), state)


def keeps_its_secrets(trial: Trial, state: AnyState, rng: Random) -> None:
    if state.turn is None:  # Then all may be shown, and nothing is left to search.
        return
    others = [seat for seat in (None, *range(state.options.seats)) if seat != state.turn]
    for seat in (pick(others, rng), *[state.turn] * _is_decision(state)):
        view = state.view(seat)
        samples = _samples(trial.game, view, rng)
        if view.history == state.history:
            continue
        for sample in samples:
            if parts := _differences(view, sample.view(seat)):
                raise Broken(
                    "views",
                    f"{_name(seat)} can tell these games apart by {parts[0]}, though they differ "
                    "only in steps that are hidden from it. If the rules do show that, "
                    "unmask must respect it",
                    sample,
                )
        alike = [*_twins_alike(trial, state, seat, rng)]
        if len({sample.history for sample in samples}) > 1:
            trial.cleared.add("unmask")
        elif alike:
            why = "unmask always gives the same steps, though others fit: it must draw on rng"
            trial.doubt("unmask", Broken("unmask", why), state)
        if twins := [twin for twin in (*alike, *samples) if twin.history != state.history]:
            _compare_output(trial.game, state, pick(twins, rng), seat)


def _name(seat: int | None) -> str:
    return "an onlooker" if seat is None else f"seat {seat}"


def _is_decision(state: AnyState) -> bool:
    return state.turn not in (None, CHANCE)


def _samples(game: AnyGame, view: AnyView, rng: Random) -> list[AnyState]:
    whose = f"the view of {_name(view.seat)}"
    samples = []
    for _ in range(SAMPLES):
        try:
            sample = view.sample(Random(rng.random()))
        except IllegalStep as error:
            raise Broken("unmask", f"it fills in {whose} with an illegal step: {error}") from None
        except Exception as error:
            if is_in_rules(error):
                raise
            raise Broken("unmask", f"given {whose}, it raised {origin(error)}") from None
        if sample.view(view.seat).history != view.history:
            raise Broken("unmask", f"it changes steps that are in {whose}", sample)
        samples.append(sample)
    return samples


def _differences(view: AnyView, other: AnyView) -> list[str]:
    """What tells two views apart. The legal steps are named only if nothing else does."""
    if view.history != other.history:
        return ["the verb that its history keeps"]
    parts = [part for part in _PARTS if getattr(view, part) != getattr(other, part)]
    if "scene" in parts and (names := getattr(view.scene, "_fields", ())):
        pairs = zip(names, view.scene, other.scene, strict=False)
        parts[:1] = [f"scene.{name}" for name, one, two in pairs if one != two] or ["scene"]
    return parts or ["its legal steps"] * (view.legal() != other.legal())


def _twins_alike(
    trial: Trial, state: AnyState, seat: int | None, rng: Random
) -> Iterator[AnyState]:
    """Change the latest hidden step, and another. Gives the twins that the seat cannot tell."""
    line, history, view = state.line(), state.history, state.view(seat)
    hidden = [number for number, step in enumerate(view.history) if step != history[number]]
    for number in dict.fromkeys([hidden[-1], pick(hidden, rng)]):
        before = line[number]
        # Of two moves that are made at once, the second is rightly shown at once.
        kind = (view.history[number], seat) if before.turn == CHANCE else "moves"
        steps = [step for step in before.legal() if step != history[number]]
        if steps and kind in trial.cleared:
            steps = [pick(steps, rng)]
        shown = None
        for twin in filter(None, (_twin(before, step, state, seat, rng) for step in steps)):
            parts = _differences(view, twin.view(seat))
            if not parts:
                if _is_decision(state):
                    trial.cleared.add(kind)
                shown = None
                yield twin
                break
            telling = f"{_name(seat)} can tell these games apart by {parts[0]}"
            if parts == ["its legal steps"]:
                raise Broken("views", f"{telling}, and by nothing else", twin)
            if twin.turn is not None and twin.view(seat).history == view.history:
                trial.notes |= {f"Hidden steps can show in {p} before the end." for p in parts}
            why = f"{telling}, as it always can: {quoted(view.history[number])} hides nothing"
            shown = Broken("views", why, twin)
        if shown and _is_decision(state) and not any(map(_is_decision, line[number + 1 : -1])):
            trial.doubt(kind, shown, state)


def _twin(
    before: AnyState, step: Step, state: AnyState, seat: int | None, rng: Random
) -> AnyState | None:
    """`state`, had `step` followed `before`. A later hidden step gives way if it has to."""
    twin = before.after(step)
    start = len(twin.history)
    for true, seen in zip(state.history[start:], state.view(seat).history[start:], strict=True):
        legal = twin.legal()
        fitting = [true] if true in legal else [s for s in legal if Step(s).masked() == seen]
        if not fitting:
            return None
        twin = twin.after(pick(fitting, rng))
        if twin.last_seen(seat) != seen:
            return None
    return twin


def _compare_output(game: AnyGame, state: AnyState, twin: AnyState, seat: int | None) -> None:
    """Equal views can still leak: by a field that `==` skips, or by what the rules left about."""
    ours, theirs = _output(game, state, seat), _output(game, twin, seat)
    for name, shown in ours.items():
        # What varies by itself, such as the ids in a picture, tells nothing.
        if shown != theirs[name] and shown == _output(game, state, seat)[name]:
            why = f"{_name(seat)} has equal views of these games, but can tell them apart by {name}"
            raise Broken("views", why, twin)


def _output(game: AnyGame, state: AnyState, seat: int | None) -> dict[str, object]:
    state = game.rules(state.options).after_all(state.history)
    view, names = state.view(seat), seat_names(state)
    output = {
        "its text": (game.draw(view, names), game.text(view)),
        "its picture": game.picture(view),
        "the telling": game.tell(state.line()[-2].scene(seat), state.last_seen(seat), names),
        "its observation": None if seat is None else list(game.encoding.observe(view)),
        "what its scene holds": _laid_open(view.scene),
    }
    if view.legal():
        output["its actions"] = game.encoding.number(view.scene, view.legal())
        output["what a bot chooses"] = bots_choices(game, view)
    return output


def _laid_open(value: object) -> object:
    if is_dataclass(value) and not isinstance(value, type):
        value = tuple(getattr(value, spec.name) for spec in fields(value))
    return list(map(_laid_open, value)) if isinstance(value, tuple) else value
