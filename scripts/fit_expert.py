"""Fit the Orchard expert's networks, and write them to `weights.json`.

The last stage is fitted first. Each position's target is one exact turn of expectimax over the
stage after it, so targets have no sampling noise. The first pass draws its positions from greedy
play, and the second from play by the first pass's networks.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

import numpy as np

from windfall.games.orchard.board import Board
from windfall.games.orchard.deck import CARDS, Placement
from windfall.games.orchard.search.expert import WEIGHTS
from windfall.games.orchard.search.grids import first_slots, new_grid, plant, set_cells
from windfall.games.orchard.search.kernels import evaluation, expectimax
from windfall.games.orchard.search.kernels import grid as moves
from windfall.games.orchard.search.kernels.compiling import as_record, for_python
from windfall.games.orchard.search.kernels.native import KERNELS
from windfall.games.orchard.search.layout import (
    FEATURES,
    HIDDEN,
    MOST_KEPT,
    SLOTS,
    STAGES,
    Evaluator,
    Grid,
)

GAMES_IN_EACH_PASS = (6_000, 30_000)
GAMES_A_DECK = 25
THREADS = 2

price_all = for_python(evaluation.price_all)
shortlist = for_python(expectimax.shortlist)
lay = for_python(moves.lay)

Sample = tuple[bytes, int, int]
"""A position: its cells, the held slot and the pool."""


def wander(grid: Grid, evaluator: Evaluator, first: int, rng: Random) -> dict[int, Sample]:
    """Play well but not perfectly. Each stage gives one position, often from a move not played."""
    plant(KERNELS, grid, Board().place(Placement(first, 0, 0, 0)))
    held, *deck = rng.sample(range(SLOTS), SLOTS)
    pool = first_slots(SLOTS) ^ 1 << held
    samples: dict[int, Sample] = {}
    for to_draw in reversed(range(STAGES)):
        drawn = deck.pop()
        pool ^= 1 << drawn
        price_all(as_record(grid), 0)
        count, _ = shortlist(
            as_record(grid), as_record(evaluator), 0, held, drawn, pool, to_draw, MOST_KEPT
        )
        if not count:
            break
        before = bytes(grid.cells)
        for place in (rng.randrange(count), int(min(count - 1, rng.expovariate(1.2)))):
            set_cells(KERNELS, grid, before)
            move = evaluator.kept[0][place]
            lay(as_record(grid), 0, move.slot, move.rotation, move.corner, move.choice)
            other = drawn if move.slot == held else held
            samples.setdefault(to_draw, (bytes(grid.cells), other, pool))
        held = other
        set_cells(KERNELS, grid, bytes(grid.cells))
    return samples


def gather(
    evaluator: Evaluator, games: int, rng: Random
) -> list[tuple[list[int], list[dict[int, Sample]]]]:
    decks = []
    for _ in range(games // GAMES_A_DECK):
        first, *cards = rng.sample(CARDS, 17)
        grid = new_grid(KERNELS, cards)
        decks.append((cards, [wander(grid, evaluator, first, rng) for _ in range(GAMES_A_DECK)]))
    return decks


def label(cards: list[int], samples: list[Sample], fitted: Evaluator, to_draw: int) -> Any:
    """A row for each position: its features, then the points still to come."""
    grid, evaluator = new_grid(KERNELS, cards), KERNELS.new(Evaluator)
    evaluator.first, evaluator.second = fitted.first, fitted.second
    rows = np.zeros((len(samples), FEATURES + 1), np.float32)
    for row, (cells, held, pool) in zip(rows, samples, strict=True):
        set_cells(KERNELS, grid, cells)
        KERNELS.expect(
            grid, evaluator, held, pool, to_draw, 0, 0
        )  # With no plies, it only measures.
        row[:-1] = np.frombuffer(evaluator.features, np.float32)
        row[-1] = KERNELS.expect(grid, evaluator, held, pool, to_draw, 1, 1) - grid.score[0]
    return rows


def train(rows: Any, rng: np.random.Generator) -> tuple[Any, Any, float]:
    """Fit one network with Adam. Returns its layers and its error on positions held back."""
    centre, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    scaled = (rows - centre) / spread
    inputs, targets = np.c_[scaled[:, :-1], np.ones(len(rows))], scaled[:, -1]
    held_back, rounds = len(rows) // 10, 5000
    layers = [rng.normal(0, 0.2, (FEATURES + 1, HIDDEN)), rng.normal(0, 0.1, HIDDEN + 1)]
    speeds, sizes = [0 * layer for layer in layers], [0 * layer for layer in layers]

    def forward(x: Any) -> tuple[Any, Any]:
        hidden = np.maximum(x @ layers[0], 0)
        return hidden, hidden @ layers[1][:-1] + layers[1][-1]

    for step in range(rounds):
        batch = rng.integers(held_back, len(rows), 256)
        hidden, guess = forward(inputs[batch])
        miss = (guess - targets[batch]) / len(batch)
        slopes = (
            inputs[batch].T @ (np.outer(miss, layers[1][:-1]) * (hidden > 0)),
            np.r_[hidden.T @ miss, miss.sum()],
        )
        for layer, slope, speed, size in zip(layers, slopes, speeds, sizes, strict=True):
            speed += 0.1 * (slope + 3e-4 * layer - speed)
            size += 0.01 * (slope**2 - size)
            layer -= 0.01 * (1 - step / rounds) * speed / (np.sqrt(size) + 1e-6)
    error = (forward(inputs[:held_back])[1] - targets[:held_back]).std() * spread[-1]
    # Fold the scaling into the layers, so that the search can feed them raw measurements.
    first = layers[0][:-1] / spread[:-1, None]
    first = np.vstack([first, layers[0][-1] - centre[:-1] @ first])
    second = layers[1] * spread[-1]
    second[-1] += centre[-1]
    return first, second, float(error)


def main() -> None:
    evaluator, errors, rng = KERNELS.new(Evaluator), [0.0] * STAGES, Random(1)
    first, second = (as_record(evaluator)[layer] for layer in ("first", "second"))
    for games in GAMES_IN_EACH_PASS:
        decks = gather(evaluator, games, rng)
        for stage in range(STAGES):
            with ThreadPoolExecutor(THREADS) as pool:
                jobs = [
                    pool.submit(
                        label,
                        cards,
                        [game[stage] for game in played if stage in game],
                        evaluator,
                        stage,
                    )
                    for cards, played in decks
                ]
            rows = np.vstack([job.result() for job in jobs])
            first[stage], second[stage], errors[stage] = train(rows, np.random.default_rng(stage))
            print(f"{stage} to draw: {len(rows)} positions, error {errors[stage]:.2f}", flush=True)
    weights = {"first": first, "second": second, "error": np.array(errors)}
    rounded = {name: values.astype(float).round(5).tolist() for name, values in weights.items()}
    WEIGHTS.write_text(json.dumps(rounded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
