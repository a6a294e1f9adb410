"""Find Orchard's puzzles: `python -m scripts.make_puzzles`.

A quick search plays the games of seeds 1, 2, 3 and so on, and proposes positions. The expert
confirms them. Each game gives one puzzle at most, so that no puzzle shows another's answer.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from windfall.app.orchard import puzzle_list
from windfall.app.orchard.puzzle_list import FILE, FORMAT, LEVELS, Listed
from windfall.core.dealer import Dealer
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard import coach
from windfall.games.orchard.board import preview
from windfall.games.orchard.deals import FULL
from windfall.games.orchard.outlook import result
from windfall.games.orchard.reasons import explain
from windfall.games.orchard.rules import HAND, Orchard
from windfall.games.orchard.search import expert
from windfall.games.orchard.search.kernels.native import KERNELS
from windfall.games.orchard.verdicts import Choice

EACH = 40
CLEAR = 1.0
"""The least lead, in expected points, of the answer over every step with another result."""
QUICK = expert.ROUNDS[:2]


class Found(NamedTuple):
    level: str
    lead: float
    puzzle: Listed


def clear_lead(state: Orchard, choices: Sequence[Choice]) -> float:
    """How far the first is ahead, or 0 if that is too little to be sure of."""
    lead = choices[0].expected - choices[1].expected if len(choices) > 1 else 0
    return lead if lead > max(CLEAR, expert.noise(state.scene(0))) else 0


def proposals(seed: int) -> Iterator[tuple[Orchard, Step]]:
    """The positions of this game where two cards are held and one placement looks clearly best."""
    state, dealer = Orchard.dealing(FULL), Dealer(seed)
    while state.turn is not None:
        if state.turn == CHANCE:
            state = state.after(dealer.step(state))
            continue
        scene = state.scene(0)
        choices = expert.rank(KERNELS, scene, state.legal(), rounds=QUICK)
        best = choices[0].step
        if best.verb == "place" and len(scene.hand) == HAND and clear_lead(state, choices):
            yield state, best
        state = state.after(best)


def rivals(state: Orchard, answer: Step) -> tuple[str, list[Step]]:
    """The other placements that score most at once, after the level that they give the puzzle."""
    scene = state.scene(0)
    gains = {
        placement.step(): preview(scene.board, placement).gain
        for placement in scene.board.placements(scene.hand)
    }
    gain, outcome = gains[answer], result(scene, answer)
    others = {step: gains[step] for step in gains if result(scene, step) != outcome}
    most = max(others.values(), default=0)
    level = "easy" if gain > most else "medium" if gain == most else "hard"
    return level, [step for step in others if others[step] == most]


def puzzle_in(seed: int, wanted: Collection[str]) -> Found | None:
    """The hardest, since those are the rarest. A plain reason must set it above a rival."""
    proposed = [(state, answer, *rivals(state, answer)) for state, answer in proposals(seed)]
    first = seed % max(len(proposed), 1)  # So that puzzles come from every stage of the game.
    proposed = proposed[first:] + proposed[:first]
    for state, answer, level, others in sorted(proposed, key=lambda each: -LEVELS.index(each[2])):
        view = state.view(0)
        explained = (step for step in others if explain(view, answer, step).kind != "none")
        if level in wanted and (other := next(explained, None)):
            choices = coach.rank(view, also=other)
            if choices[0].step == answer and (lead := clear_lead(state, choices)):
                return Found(level, lead, Listed(seed, state.history, answer, other))
    return None


def main() -> None:
    found: dict[str, list[Found]] = {level: [] for level in LEVELS}
    seeds = count(1)
    while wanted := [level for level in LEVELS if len(found[level]) < EACH]:
        if new := puzzle_in(next(seeds), wanted):
            found[new.level].append(new)
            print(f"Seed {new.puzzle.seed}:", *(f"{len(found[each])} {each}" for each in LEVELS))
    lists = {
        level: [
            (seed, ";".join(steps), *moves)
            for _, _, (seed, steps, *moves) in sorted(puzzles, key=lambda each: -each.lead)
        ]
        for level, puzzles in found.items()
    }
    text = json.dumps({"format": FORMAT, **lists}).replace("], ", "],\n")
    Path(puzzle_list.__file__).with_name(FILE).write_text(f"{text}\n")


if __name__ == "__main__":
    main()
