"""Puzzles, from Windfall's list and from a player's own mistakes. Opening one needs no search."""

from collections.abc import Sequence
from typing import TypedDict

from windfall.app.access import Caller, finished
from windfall.app.application import App
from windfall.app.errors import check_number
from windfall.app.operations import for_host, reading
from windfall.app.orchard.losses import latest_games, unreviewed
from windfall.app.orchard.positions import OpenPosition, mark_assisted, open_position
from windfall.app.orchard.progress import PuzzleStanding, progress_of
from windfall.app.orchard.puzzle_list import LEVELS, listed
from windfall.app.orchard.reviews import kept_verdicts
from windfall.app.people.players import viewer_id
from windfall.app.play import admitted
from windfall.core.errors import BadOption, quoted
from windfall.core.refusals import worded
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.deals import FULL
from windfall.games.orchard.reasons import Reason, explain
from windfall.games.orchard.rules import Orchard, OrchardScene
from windfall.tables.store import Store

MOST_MISTAKES = 40


class PuzzleLevel(TypedDict):
    level: str
    count: int


class Mistake(TypedDict):
    table_id: str
    number: int
    """How many steps came before it."""
    lost: float
    finished: float


class Puzzles(TypedDict):
    progress: dict[str, PuzzleStanding]
    levels: list[PuzzleLevel]
    mistakes: list[Mistake]
    """From the latest game back, and within a game the costliest first."""
    unreviewed: int


class ShownStep(TypedDict):
    step: Step
    scene: OrchardScene
    """After it."""


class Puzzle(TypedDict):
    steps: Sequence[Step]
    cards: int
    position: OpenPosition
    answer: ShownStep
    other: ShownStep
    """The step that was played, or the one that tempts most."""
    reason: Reason
    """Why the answer is better than the other."""


@for_host
@reading
def list_puzzles(store: Store, caller: Caller) -> Puzzles:
    games = latest_games(store, caller)
    mistakes: list[Mistake] = [
        {"table_id": table_id, "number": verdict.number, "lost": verdict.lost, "finished": when}
        for table_id, when, _, verdicts in games
        for verdict in sorted(verdicts, key=lambda verdict: -verdict.lost)
        if verdict.mistake
    ]
    return {
        "progress": progress_of(store, viewer_id(store, caller)),
        "levels": [{"level": level, "count": len(listed()[level])} for level in LEVELS],
        "mistakes": mistakes[:MOST_MISTAKES],
        "unreviewed": len(unreviewed(store, games)),
    }


async def _pose(app: App, caller: Caller, state: Orchard, answer: Step, other: Step) -> Puzzle:
    await mark_assisted(app, caller, state)
    return {
        "steps": state.history,
        "cards": state.options.cards,
        "position": open_position(state),
        "answer": {"step": answer, "scene": state.after(answer).scene(0)},
        "other": {"step": other, "scene": state.after(other).scene(0)},
        "reason": explain(state.view(0), answer, other),
    }


@for_host
async def puzzle(app: App, caller: Caller, level: str, number: int) -> Puzzle:
    if level not in LEVELS:
        raise BadOption(
            worded(
                "puzzle.missing",
                f"a puzzle's level is one of {', '.join(LEVELS)}, not {quoted(level)}",
            )
        )
    check_number("a puzzle's number", number, 1, len(listed()[level]))
    _, steps, answer, other = listed()[level][number - 1]
    return await _pose(app, caller, Orchard.dealing(FULL).after_all(steps), answer, other)


@for_host
async def own_puzzle(app: App, caller: Caller, table_id: str, number: int) -> Puzzle:
    """The mistake that a reviewed game made after so many steps."""
    line = coach.as_orchard((await app.read(finished, table_id)).state).line()
    for verdict in await app.read(kept_verdicts, table_id):
        if verdict.mistake and verdict.number == number and number in range(len(line)):
            await admitted(app, caller, table_id)
            return await _pose(app, caller, line[number], verdict.expert, verdict.played)
    raise BadOption(
        worded("puzzle.missing", f"this game's review has no mistake at step {quoted(number)}")
    )
