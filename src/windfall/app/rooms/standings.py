"""Who came where in a race."""

from dataclasses import replace
from typing import TypedDict, cast

from windfall.app import hooks
from windfall.app.lobby import store as lobbies
from windfall.app.lobby.model import Lobby, Round
from windfall.app.people.names import ShownSeat, shown
from windfall.app.wire import GameDebrief, GameScene
from windfall.core.abilities import Result, SharedDeals, places
from windfall.tables.store import Store
from windfall.tables.table import Table


class RaceResult(TypedDict):
    """It also has the game's tie-breaks, under the game's own names for them."""

    place: int
    ranked: bool
    """False if a bot, or someone who may have known the deal, took the game over.

    These share the place after all others.
    """
    score: int
    seat: ShownSeat
    scene: GameScene
    debrief: GameDebrief


def standings(store: Store, lobby: Lobby, race: Round) -> list[RaceResult] | None:
    """None unless this is a race that has ended. A deleted game still holds its place."""
    tables = [table for game in race.games if (table := lobbies.table_of(store, lobby, game))]
    if lobby.kind != "race" or not tables or store.is_running(tables[0].race):
        return None
    game = tables[0].game
    names = game.tie_breaks if isinstance(game, SharedDeals) else ()
    ranked = {table.id: table.result() for table in tables if table.marks.ranked}
    ranked |= {each.table_id: Result(*each.result[:3]) for each in race.games if each.result}
    place_of = dict(zip(ranked, places(list(ranked.values())), strict=True))
    lines = []
    for table in tables:
        result = table.result()
        line: RaceResult = {
            "place": place_of.get(table.id, len(ranked) + 1),
            "ranked": table.id in ranked,
            "score": result.score,
            "seat": shown(table.seats)[0],
            "scene": table.state.scene(None),
            "debrief": table.debrief(),
        }
        lines.append(cast(RaceResult, line | dict(zip(names, result[1:], strict=False))))
    return sorted(lines, key=lambda line: line["place"])


@hooks.before_deleting_game.listen
def _keep_a_racers_standing(store: Store, table: Table) -> None:
    if table.race and table.over and table.marks.ranked:
        lobby = lobbies.find(store, table.lobby)
        for race in lobby.rounds if lobby else ():
            for game in race.games:
                if lobby and game.table_id == table.id:
                    kept = race.with_game(replace(game, result=tuple(table.result())))
                    lobbies.save(store, lobby.with_round(kept))
