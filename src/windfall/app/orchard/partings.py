"""Where a player's game on a deal first went another way than the leader's."""

from itertools import zip_longest
from typing import TypedDict

from windfall.app.access import Caller, may_see_deal
from windfall.app.operations import for_host, reading
from windfall.app.orchard.league_standings import own_placing, standings_on
from windfall.app.people.players import viewer_id
from windfall.core.errors import IllegalStep
from windfall.core.refusals import worded
from windfall.games.orchard.coach import as_orchard
from windfall.games.orchard.deals import single_deal, written
from windfall.games.orchard.rules import Orchard, OrchardScene
from windfall.tables import results
from windfall.tables.attempts import DealKey
from windfall.tables.store import Store
from windfall.tables.table import Table


class Branch(TypedDict):
    id: str
    name: str
    score: int
    """At the game's end."""
    scene: OrchardScene
    """After the turn at which the two games parted, or else at the end."""


class Parting(TypedDict):
    turn: int | None
    """From 1. None if the two orchards were alike throughout."""
    leading: bool
    """Whether the player leads the deal, so that the other game is the next best."""
    mine: Branch
    theirs: Branch


class FoundParting(TypedDict):
    parting: Parting | None
    """None until someone else has a result that counts."""


def _turns(table: Table) -> list[OrchardScene]:
    """The orchard before the first turn, and after each."""
    scenes = (state.scene(0) for state in as_orchard(table.state).line())
    return [scene for scene in scenes if scene.phase in ("place", "over")]


def _first_difference(mine: list[OrchardScene], theirs: list[OrchardScene]) -> int | None:
    """Two placements that leave the same trees and the same hand are one move."""
    looks = ([(s.trees, set(s.hand), s.phase) for s in scenes] for scenes in (mine, theirs))
    return next((turn for turn, (a, b) in enumerate(zip_longest(*looks)) if a != b), None)


def _branch(table: Table, turn: int | None) -> Branch:
    scene, score = _turns(table)[-1 if turn is None else turn], table.state.scores[0]
    return {"id": table.id, "name": table.seats[0].label, "score": score, "scene": scene}


@for_host
@reading
def parting(store: Store, caller: Caller, code: str) -> FoundParting:
    deal, player = single_deal(code), viewer_id(store, caller)
    if not may_see_deal(store, DealKey(Orchard.game, written(deal)), player):
        raise IllegalStep(worded("spoil.own"))
    placings = standings_on(store, [deal]).placings
    own = own_placing(store, placings, player)
    played = (
        k for k in results.on_deals(store, Orchard.game, [written(deal)]) if k.player == player
    )
    mine = store.sound(k.table_id for k in sorted(played, key=lambda k: not k.marks.ranked)[:1])
    rivals = [game for each in placings if each is not own for game in each.games if game]
    theirs = store.sound(game.table_id for game in rivals[:1])
    if not (mine and theirs):
        return {"parting": None}
    turn = _first_difference(_turns(mine[0]), _turns(theirs[0]))
    return {
        "parting": {
            "turn": turn,
            "leading": own is not None and own.place == 1,
            "mine": _branch(mine[0], turn),
            "theirs": _branch(theirs[0], turn),
        }
    }
