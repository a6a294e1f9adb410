"""Each reviewed game's verdicts, kept for statistics and puzzles.

The table `verdicts` has a row for each decision of a finished game. The rows go when the game
is deleted, or is taken back from its end.
"""

from typing import NamedTuple, get_args

from windfall.app.application import App
from windfall.app.orchard.searches import Searches
from windfall.core.steps import Step
from windfall.games.orchard.reasons import ReasonKind
from windfall.games.orchard.verdicts import Explained
from windfall.tables.store import Store
from windfall.tables.table import Table


class KeptVerdict(NamedTuple):
    number: int
    """How many steps came before it."""
    played: Step
    expert: Step
    lost: float
    mistake: bool
    kind: ReasonKind | None
    """None if the step was as good as the expert's."""


def kept_verdicts(store: Store, table_id: str) -> list[KeptVerdict]:
    """In the order of play. Empty if the game has not been reviewed."""
    rows = store.rows(
        "SELECT CAST(number AS INTEGER), CAST(played AS TEXT), CAST(expert AS TEXT),"
        " CAST(lost AS REAL), mistake, kind FROM verdicts WHERE game_id = ? ORDER BY number",
        table_id,
    )
    kinds = {kind: kind for kind in get_args(ReasonKind)}
    return [
        KeptVerdict(number, Step(played), Step(expert), lost, bool(mistake), kinds.get(kind))
        for number, played, expert, lost, mistake, kind in rows
    ]


def _keep(store: Store, table: Table, turns: tuple[Explained, ...]) -> None:
    stored = store.find(table.id)
    if stored is None or stored.state != table.state:  # It changed during the search.
        return
    for (number, played, expert, lost, mistake), reason in turns:
        store.rows(
            "INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(table.id, number, played.step, expert.step, lost, mistake, reason and reason.kind),
        )


async def review_and_keep(app: App, table: Table) -> tuple[Explained, ...]:
    """Judge each turn of a finished Orchard game that the caller may study."""
    turns = await app.service(Searches).explain_turns(table.state)
    if not await app.read(kept_verdicts, table.id):
        await app.write(_keep, table, turns)
    return turns
