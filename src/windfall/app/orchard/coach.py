"""Hints, reviews and solutions."""

from collections.abc import Sequence
from functools import partial
from typing import NotRequired, TypedDict

from windfall.app import marking, viewing
from windfall.app.access import Admission, Caller, admit, at_version, finished
from windfall.app.application import App
from windfall.app.operations import for_host, writing
from windfall.app.orchard.positions import Judgement
from windfall.app.orchard.reviews import review_and_keep
from windfall.app.orchard.searches import Searches
from windfall.app.people.players import stored_viewer
from windfall.app.play import OpenedTable, admitted, begin
from windfall.app.snapshots import Snapshot, snapshot
from windfall.core.errors import BadOption, IllegalStep
from windfall.core.records import Record
from windfall.core.refusals import worded
from windfall.core.steps import CHANCE, Step
from windfall.games.orchard import coach
from windfall.games.orchard.board import Preview, preview
from windfall.games.orchard.deals import Deal, single_deal, written
from windfall.games.orchard.deck import BOX, Pieces, Placement
from windfall.games.orchard.reasons import Reason
from windfall.games.orchard.rules import Orchard, OrchardScene
from windfall.games.orchard.verdicts import Choice, Comparison, Verdict
from windfall.tables.attempts import DealKey
from windfall.tables.store import Store
from windfall.tables.table import Table


class Readiness(TypedDict):
    ready: bool


class Hints(TypedDict):
    hints: list[Choice]
    comparisons: list[Comparison]
    """One for each hint."""
    fitted_to_box: NotRequired[bool]
    """There only if the game has other pieces than those that the expert was fitted to."""


class ReviewedTurn(Judgement):
    number: int
    scene: OrchardScene
    previews: dict[Step, Preview | None]


class GameReview(TypedDict):
    score: int
    turns: list[ReviewedTurn]
    cards: int
    steps: Sequence[Step]
    end: OrchardScene


class BestLine(TypedDict):
    score: int | None
    """None, with nothing more, if the game never saw its whole deal or no line is known yet."""
    proved: NotRequired[bool]
    steps: NotRequired[Sequence[Step]]
    line: NotRequired[Snapshot]


@for_host
async def prepare_coach(app: App, caller: Caller) -> Readiness:
    return {"ready": await app.service(Searches).ready()}


@for_host
async def hints(app: App, caller: Caller, table_id: str, version: int, seat: int = 0) -> Hints:
    def mark(store: Store) -> None:
        table = at_version(admit(store, caller, table_id, seat).table, version)
        viewing.note_shown(store, caller, table)
        marking.save(store, marking.hinted(table))

    table = (await app.read(admit, caller, table_id, seat)).table
    if not isinstance(table.state, Orchard):
        raise BadOption(f"{table.game.title} has no hints")
    if table.state.turn == CHANCE:
        raise IllegalStep(worded("game.enterCard"))
    if table.state.turn != seat:
        raise IllegalStep(worded("game.turn"))
    at_version(marking.hinted(table), version)  # Refuse before any search.
    advice = await app.platform.search(partial(coach.advise, table.state.view(seat)))
    await app.write(mark)
    answer = Hints(hints=[hint for hint, _ in advice], comparisons=[each for _, each in advice])
    if table.state.options.pieces != BOX:
        answer["fitted_to_box"] = True
    return answer


async def to_study(app: App, caller: Caller, table_id: str) -> Table:
    table = await app.read(finished, table_id)
    coach.as_orchard(table.state)
    await admitted(app, caller, table_id)
    return table


def _reviewed(verdict: Verdict, reason: Reason | None, before: Orchard) -> ReviewedTurn:
    scene, steps = before.scene(0), (verdict.played.step, verdict.expert.step)
    return {
        "number": verdict.number,
        "played": verdict.played,
        "expert": verdict.expert,
        "lost": verdict.lost,
        "mistake": verdict.mistake,
        "reason": reason,
        "scene": scene,
        "previews": {
            step: preview(scene.board, Placement.read(step)) if step.verb == "place" else None
            for step in steps
        },
        "after": {step: before.after(step).scene(0) for step in steps},
    }


@for_host
async def review(app: App, caller: Caller, table_id: str) -> GameReview:
    table = await to_study(app, caller, table_id)
    game, explained = coach.as_orchard(table.state), await review_and_keep(app, table)
    line = game.line()
    turns = [_reviewed(*turn, line[turn.verdict.number]) for turn in explained]
    return {
        "score": game.scores[0],
        "turns": turns,
        "cards": game.options.cards,
        "steps": game.history,
        "end": game.scene(0),
    }


async def _best_line(app: App, deal: Deal, search: bool, pieces: Pieces = BOX) -> BestLine:
    """Without `search`, it is the best that has been found so far."""
    searches = app.service(Searches)
    solution = await (searches.solve if search else searches.best_so_far)(deal, pieces)
    if solution is None:
        return {"score": None}
    score, proved, steps = solution
    table = Table.from_record(Record(Orchard.game, {"cards": len(deal), **pieces._asdict()}, steps))
    line = snapshot(Admission(table, None, racing=False), since=0)
    return {"score": score, "proved": proved, "steps": steps, "line": line}


@for_host
async def best_line(app: App, caller: Caller, table_id: str, search: bool = True) -> BestLine:
    table = await to_study(app, caller, table_id)
    deal = coach.deal_of(table.state, table.true_dealer)
    pieces = table.state.options.pieces
    return await _best_line(app, deal, search, pieces) if deal else {"score": None}


@for_host
async def solve(app: App, caller: Caller, deal: str, search: bool = True) -> BestLine:
    cards = single_deal(deal)
    key = DealKey(Orchard.game, written(cards))
    await app.write(lambda store: marking.note_seen(store, key, stored_viewer(store, caller).id))
    return await _best_line(app, cards, search)


@for_host
@writing
def retry(store: Store, caller: Caller, table_id: str, steps: int) -> OpenedTable:
    """A practice game that goes on from after so many of a finished game's steps."""
    table = finished(store, table_id)
    coach.as_orchard(table.state)
    viewing.note_shown(store, caller, table)
    return begin(store, viewing.played_on(store, caller, table, marking.retry(table, steps)))
