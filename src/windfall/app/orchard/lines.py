"""Other ways to play a finished game's deal: the expert's, and the best possible."""

from collections.abc import Sequence
from functools import partial
from typing import TypedDict

from windfall.app.access import Caller
from windfall.app.application import App
from windfall.app.operations import for_host
from windfall.app.orchard.coach import to_study
from windfall.app.orchard.searches import Searches
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.rules import Orchard, OrchardScene
from windfall.games.orchard.verdicts import Gap, split_gap


class LineTurn(TypedDict):
    number: int
    """How many steps came before it."""
    step: Step
    gain: int
    after: OrchardScene


class PlayedLine(TypedDict):
    steps: Sequence[Step]
    turns: list[LineTurn]
    end: OrchardScene


class ExpertsLine(TypedDict):
    line: PlayedLine | None
    """None if the game never saw its whole deal."""


class OptimalLine(ExpertsLine):
    proved: bool
    gap: Gap | None
    """Between the game's score and this line's."""


def _turn(before: Orchard, step: Step) -> LineTurn:
    after = before.after(step).scene(0)
    gain = after.score - before.scores[0]
    return {"number": len(before.history), "step": step, "gain": gain, "after": after}


def _played(like: Orchard, steps: Sequence[Step]) -> PlayedLine:
    game = Orchard(like.options).after_all(steps)
    turns = [_turn(*decision) for decision in coach.decisions(game)]
    return {"steps": steps, "turns": turns, "end": game.scene(0)}


@for_host
async def experts_line(app: App, caller: Caller, table_id: str) -> ExpertsLine:
    table = await to_study(app, caller, table_id)
    if not (deal := coach.deal_of(table.state, table.true_dealer)):
        return {"line": None}
    game = coach.as_orchard(table.state)
    steps = await app.platform.search(partial(coach.expert_game, deal, game.options.pieces))
    return {"line": _played(game, steps)}


@for_host
async def optimal_line(app: App, caller: Caller, table_id: str) -> OptimalLine:
    table, searches = await to_study(app, caller, table_id), app.service(Searches)
    if not (deal := coach.deal_of(table.state, table.true_dealer)):
        return {"line": None, "proved": False, "gap": None}
    verdicts = [verdict for verdict, _ in await searches.explain_turns(table.state)]
    game = coach.as_orchard(table.state)
    score, proved, steps = await searches.solve(deal, game.options.pieces)
    gap = split_gap(score - table.state.scores[0], verdicts)
    return {"line": _played(game, steps), "proved": proved, "gap": gap}
