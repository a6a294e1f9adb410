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
from windfall.games.orchard.search.expectimax import expect, shortlist
from windfall.games.orchard.search.expert import WEIGHTS
from windfall.games.orchard.search.ground import (
    lay,
    new_ground,
    new_record,
    plant,
    take_stock,
)
from windfall.games.orchard.search.judge import (
    FEATURES,
    HIDDEN,
    MIND,
    MOST_KEPT,
    STAGES,
    measure,
    survey_all,
)

GAMES_IN_EACH_PASS = (6_000, 30_000)
GAMES_A_DECK = 25
THREADS = 2

Sample = tuple[Any, int, int]
"""A position: its cells, the held slot and the pool."""


def wander(ground: Any, mind: Any, first: int, rng: Random) -> dict[int, Sample]:
    """Play well but not perfectly. Each stage gives one position, often from a move not played."""
    plant(ground, Board().place(Placement(first, 0, 0, 0)))
    held, *deck = rng.sample(range(16), 16)
    pool = 0xFFFF ^ 1 << held
    samples: dict[int, Sample] = {}
    for to_draw in reversed(range(STAGES)):
        drawn = deck.pop()
        pool ^= 1 << drawn
        survey_all(ground, 0)
        count, _ = shortlist(ground, mind, 0, held, drawn, pool, to_draw, MOST_KEPT)
        if not count:
            break
        before = ground.cells.copy()
        for place in (rng.randrange(count), int(min(count - 1, rng.expovariate(1.2)))):
            take_stock(ground, before)
            slot, turn, corner, choice = mind.kept[0, place]
            lay(ground, 0, slot, turn, corner, choice)
            samples.setdefault(to_draw, (ground.cells.copy(), held + drawn - slot, pool))
        held += drawn - slot
        take_stock(ground, ground.cells.copy())
    return samples


def gather(mind: Any, games: int, rng: Random) -> list[tuple[list[int], list[dict[int, Sample]]]]:
    decks = []
    for _ in range(games // GAMES_A_DECK):
        first, *cards = rng.sample(CARDS, 17)
        ground = new_ground(cards)
        decks.append((cards, [wander(ground, mind, first, rng) for _ in range(GAMES_A_DECK)]))
    return decks


def label(cards: list[int], samples: list[Sample], shared_mind: Any, to_draw: int) -> Any:
    """A row for each position: its features, then the points still to come."""
    ground, mind = new_ground(cards), new_record(MIND)
    mind.first[:], mind.second[:] = shared_mind.first, shared_mind.second
    rows = np.zeros((len(samples), FEATURES + 1), np.float32)
    for row, (cells, held, pool) in zip(rows, samples, strict=True):
        take_stock(ground, cells)
        measure(ground, 0, held, pool, row[:-1])
        row[-1] = expect(ground, mind, 0, held, pool, to_draw, 1, 1) - ground.score[0]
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
    mind, errors, rng = new_record(MIND), [0.0] * STAGES, Random(1)
    for games in GAMES_IN_EACH_PASS:
        decks = gather(mind, games, rng)
        for stage in range(STAGES):
            with ThreadPoolExecutor(THREADS) as pool:
                jobs = [
                    pool.submit(
                        label, cards, [game[stage] for game in played if stage in game], mind, stage
                    )
                    for cards, played in decks
                ]
            rows = np.vstack([job.result() for job in jobs])
            mind.first[stage], mind.second[stage], errors[stage] = train(
                rows, np.random.default_rng(stage)
            )
            print(f"{stage} to draw: {len(rows)} positions, error {errors[stage]:.2f}", flush=True)
    weights = {"first": mind.first, "second": mind.second, "error": np.array(errors)}
    rounded = {name: values.astype(float).round(5).tolist() for name, values in weights.items()}
    WEIGHTS.write_text(json.dumps(rounded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
