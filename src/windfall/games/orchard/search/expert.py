"""The expert's ranking of the legal steps. It knows only the scene that it is given."""

import json
from array import array
from collections.abc import Sequence
from ctypes import memmove, sizeof
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from windfall.core.steps import Step
from windfall.games.orchard.deck import CARDS
from windfall.games.orchard.outlook import result, settled
from windfall.games.orchard.rules import STOP, OrchardScene
from windfall.games.orchard.search.grids import first_slots, new_grid, plant
from windfall.games.orchard.search.interface import Kernels
from windfall.games.orchard.search.layout import NO_CARD, Evaluator, Grid
from windfall.games.orchard.verdicts import Choice

WEIGHTS = Path(__file__).with_name("weights.json")


class Round(NamedTuple):
    """So many of the best steps so far are looked into more deeply."""

    steps: int
    plies: int
    width: int


ROUNDS = (Round(1000, 0, 0), Round(20, 1, 1), Round(6, 2, 3))
LAST_ROUNDS = (Round(1000, 0, 0), Round(12, 2, 8))
"""With one card left to draw, two plies reach the end of the game."""


class _Weights(NamedTuple):
    first: bytes
    second: bytes
    errors: list[float]


@cache
def _weights() -> _Weights:
    fitted = json.loads(files(__package__).joinpath(WEIGHTS.name).read_bytes())  # Even in a zip.
    first = array("f", (weight for stage in fitted["first"] for row in stage for weight in row))
    second = array("f", (weight for stage in fitted["second"] for weight in stage))
    return _Weights(first.tobytes(), second.tobytes(), fitted["error"])


def _new_evaluator(kernels: Kernels) -> Evaluator:
    evaluator, weights = kernels.new(Evaluator), _weights()
    for layer, fitted in ((evaluator.first, weights.first), (evaluator.second, weights.second)):
        assert len(fitted) == sizeof(layer), "the weights must be fitted to this layout"
        memmove(layer, fitted, len(fitted))
    return evaluator


def noise(scene: OrchardScene) -> float:
    """How far apart two estimates must be to mean anything: twice the network's measured error."""
    cards_after = len(scene.hand) - (scene.phase == "place")
    return 2 * _weights().errors[scene.to_draw] if cards_after else 0.0


def rank(
    kernels: Kernels,
    scene: OrchardScene,
    legal: Sequence[Step],
    also: Step | None = None,
    rounds: Sequence[Round] | None = None,
) -> list[Choice]:
    """The best few steps, best first. `also` is judged as deeply as they are, and listed too."""
    unseen = [card for card in CARDS if card not in scene.drawn]
    pool, evaluator = first_slots(len(unseen)), _new_evaluator(kernels)

    @lru_cache
    def grid_for(held: tuple[int, ...]) -> Grid:
        return new_grid(kernels, [*unseen, *held], pieces=scene.pieces)

    # Steps with the same result, such as a symmetrical card's two rotations, are judged once.
    results = {step: result(scene, step) for step in legal if step != STOP}
    alike = {outcome: step for step, outcome in reversed(results.items())}
    steps = [step for step in legal if step in (STOP, also) or alike[results[step]] == step]

    def expected(step: Step, plies: int, width: int) -> float:
        if step == STOP:
            return scene.score
        board, held = results[step]
        grid, values = grid_for(held), []
        for each in settled(board):
            plant(kernels, grid, each)
            slot = len(unseen) if held else NO_CARD
            values.append(kernels.expect(grid, evaluator, slot, pool, scene.to_draw, plies, width))
        return max(values)

    for count, plies, width in rounds or (ROUNDS if scene.to_draw > 1 else LAST_ROUNDS):
        steps = [step for place, step in enumerate(steps) if place < count or step == also]
        values = {step: expected(step, plies, width) for step in steps}
        steps.sort(key=values.__getitem__, reverse=True)
    return [Choice(step, float(values[step])) for step in steps]
