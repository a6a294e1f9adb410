"""Positions that belong to no stored game, each given as its steps."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypedDict

from windfall.app import marking
from windfall.app.access import Caller, in_play
from windfall.app.application import App
from windfall.app.errors import Forbidden
from windfall.app.operations import for_host
from windfall.app.people.players import viewer_id
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.core.steps import Step
from windfall.games.orchard import coach
from windfall.games.orchard.board import Preview, previews
from windfall.games.orchard.reasons import Reason
from windfall.games.orchard.rules import HAND, Orchard, OrchardOptions, OrchardScene
from windfall.games.orchard.verdicts import Choice
from windfall.tables.attempts import deal_key
from windfall.tables.results import has_played
from windfall.tables.store import Store
from windfall.tables.table import Table


class OpenPosition(TypedDict):
    scene: OrchardScene
    legal: Sequence[Step]
    """Empty unless the player is to move."""
    previews: dict[Step, Preview]


class Judgement(TypedDict):
    played: Choice
    expert: Choice
    lost: float
    mistake: bool
    reason: Reason | None
    """Why the expert's step is better. None if the step is as good."""
    after: dict[Step, OrchardScene]
    """The scene after the step, and after the expert's."""


def open_position(state: Orchard) -> OpenPosition:
    """What the page needs to offer a turn. It checks nothing about who is asking."""
    view = state.view(0)
    legal = view.legal() if state.turn == 0 else ()
    return {"scene": view.scene, "legal": legal, "previews": previews(view.scene.board, legal)}


def _same_cards(drawn: Sequence[int], table: Table) -> bool:
    """Only cards that the table has drawn count, so a refusal says nothing of those to come."""
    theirs = coach.as_orchard(table.state).scene(0).drawn
    both = min(len(drawn), len(theirs))
    return both > HAND and drawn[0] == theirs[0] and set(drawn[:both]) == set(theirs[:both])


def _own_study(store: Store, caller: Caller, table: Table) -> bool:
    """Someone who has finished a deal may study it while another player is still on it."""
    if caller.viewer is None or table.deal is None:
        return False
    viewer = viewer_id(store, caller)
    return viewer != table.player and has_played(store, deal_key(table), viewer)


def _helped(store: Store, caller: Caller, drawn: Sequence[int]) -> list[Table]:
    """The unfinished games that a position with these cards would help, once newly marked."""
    if not drawn:
        return []
    helped = []
    for table in store.unfinished_from(Orchard.game, drawn[0]):
        if not (table.human_seats and _same_cards(drawn, table)):
            continue
        if in_play(store, table):
            raise Forbidden(
                worded(
                    "spoil.others",
                    "these cards are in a game in play: wait until everyone has finished",
                )
            )
        if _own_study(store, caller, table):
            continue
        if table.strict:
            raise IllegalStep(
                worded(
                    "spoil.own", "these cards are in a game that allows no hints: finish it first"
                )
            )
        if not table.marks.assisted:
            helped.append(marking.hinted(table))
    return helped


async def mark_assisted(app: App, caller: Caller, state: Orchard) -> None:
    """Mark each unfinished game that this position belongs to, or refuse if it allows no help."""

    def mark(store: Store) -> None:
        for table in _helped(store, caller, drawn):
            marking.save(store, table)

    drawn = state.scene(0).drawn
    if await app.read(_helped, caller, drawn):
        await app.write(mark)


def _reach(steps: Sequence[str], cards: int, pieces: Mapping[str, object] | None) -> Orchard:
    """`pieces` are a scene's, where they are not the box's."""
    return Orchard(OrchardOptions.read({**(pieces or {}), "cards": cards})).after_all(steps)


@for_host
async def position(
    app: App,
    caller: Caller,
    steps: Sequence[str],
    cards: int,
    pieces: dict[str, object] | None = None,
) -> OpenPosition:
    state = _reach(steps, cards, pieces)
    await mark_assisted(app, caller, state)
    return open_position(state)


@for_host
async def judge_step(
    app: App,
    caller: Caller,
    steps: Sequence[str],
    cards: int,
    step: str,
    pieces: dict[str, object] | None = None,
) -> Judgement:
    state = _reach(steps, cards, pieces)
    after = state.after(step)
    if state.turn != 0:
        raise IllegalStep("a draw is chance's step, so there is nothing to judge")
    await app.read(_helped, caller, state.scene(0).drawn)  # Refuse before any search.
    job = partial(coach.explain_step, state, after.history[-1])
    (_, played, expert, lost, mistake), reason = await app.platform.search(job)
    await mark_assisted(app, caller, state)
    return {
        "played": played,
        "expert": expert,
        "lost": lost,
        "mistake": mistake,
        "reason": reason,
        "after": {step: state.after(step).scene(0) for step, _ in (played, expert)},
    }
